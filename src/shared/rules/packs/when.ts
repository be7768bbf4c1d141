import { Refusal } from '../../refusal'
import { unknownWord } from '../../tables/nearest'
import { wholeNumberIn } from '../../words'
import { wordOf } from '../../world/names'

/** What a d20 brings: its face, and its total less what it had to reach. A track or pool of the same name comes first. */
export const ROLL_NAMES = ['natural', 'margin']

/** What can set a rule off: how it reads after "When", and the names that it brings. */
export const EVENTS = {
  cast: { words: 'a caster casts', gives: ['spell', 'cost', 'item', ...ROLL_NAMES] },
  miss: { words: 'a cast misses', gives: ['spell', 'cost', 'item', ...ROLL_NAMES] },
  burst: { words: 'a spell bursts', gives: ['spell'] },
  faint: { words: 'a caster faints', gives: [] },
  attack: { words: 'someone attacks', gives: ROLL_NAMES },
  hit: { words: 'someone is hit', gives: ROLL_NAMES },
  save: { words: 'someone rolls a save', gives: ROLL_NAMES },
  wound: { words: 'someone is wounded', gives: ['amount'] },
  turn: { words: 'someone’s turn begins', gives: [] },
  round: { words: 'a round passes', gives: [] },
  rest: { words: 'someone rests', gives: [] },
  sleep: { words: 'someone sleeps', gives: [] },
  dawn: { words: 'a day dawns', gives: [] },
  reaches: { words: 'a track reaches a number', gives: [] },
  falls: { words: 'a track falls to a number', gives: [] },
  button: { words: 'you press a button', gives: ['amount'] },
} satisfies Record<string, { words: string; gives: string[] }>

export type Event = keyof typeof EVENTS

export const EVENT_NAMES = ['spell', 'cost', 'item', 'amount']

/** The events that can be about a spell of the campaign's. */
export const OF_SPELLS: Event[] = ['cast', 'miss', 'attack']

/** The events that watch a number, and what stands between the two. */
export const THRESHOLDS = { reaches: 'reaches', falls: 'falls to' }
type Threshold = keyof typeof THRESHOLDS

export const isThreshold = (event: Event): event is Threshold => event in THRESHOLDS

export type When =
  | { event: Exclude<Event, Threshold | 'button'> }
  | { event: Threshold; name: string; value: number }
  | { event: 'button'; name: string }

export function readWhen(written: string): When {
  const text = written.trim()
  const [, button] = /^button\b\s*(.*)$/i.exec(text) ?? []
  if (button !== undefined) {
    if (!/^\p{L}/u.test(button)) throw new Refusal('Give the button a name that starts with a letter.')
    return { event: 'button', name: button }
  }
  const [, name, rises, number = ''] =
    /^(.*?)\s*\b(?:(reaches|rises to)|(?:falls|drops) to)\b\s*(.*)$/i.exec(text) ?? []
  if (name !== undefined) {
    const value = wholeNumberIn(number)
    if (!name || Number.isNaN(value)) throw new Refusal('Name a track and a whole number: chaos reaches 10.')
    return { event: rises ? 'reaches' : 'falls', name, value }
  }
  const event = wordOf(text)
  const events = Object.keys(EVENTS).filter((one) => !(one in THRESHOLDS))
  if (events.includes(event)) return { event } as When
  const meant = [
    text.replace(/^button\S*|^\S+(?= \D+$)/i, 'button'),
    text.replace(/\S+(?= -?\d+$)/, 'reaches'),
    text.replace(/\S+( to)?(?= -?\d+$)/, 'falls to'),
  ]
  throw unknownWord(text, 'something that sets a rule off', [
    ...events,
    ...meant.filter((one) => one !== text),
  ])
}
