import { hasDice, namesIn } from '../../dice/formula'
import { parseFormula } from '../../dice/parse'
import { attempt } from '../../tables/attempt'
import { isPlainAmount } from '../../world/amounts'
import { replaceNames } from '../../world/names'
import { timeUnitOf, UNIT_WORD, type Length } from './span'

type IsName = (word: string) => boolean

/** No length runs to more words. */
const MOST_WORDS = 14

const LENGTH = new RegExp(
  String.raw`^(.+?)(?:(?<=[\d)])| )(${UNIT_WORD})\.?(?:(?: per | for (?:each|every) | ?/ ?)(?:(\d+) )?(.+?)\.?)?$`,
  'i',
)

/** What books call the levels. */
const LEVELS: [RegExp, string][] = [
  [/\b(?:(?:the )?spell(?:['’]s)? levels?|levels? of (?:the )?spell)\b/gi, 'spell'],
  [
    /\b(?:(?:the )?caster(?:['’]s)? levels?|levels? of (?:the )?(?:caster|experience)|levels|lvl)\b/gi,
    'level',
  ],
]

const plainly = (text: string, isName: IsName) =>
  isPlainAmount(text)
    ? text
    : LEVELS.reduce(
        (so, [words, name]) => so.replace(words, name),
        replaceNames(text, (word) => (isName(word) ? word : undefined)),
      )

const grouped = (formula: string) => (/^\w+$/.test(formula) ? formula : `(${formula})`)

/** As in a spell's own text, "1d4 per level" is a die for each level. */
function multiplied(count: string, times: string): string {
  const [, dice, sides] = /^(\d*)(d\d+)$/i.exec(count) ?? []
  if (sides) return `(${Number(dice || 1) === 1 ? times : `${dice} * ${grouped(times)}`})${sides}`
  return /^(?:1|an?|one)$/i.test(count) ? times : `${grouped(count)} * ${grouped(times)}`
}

function readFormula(text: string, isName: IsName): { formula: string; unit: Length['unit'] } | undefined {
  const [, count = '', word = '', every, per] = LENGTH.exec(text) ?? []
  const unit = timeUnitOf(word)
  if (!unit) return undefined
  const times = per && plainly(per, isName)
  const formula = times
    ? multiplied(plainly(count, isName), every ? `${grouped(times)} / ${every}` : times)
    : plainly(count, isName)
  const parsed = /^[^-+−]/.test(formula) && attempt(() => parseFormula(formula)).value
  if (!parsed) return undefined
  const names = namesIn(parsed)
  // "2-3 rounds" is no sum.
  return (names.length > 0 || hasDice(parsed.root)) && names.every(isName) ? { formula, unit } : undefined
}

/** Finds a length that is a formula, such as "1d4 + level rounds" or "1 minute per spell level", after the first word. */
export function findFormulaLength(words: string[], isName: IsName) {
  for (let from = Math.max(1, words.length - MOST_WORDS); from < words.length; from++)
    // "Hidden" may follow it.
    for (let to = words.length; to > Math.max(from, words.length - 3); to--) {
      const found = readFormula(words.slice(from, to).join(' '), isName)
      if (found) return { ...found, before: words.slice(0, from), after: words.slice(to) }
    }
}

/** Puts a length that has names in brackets, where a rule looks for the names in its lines. */
export function bracketLength(line: string, isName: IsName): string {
  const found = findFormulaLength(line.split(/\s+/), isName)
  if (!found || namesIn(parseFormula(found.formula)).length === 0) return line
  const { before, formula, unit, after } = found
  return [...before, /^\([^()]*\)$/.test(formula) ? formula : `(${formula})`, unit, ...after].join(' ')
}
