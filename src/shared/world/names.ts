import { rememberedByText } from '../records'
import { folded } from '../words'

/** A name as formulas have it: "Spell slots" is `spell_slots`, and "P.P.E." is `ppe`. */
export const wordOf = rememberedByText((name) =>
  folded(name)
    .replaceAll('.', '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join('_'),
)

export const MOST_WORDS_IN_NAME = 5

const WORD = /([\p{L}\p{M}\p{N}.]+)/u
const JOINS = /^(?: +|[-_'’])$/

const QUOTED = /(["“][^"“”]*["”])/

/** The text with each name that `replace` knows put another way. A longer name comes before one within it. */
export function replaceNames(
  text: string,
  replace: (word: string, written: string) => string | undefined,
): string {
  // Words in quotes are the GM's own, and name nothing.
  if (QUOTED.test(text))
    return text
      .split(QUOTED)
      .map((part, at) => (at % 2 ? part : replaceNames(part, replace)))
      .join('')
  // The words stand at the odd places, and what parts them at the even ones.
  const parts = text.split(WORD)
  for (let first = 1; first < parts.length; first += 2) {
    let last = first
    while (
      last + 2 < parts.length &&
      last - first < 2 * (MOST_WORDS_IN_NAME - 1) &&
      JOINS.test(parts[last + 1] ?? '')
    )
      last += 2
    for (; last >= first; last -= 2) {
      const written = parts.slice(first, last + 1).join('')
      const other = replace(wordOf(written), written)
      if (other === undefined) continue
      parts.splice(first, last - first + 1, other)
      break
    }
  }
  return parts.join('')
}
