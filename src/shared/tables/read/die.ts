import { oddsOf } from '../../dice/odds'
import { parseFormula } from '../../dice/parse'
import { namesIn } from '../../dice/formula'
import { attempt } from '../attempt'
import { fitsDigits, guessDie, plainDie } from '../guess-die'
import { diceFormula } from '../markup'
import { TABLE_NAMES } from '../names'
import { endsOf, type Range } from '../rows'

const DIE = String.raw`\d{0,3}[dw](?:\d{1,7}|%|f\b)(?:k[hl]\d|oe\b|cs[<>]?=?\d{1,3})?`
const VALUE = String.raw`(?:½ ?|half )?(?:(?:your|the|character|caster) )?[a-z_]+(?: (?:modifier|mod|bonus|(?<=spell )level)\b)?`
const KNOWN_VALUE = String.raw`(?:${TABLE_NAMES.join('|')})\b`
/** After a dash, a word or a count of something is more likely a title, as in "d6 - Night sounds". */
const TERM = [
  String.raw` ?(?:\+| plus |,? and add ) ?(?:${DIE}|\d{1,4}\b|${VALUE}|\([^()]{1,30}\))`,
  String.raw` (?:and|&) ${DIE}`,
  String.raw` ?(?:[-−–]| minus ) ?(?:${DIE}|\d{1,4}\b)`,
  String.raw`(?:[-−–]${KNOWN_VALUE}| ?(?:−| minus ) ?${VALUE}| [-–] ${KNOWN_VALUE}(?! \d| \w+s\b))`,
  String.raw` ?[x×*] ?(?:${DIE}|\d{1,4}\b|${KNOWN_VALUE})| ?/ ?\d{1,4}\b`,
].join('|')
const FORMULA = String.raw`${DIE}(?:${TERM}){0,8}`
const DICE_IN_WORDS = new RegExp(String.raw`(?<!\w)${FORMULA}`, 'i')
const ONE_DIE = new RegExp(String.raw`(?<!\w)${DIE}`, 'i')
/** What follows a formula that has not been read to its end. */
const GOES_ON = /^ ?[+×*] ?\S/
const LEADING_FORMULA = new RegExp(String.raw`^(?:roll )?[([]?${FORMULA}[)\]]?:?(?= |$)`, 'i')
const DIGIT_DICE = /^1?d([2-9]) ?[;,/] ?1?d([2-9])$/i
const BETWEEN_DICE = /(?: ?[;,/] ?| or )/i
const SEVERAL_DICE = new RegExp(String.raw`(?<![\w+*-])${DIE}(?:${BETWEEN_DICE.source}${DIE})+`, 'i')
const STARTS_WITH_DIE = new RegExp(String.raw`^[([]?${DIE}(?!\w)`, 'i')

const usual = (formula: string) =>
  formula
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/(?<![\w)])d(?=[\d%])/g, '1d')
    .replace(/d(?:%|00\b)/g, 'd100')
    .replace(/(?<=\d)df/g, 'dF')

/** "Int modifier" is not the value called int, so it stays a name that nothing has. */
const inOurNotation = (words: string) =>
  words
    .replace(/(?<![a-z_])w(?=\d)/gi, 'd')
    .replace(/ plus |,? and add | and | & /gi, ' + ')
    .replace(/ minus /gi, ' - ')
    .replace(/[−–]/g, '-')
    .replace(/\b(?:your|the|character|caster) /gi, '')
    .replace(/(?:½ ?|half )(\w+)/gi, '$1 / 2')
    .replace(/(?<=[a-z]) (?=modifier|mod|bonus)|(?<=spell) (?=level)/gi, '_')

/** A heading's words, with a formula at its start kept whole: "d12 + d8", "Encounter". */
export function headingWords(line: string): string[] {
  const [formula] = LEADING_FORMULA.exec(line) ?? []
  if (formula && GOES_ON.test(line.slice(formula.length))) return [line]
  return formula ? [formula, ...line.slice(formula.length).split(' ').filter(Boolean)] : line.split(' ')
}

/** Whether a line begins with a die as a heading does, and not as "2d6 rats" does. */
export const isHeadedByDie = (line: string) =>
  STARTS_WITH_DIE.test(line) && !/^\p{Ll}/u.test(headingWords(line)[1] ?? '')

