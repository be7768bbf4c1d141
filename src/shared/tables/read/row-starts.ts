import { follows, readRanges } from '../ranges'
import { lowOf, type Range } from '../rows'
import { BULLET } from './list'

/** A line that begins with something that could be a range. */
export interface Start {
  line: number
  label: string
  range: Range
  /** The punctuation after the number, which the rows of one table tend to share. */
  mark: string
  text: string
  /** It reads like the rest of the sentence on the line above. */
  runsOn: boolean
}

const LOOK_BACK = 25

/** What a line scores as the start of a row. */
const SCORES = {
  /** It reads as the rest of the sentence above. */
  runsOn: -2,
  runsOnWithOddMark: -4,
  /** Its number is punctuated unlike the others, or has no text after it. */
  doubtful: 0,
  afterUnfinishedLine: 1,
  afterFinishedLine: 4,
  /** Added for a number that follows on from the row before. */
  inSequence: 3,
  outOfSequence: -0.5,
}

export const ENDS_SENTENCE = /[.!?:…][)"”’]?$/

type Lead = Omit<Start, 'line' | 'runsOn'>

/** Each run of leading words that is a range, with the text after it. The longest comes first. */
function leadingRanges(line: string): Lead[] {
  if (!/^(?:[-−–+<>≤≥([]{0,2} ?\d|(?:up to|under|over|less than|more than) \d)/i.test(line)) return []
  const breaks = [
    ...line.slice(0, 40).matchAll(/ |::|(?<=\d[.:)%])(?=\p{L})|(?<=\d)[–—](?=\p{L})|$/gu),
  ].slice(0, 6)
  return breaks.reverse().flatMap(({ index }) => {
    const written = line.slice(0, index)
    // In "3 - Goblins" the dash parts the number from its result; it does not mean "3 or less".
    const label = / [\p{Pd}+]$/u.test(written) ? '' : written
    const ranges = label && index !== 40 && !/^\d+\. /.test(label) ? readRanges(label) : undefined
    const [range] = ranges ?? []
    if (!range) return []
    const text = line
      .slice(index)
      .replace(/^(?:::| ?[\p{Pd}:=|] |[–—]| )/u, '')
      .trim()
    const last = ranges?.at(-1) ?? range
    const whole =
      /^0+\D*$/.test(label) && label.startsWith('00')
        ? { min: 100, max: 100 }
        : { min: range.min, max: last.max }
    return { label, range: whole, mark: /[%.:)]*$/.exec(label)?.[0] ?? '', text }
  })
}

export const leadingRange = (line: string): Lead | undefined => leadingRanges(line)[0]

/**
 * "5 -1 to hit" is row 5, and so is "5 - 6 orcs" among rows written "1 - Goblins". Where the numbers of the
 * rows around it do not settle that, the way that it is written does.
 */
function likeliest(
  leads: Lead[],
  before: Lead | undefined,
  after: Lead[],
  dashed: boolean,
): Lead | undefined {
  const [longest, shorter] = leads
  if (!longest || !shorter) return longest
  const joins = ({ range }: Lead) =>
    Number(before !== undefined && follows(before.range, range)) +
    Number(after.some((next) => follows(range, next.range)))
  const rest = longest.label.slice(shorter.label.length)
  const isSigned = /^ [-−–]\d/.test(rest) && !/^\p{Lu}/u.test(longest.text)
  const isCount = dashed && /^ \p{Pd} \d+$/u.test(rest) && !/^\d+ \p{Pd} /u.test(shorter.text)
  const lead = joins(shorter) - joins(longest)
  return lead > 0 || (lead === 0 && (isSigned || isCount)) ? shorter : longest
}

function commonest(marks: string[]): string {
  const counts = new Map<string, number>()
  for (const mark of marks) counts.set(mark, (counts.get(mark) ?? 0) + 1)
  return [...counts].reduce((one, other) => (other[1] > one[1] ? other : one), ['', 0])[0]
}

export function possibleStarts(lines: string[]): Start[] {
  const dashed = lines.some((text) => /^[\d\p{Pd}]+ \p{Pd} (?!\d+ \p{L})/u.test(text))
  const numbered = lines
    .map((text, line) => ({ line, leads: leadingRanges(text.replace(BULLET, '')) }))
    .filter(({ leads }) => leads.length > 0)
  const starts: Start[] = []
  numbered.forEach(({ line, leads }, index) => {
    const lead = likeliest(leads, starts.at(-1), numbered[index + 1]?.leads ?? [], dashed)
    if (lead) starts.push({ ...lead, line, runsOn: false })
  })
  const inLowerCase = ({ text }: Start) => /^\p{Ll}/u.test(text)
  if (starts.filter(inLowerCase).length * 3 <= starts.length * 2) {
    for (const start of starts) {
      const above = lines[start.line - 1]
      const trailsOff = inLowerCase(start) || (start.text === '' && start.mark === '.')
      start.runsOn = Boolean(above) && trailsOff && !ENDS_SENTENCE.test(above ?? '')
    }
  }
  return starts
}

function looksOf(start: Start, usualMark: string, afterFinishedLine: boolean): number {
  const alike = start.mark === usualMark
  if (start.runsOn) return alike ? SCORES.runsOn : SCORES.runsOnWithOddMark
  if (!alike || start.text === '') return SCORES.doubtful
  return afterFinishedLine ? SCORES.afterFinishedLine : SCORES.afterUnfinishedLine
}

/**
 * A wrapped line can begin with a number too. This picks the starts that make the best sequence:
 * each scores for how it looks, and more for following on from the one before.
 */
export function rowStarts(starts: Start[], lines: string[]): Start[] {
  const usualMark = commonest(starts.filter(({ runsOn }) => !runsOn).map(({ mark }) => mark))
  const unwrapped = starts.length >= lines.filter(Boolean).length * 0.8
  const best: { start: Start; score: number; before?: (typeof best)[number] }[] = []
  let leader: (typeof best)[number] | undefined

  for (const start of starts) {
    const above = lines[start.line - 1]
    const looks = looksOf(start, usualMark, unwrapped || !above || ENDS_SENTENCE.test(above))
    let chosen: (typeof best)[number] = {
      start,
      score: looks + (leader ? leader.score + SCORES.outOfSequence : 0),
      before: leader,
    }
    for (const before of best.slice(-LOOK_BACK)) {
      const { range } = before.start
      const next =
        follows(range, start.range) ||
        follows(start.range, range) ||
        (range.max === 9 && lowOf(start.range) === 0)
      const score = before.score + looks + SCORES.inSequence
      if (next && score > chosen.score) chosen = { start, score, before }
    }
    best.push(chosen)
    if (chosen.score > (leader?.score ?? 0)) leader = chosen
  }

  const picked: Start[] = []
  for (let step = leader; step; step = step.before) picked.push(step.start)
  return picked.reverse()
}
