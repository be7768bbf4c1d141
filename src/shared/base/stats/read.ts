import { wordOf } from '../../world/names'
import type { Character } from '../../world/state'

/** `word` is its name as formulas have it: "ac", "spell_attack". Undefined if the sheet does not give it. */
export const statOf = ({ stats }: Character, word: string) =>
  stats.find(({ name }) => wordOf(name) === word)?.value