/** The formula that a heading such as "dice: 1d6", "Roll (d20)" or "d%" names. */
export function dieIn(words: string): string | undefined {
  if (words.length > 400) return undefined
  const text = words.replace(/^dice: ?/i, '')
  const [, tens, units] = DIGIT_DICE.exec(text) ?? []
  if (tens) return tens === '6' && units === '6' ? '1d66' : `1d${tens}*10+1d${units}`
  if (text === words ? diceFormula(text) : attempt(() => parseFormula(text)).value) return usual(text)
  const formula = [DICE_IN_WORDS, ONE_DIE]
    .map((pattern) => inOurNotation(pattern.exec(text)?.[0] ?? ''))
    .find(diceFormula)
  if (formula) return usual(formula)
  return /^%$|\bpercentile\b/i.test(text) ? '1d100' : undefined
}

function spans(formula: string, first: number, last: number): boolean {
  const { value } = attempt(() => oddsOf(parseFormula(formula), { mod: 0 }))
  return (
    value !== undefined &&
    (value.min === first || first === -Infinity) &&
    (value.max === last || last === Infinity)
  )
}

/** A die named in the text around a table counts if it leads the title, or fits the rows. */
function dieNearby([title = '', ...notes]: string[], first: number, last: number): string | undefined {
  if (STARTS_WITH_DIE.test(title)) return dieIn(title)
  return [title, ...notes.slice(-3)]
    .map((line) => ({ die: dieIn(line), asked: /^roll (?:an? )?(?:\d*d[\d%]|percentile)/i.test(line) }))
    .findLast(({ die, asked }) => die && (asked || spans(die, first, last)))?.die
}

/** "d4/d6" offers a choice of dice, unless the rows are those two dice read as digits. */
function dieAmong(heading: string, rows: Range[]): string | undefined {
  const dice = SEVERAL_DICE.exec(heading.slice(0, 400))?.[0]
    .split(BETWEEN_DICE)
    .flatMap((die) => dieIn(die) ?? [])
  if (!dice || (DIGIT_DICE.test(heading.replace(/^dice: ?/i, '')) && fitsDigits(rows, 2, 9))) return undefined
  const { first, last } = endsOf(rows)
  return dice.find((die) => spans(die, first, last)) ?? dice.at(-1)
}

const settled = (formula: string, ...warnings: string[]) => ({ formula, guessed: false, warnings })

function withKnownNames(stated: string, names: string[]) {
  const unknown = namesIn(parseFormula(stated)).filter((name) => !names.includes(name))
  if (unknown.length === 0) return settled(stated)
  const formula = stated.replace(new RegExp(String.raw`@?\b(?:${unknown.join('|')})\b`, 'g'), (_, at) =>
    at === stated.search(new RegExp(String.raw`@?\b${unknown[0]}\b`)) ? 'mod' : '0',
  )
  return settled(
    formula,
    `No tracker is called “${unknown.join('” or “').replaceAll('_', ' ')}”. Enter it as the roll’s modifier.`,
  )
}

export function settleDie(heading = '', around: string[], rows: Range[], names: string[]) {
  const { first, last } = endsOf(rows)
  const chosen = dieAmong(heading, rows)
  if (chosen) return settled(chosen, `“${heading}” names more than one die. The table is set to ${chosen}.`)
  const stated = dieIn(heading) ?? dieNearby(around, first, last)
  if (!stated || attempt(() => parseFormula(stated)).refusal) {
    const formula = guessDie(rows)
    return { formula, guessed: true, warnings: [`No die is named, so ${formula} is a guess from the rows.`] }
  }

  const [read = ''] = DICE_IN_WORDS.exec(heading.slice(0, 400)) ?? []
  const isCut = !diceFormula(inOurNotation(read)) || GOES_ON.test(heading.split(read)[1] ?? '')
  if (read && isCut && !diceFormula(heading) && !/^dice:/i.test(heading)) {
    const { formula, warnings } = withKnownNames(stated, names)
    return settled(
      formula,
      `Only ${stated} could be read of the heading “${heading}”. Check the die.`,
      ...warnings,
    )
  }

  const sixes = /^1d(666?)$/.exec(stated)?.[1]
  if (sixes && first < 10 && !fitsDigits(rows, sixes.length)) {
    return settled(
      plainDie(Number(sixes)),
      `The rows start below 11, so d${sixes} is read as one die of ${sixes} sides.`,
    )
  }
  if (/^1d(?:44|46|48|88)$/.test(stated) && guessDie(rows).includes('*')) return settled(guessDie(rows))
  if (/^1d10+$/.test(stated) && first === 0 && last === Number(stated.slice(2)) - 1) {
    return settled(`${stated}-1`, `The rows run from 0 to ${last}, so the die is ${stated}-1.`)
  }
  return withKnownNames(stated, names)
}
