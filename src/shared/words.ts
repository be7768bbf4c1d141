/** A number with a true minus sign. */
export const figure = (value: number) => (value < 0 ? `−${-value}` : `${value}`)

export const signed = (value: number) => (value < 0 ? figure(value) : `+${value}`)

/** Whole numbers avoid the locale, whose first use would cost a tenth of the app's start. */
export const grouped = (value: number) =>
  !Number.isInteger(value)
    ? value.toLocaleString('en')
    : Math.abs(value) < 1000
      ? `${value}`
      : `${value}`.replace(/\B(?=(\d{3})+$)/g, ',')

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`
}

export function listed(names: string[]): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`
}

/** Lists names, with four or more who differ only by their numbers as one: "Cultist ×6". */
export function listedBriefly(names: string[]): string {
  const stemOf = (name: string) => name.replace(/ \d+$/, '')
  return listed(
    [...new Set(names.map(stemOf))].flatMap((stem) => {
      const alike = names.filter((name) => stemOf(name) === stem)
      return alike.length > 3 ? `${stem} ×${alike.length}` : alike
    }),
  )
}

/** Reads "Fire, cold and acid damage" as three words. */
export const wordsListed = (text: string) => [
  ...new Set(
    text
      .toLowerCase()
      .split(/[,;\n]|\band\b/)
      .flatMap((one) => one.trim().replace(/ damage$/, '') || []),
  ),
]

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1)

/** With one full stop, even after an abbreviation such as “P.A.” */
export const sentence = (text: string) => (text.endsWith('.') ? text : `${text}.`)

export const fromTo = (from: number, to: number) => `${figure(from)} → ${figure(to)}`

/** Letters whose strokes and joins Unicode does not take apart, and the apostrophe that keyboards lack. */
const AS_TYPED: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  '’': "'",
}

const PLAIN = /^[ -~]*$/

/** Text as every search and name match compares it: without case or accents. */
export const folded = (text: string) =>
  PLAIN.test(text)
    ? text.toLowerCase()
    : text
        .normalize('NFD')
        .toLowerCase()
        .replace(/\p{M}|[øłđðþæœß’]/gu, (letter) => AS_TYPED[letter] ?? '')

/** Names that the GM types, such as disciplines, match whatever their case and accents. */
export const sameWord = (one: string, other: string) => folded(one.trim()) === folded(other.trim())

let collator: Intl.Collator | undefined
export const byName = (one: { name: string }, other: { name: string }) =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(one.name, other.name)

/** Reads "12", "+3", "−4" or "1,000"; anything else is NaN. */
export function wholeNumberIn(text: string): number {
  const plain = text.trim().replace(/^[−–]/, '-')
  return /^[-+]?(\d+|\d{1,3}(,\d{3})+)$/.test(plain) ? Number(plain.replaceAll(',', '')) + 0 : NaN
}

/** Whether every word of the query occurs in the text, whatever the case and accents. */
export function mentions(text: string, query: string): boolean {
  const lower = folded(text)
  return folded(query)
    .split(/\s+/)
    .every((word) => lower.includes(word))
}

/** A chance, which never rounds the possible to 0 or the uncertain to 100. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.001%'
  if (chance < 100 && chance > 99.99) return '>99.99%'
  return `${Number(chance.toFixed(chance < 1 ? 3 : 2))}%`
}
