import type { EntryText } from '../engine/entry'
import { rollText } from '../engine/faces'
import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { clockText, dayCell, dayText } from '../engine/time'
import { NO_NIGHT } from '../journal/nights'

const linesOf = ({ voided, lines }: EntryText) => (voided ? [voided] : lines.map(({ text }) => text))
const diceOf = ({ rolls }: EntryText) =>
  rolls.map((roll) => `${roll.label}, ${rollText(roll, Infinity)}`).join('; ')

/** Users' text stays text: nothing in it becomes a link, a tag, a heading or emphasis. */
export const escaped = (text: string) =>
  text
    .replace(/[\\`*_[\]<>#|~&$]|=(?==)|%(?=%)/g, '\\$&')
    .replace(/\s*[\r\n]\s*/g, ' ')
    .replace(/^(\d*)([-+.)])/, '$1\\$2')

/** `entries` are oldest first. `nightOf` names the game night that an entry is in, if any. */
export function journalMarkdown(
  campaign: Campaign,
  entries: EntryText[],
  nightOf: (seq: number) => string = () => '',
): string {
  const blocks = [`# ${escaped(campaign.name)}`]
  let day = -1
  let night = ''
  for (const entry of entries) {
    const isMark = entry.kind === 'gameNight' && !entry.voided
    const present = nightOf(entry.seq)
    if (isMark || present !== night) {
      blocks.push(`\n## ${escaped(present || (isMark ? entry.title : NO_NIGHT))}`)
      ;[day, night] = [-1, present]
      if (isMark) continue
    }
    if (entry.day !== day) blocks.push(`\n### ${escaped(dayText(campaign, (day = entry.day)))}\n`)
    const mark = entry.voided ? '~~' : '**'
    blocks.push(
      `- ${clockText(entry.time)} ${mark}${escaped(entry.title.trim())}${mark}${entry.amended && !entry.voided ? ' (amended)' : ''}`,
    )
    for (const line of [...linesOf(entry), diceOf(entry)]) if (line) blocks.push(`  - ${escaped(line)}`)
  }
  return `${blocks.join('\n')}\n`
}

/** `entries` are oldest first. */
export function journalRows({ kinds }: Game, campaign: Campaign, entries: EntryText[]): string[][] {
  return [
    ['Entry', 'Day', 'Time', 'Kind', 'What happened', 'Details', 'Dice', 'For the players'],
    ...entries.map((entry) => [
      `${entry.seq + 1}`,
      dayCell(campaign, entry.day),
      clockText(entry.time),
      kinds[entry.kind] ?? entry.kind,
      entry.title,
      linesOf(entry).join('\n'),
      diceOf(entry),
      entry.told ? [entry.told.title, ...entry.told.lines].filter(Boolean).join('\n') : '',
    ]),
  ]
}

/** Rows for the entries that `forPlayers` gave, which have no dice and need no filing. */
export const playersRows = (campaign: Campaign, entries: EntryText[]): string[][] => [
  ['Day', 'Time', 'What happened', 'Details'],
  ...entries.map((entry) => [
    dayCell(campaign, entry.day),
    clockText(entry.time),
    entry.title,
    linesOf(entry).join('\n'),
  ]),
]
