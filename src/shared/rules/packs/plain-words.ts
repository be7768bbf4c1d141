import { replaceNames, wordOf } from '../../world/names'
import { IN_SENTENCES, type Language } from './language'

const OTHER_WORDS = {
  spell: ['spell lvl', 'spell’s level', 'level of the spell', 'level of spell'],
  level: ['caster level', 'caster’s level', 'character level', 'lvl'],
  cost: ['spell cost', 'spell’s cost'],
  HP: ['hit points', 'health'],
  'full HP': ['max HP', 'maximum HP', 'max hit points', 'maximum hit points', 'full hit points'],
  amount: ['damage'],
  natural: ['natural roll', 'nat'],
}

const MEANT = new Map([
  ...[...IN_SENTENCES].map(([name, other]) => [wordOf(other), name] as const),
  ...Object.entries(OTHER_WORDS).flatMap(([name, others]) =>
    others.map((other) => [wordOf(other), name] as const),
  ),
])

/** The text with each everyday name for something, such as "hit points", as rules have it. A track's own name comes first. */
export const withNamesMeant = (text: string, { isName }: Language) =>
  replaceNames(text, (word, written) => (isName(word) ? written : MEANT.get(word)))

/** A number as a GM says it, as a formula: "a d20", "3rd", "5%", "1d6 damage", "half their max HP". */
export function asFormula(typed: string, language: Language): string {
  if (language.isName(wordOf(typed)) && !/[-+−–*/(]/.test(typed)) return typed.trim()
  const text = typed
    .trim()
    .replace(/^(?:(?:roll|a|an|the|their) +)+(?=[\p{L}\p{N}])/iu, '')
    .replace(/(?<=\d)(?:(?:st|nd|rd|th)(?: level)?| *%| +(?:damage|points?|hp))$/i, '')
    .replace(/^half (?:of )?(?:the |their )?([\p{L}\p{N}.'’ ]+)$/iu, '$1 / 2')
  return withNamesMeant(text, language)
}
