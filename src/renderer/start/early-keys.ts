const isCharacter = ({ key }: KeyboardEvent) => [...key].length === 1

/** AltGr counts as Ctrl and Alt on Windows, and types a character. */
const isShortcut = ({ ctrlKey, metaKey, altKey }: KeyboardEvent) => (ctrlKey || metaKey) && !altKey

/** The browser's own keys, such as those that reload or close the page, are left to it. */
const isOurs = (event: KeyboardEvent) =>
  isShortcut(event)
    ? /^[bkpyz]$/i.test(event.key)
    : isCharacter(event) || /^(Enter|Escape|Tab|Backspace|ArrowUp|ArrowDown)$/.test(event.key)

/** A key that a script presses is heard by the page but types nothing, so that is done here. */
function type(event: KeyboardEvent, field: HTMLInputElement) {
  const at = field.selectionEnd ?? 0
  if (isCharacter(event)) field.setRangeText(event.key, at, at, 'end')
  else if (event.key === 'Backspace') field.setRangeText('', Math.max(0, at - 1), at, 'end')
  else return
  field.dispatchEvent(new InputEvent('input', { bubbles: true }))
}

/** Keeps every key from now on. The function that it gives presses them again in order, and then lets keys through. */
export function holdKeys(): () => Promise<void> {
  const held: KeyboardEvent[] = []
  let again: KeyboardEvent | undefined

  function hold(event: KeyboardEvent) {
    if (event === again || !isOurs(event)) return
    event.preventDefault()
    event.stopImmediatePropagation()
    held.push(event)
  }
  addEventListener('keydown', hold, { capture: true })

  return async () => {
    for (const event of held) {
      const { key, code, repeat, shiftKey, ctrlKey, metaKey, altKey } = event
      const pressed = { key, code, repeat, shiftKey, ctrlKey, metaKey, altKey }
      again = new KeyboardEvent('keydown', { ...pressed, bubbles: true, cancelable: true })
      const isLeftToTheField = document.activeElement?.dispatchEvent(again) && !isShortcut(event)
      if (isLeftToTheField && document.activeElement instanceof HTMLInputElement)
        type(event, document.activeElement)
      // Each key finds the screen as the one before it left it.
      await new Promise((resolve) => setTimeout(resolve))
    }
    removeEventListener('keydown', hold, { capture: true })
  }
}
