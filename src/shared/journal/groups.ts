// One thing that befell several of a group, as one line.
import type { Line } from '../engine/entry'
import { groupedBy } from '../records'
import { signed } from '../words'

/** A member's name is the group's and a number. Lines are read as written, since the group may be gone by now. */
const OF_MEMBER = /^([^:]+?) (\d+)(: .*| \D.*)$/
const MOVE = /^(: .+) (−?[\d,]+) → (−?[\d,]+)$/
const VERDICT = /^( (?:saves|fails|dodges|is hit)): .*$/
const PLURALS = new Map([
  ['is', 'are'],
  ['has', 'have'],
  ['saves', 'save'],
  ['fails', 'fail'],
  ['dodges', 'dodge'],
])

/** As "1–4, 6". */
function numbersText(numbers: number[]): string {
  const runs: number[][] = []
  for (const number of numbers.toSorted((one, other) => one - other)) {
    const last = runs.at(-1)
    if (last?.at(-1) === number - 1) last.push(number)
    else runs.push([number])
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(', '))).join(', ')
}

const numberIn = (text = '') => Number(text.replace('−', '-').replaceAll(',', ''))

/** What befell a member, without the figures that are theirs alone. */
function gistOf(said: string): string {
  const [, what, from, to] = MOVE.exec(said) ?? []
  return what ? `${what} ${signed(numberIn(to) - numberIn(from))}` : said.replace(VERDICT, '$1')
}

function saidOfAll(names: string, said: string): string {
  if (said.startsWith(':')) return names + said
  const [, verb = '', rest] = /^ (\w+)(.*)$/.exec(said) ?? []
  const plural = PLURALS.get(verb)
  return plural ? `${names} ${plural}${rest}` : `Each of ${names}${said}`
}

/** Lines that say the same of several members of a group become one, in the place of the first. */
export function groupedLines(lines: Line[]): Line[] {
  const times = new Map<string, number>()
  const read = lines.map((line, at) => {
    const [, group, number, said = ''] = (line.subject && OF_MEMBER.exec(line.text)) || []
    const gist = gistOf(said)
    // What befalls one member twice is told twice.
    const own = `${line.subject} ${gist}`
    times.set(own, (times.get(own) ?? 0) + 1)
    const key = group ? [group, gist, line.tone, times.get(own)].join('\n') : `${at}`
    return { line, group, number: Number(number), said, gist, key }
  })
  return [...groupedBy(read, ({ key }) => key).values()].flatMap((alike) => {
    const [first] = alike
    if (!first || alike.length === 1) return first?.line ?? []
    const names = `${first.group} ${numbersText(alike.map(({ number }) => number))}`
    const said = alike.every(({ said }) => said === first.said) ? first.said : first.gist
    return { ...first.line, subject: undefined, text: saidOfAll(names, said) }
  })
}
