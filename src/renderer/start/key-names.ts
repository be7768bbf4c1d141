export const isCharacter = ({ key }: KeyboardEvent) => [...key].length === 1

/** AltGr counts as Ctrl and Alt on Windows, and types a character. */
export const hasModifier = ({ ctrlKey, metaKey, altKey }: KeyboardEvent) => (ctrlKey || metaKey) && !altKey

/** A layout with no Latin letters gives the letter that its key has on a US keyboard. */
export const letterOf = ({ key, code }: KeyboardEvent) =>
  (/^[^ -~]+$/.test(key) ? code.replace(/^Key/, '') : key).toLowerCase()
