import { isSecret } from '../engine/audience'
import type { Entry, EntryText, Line } from '../engine/entry'
import { changed, staged, stated } from '../engine/facts'
import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { movesText, type Move, type Track } from '../engine/tracks'
import { dealt } from '../base/effects/damage'
import { attacked } from '../base/hitting/facts'
import { poolMoved } from '../base/pools/harm'
import { saved } from '../base/saves/roll'

const rankOf = ({ weight, tone }: Line) => (weight === 'consequence' ? 0 : tone ? 1 : 2)

/** The entries in which a spell can land, among its costs and its saves. */
const OF_SPELLS = ['cast', 'save', 'residue']

/**
 * An entry's lines as the log has them: a spell's damage and the consequences, warnings, what each target lost or
 * gained, the saves with the failed ones first, and the rest. Routine is apart, to be folded away.
 */
export function logLines({ lines, kind = '' }: Pick<EntryText, 'lines'> & Partial<EntryText>): {
  leading: Line[]
  routine: Line[]
} {
  // Repeats fold each blow away, and end by stating what each who was struck has lost.
  const struck = new Set(
    lines.flatMap(({ fact, weight, subject }) =>
      fact === poolMoved.kind && weight === 'routine' ? subject : [],
    ),
  )
  function placeOf(line: Line): number {
    const fact = OF_SPELLS.includes(kind) && line.fact
    if (fact === dealt.kind || fact === attacked.kind) return 0
    if (fact === saved.kind) return line.tone ? 3 : 4
    if (fact === poolMoved.kind) return 2
    if (rankOf(line) < 2) return rankOf(line)
    return fact === stated.kind && struck.has(line.subject) ? 2 : 5
  }
  return {
    leading: lines
      .filter(({ weight }) => weight !== 'routine')
      .map((line) => ({ line, place: placeOf(line) }))
      .sort((one, other) => one.place - other.place)
      .map(({ line }) => line),
    routine: lines.filter(({ weight }) => weight === 'routine'),
  }
}

/** One entry, or several in a row that did the same thing. */
export interface LogItem {
  /** Newest first. */
  entries: [EntryText, ...EntryText[]]
  /** For several: their newest consequences and warnings, and their net effect on each track. */
  summary: Line[]
}

function netEffect(game: Game, campaign: Campaign, oldestFirst: EntryText[]): Line[] {
  const net = new Map<string, Map<Track, Move>>()
  const tracks = new Map<unknown, Track>(game.tracksIn(campaign).map((track) => [track.id, track]))
  for (const { facts = [] } of oldestFirst) {
    for (const { kind, subject = '', data } of facts) {
      const track = kind === changed.kind && tracks.get(data?.track)
      if (!track) continue
      const moves = net.get(subject) ?? new Map<Track, Move>()
      const from = moves.get(track)?.from ?? Number(data?.from)
      net.set(subject, moves.set(track, { track, from, to: Number(data?.to) }))
    }
  }
  return [...net].flatMap(([id, moves]) => {
    const name = game.holder(campaign, id)?.holder.name
    return name ? { text: movesText(name, [...moves.values()]) } : []
  })
}

/** The lines in which an entry tells of a new stage, each with the holder and track that it is of. */
function stagesIn({ lines, facts = [] }: EntryText): Map<Line, string> {
  const told = facts.filter(({ kind, audience }) => kind === staged.kind && audience !== 'players')
  // The lines of an entry from before format 4 name no fact.
  const isStage = ({ fact, weight, text }: Line) =>
    fact
      ? fact === staged.kind
      : weight === 'consequence' && told.some(({ data }) => text.endsWith(` ${data?.becomes}.`))
  return new Map(
    lines.filter(isStage).map((line, at) => [line, `${told[at]?.subject} ${told[at]?.data?.track}`]),
  )
}

/** Past this, older consequences would push the newest one and the net effect out of sight. */
const MOST_SUMMARIZED = 6

function summaryOf(game: Game, campaign: Campaign, entries: EntryText[]): Line[] {
  const told = new Map<string, Line>()
  let isCut = false
  const stagesTold = new Set<string>()
  for (const [at, entry] of entries.entries()) {
    const stages = stagesIn(entry)
    // A stage that has since been left would read as if it still held.
    const news = entry.lines.filter(
      (line) => rankOf(line) < 2 && !told.has(line.text) && !stagesTold.has(stages.get(line) ?? ''),
    )
    for (const of of stages.values()) stagesTold.add(of)
    isCut = at > 0 && news.length > 0 && told.size + news.length > MOST_SUMMARIZED
    if (isCut) break
    for (const line of news) told.set(line.text, line)
  }
  return [
    ...logLines({ lines: [...told.values()] }).leading,
    ...netEffect(game, campaign, entries.toReversed()),
    ...(isCut ? [{ text: 'Earlier consequences are under each one.' }] : []),
  ]
}

/** Longer runs are split, so that Latest never has to read far to count one. */
const MOST_REPEATS = 100

/** Whether a summary would lose none of its news. A cast's title says how its rolls went; other titles do not. */
const summarizable = ({ kind, voided, rolls, lines, facts = [] }: EntryText) =>
  !voided &&
  (rolls.length === 0 || kind === 'cast') &&
  (facts.some((fact) => fact.kind === changed.kind) ||
    lines.every((line) => line.weight === 'routine' || rankOf(line) < 2))

const repeats = (one: EntryText, other: EntryText) =>
  one.title === other.title && one.kind === other.kind && summarizable(one) && summarizable(other)

/** Set-up that has a consequence, such as handing over a running amulet, is play. */
export const isPlay = ({ kind, lines }: EntryText) =>
  kind !== 'setup' || lines.some(({ weight }) => weight === 'consequence')

/** A turn that began with no news. The board already says who is up. */
export const isBareTurn = ({ kind, title, lines, rolls, voided }: EntryText) =>
  kind === 'fight' &&
  !voided &&
  rolls.length === 0 &&
  lines.every(({ weight }) => weight === 'routine') &&
  !title.startsWith('A fight begins') &&
  / is up(, action \d+)?$/.test(title)

/** What happened in play, newest first: set-up and bare turns are left out, and repeats are gathered. */
export function runsOf(newestFirst: EntryText[]): LogItem['entries'][] {
  const runs: LogItem['entries'][] = []
  for (const entry of newestFirst.filter((one) => isPlay(one) && !isBareTurn(one))) {
    const last = runs.at(-1)
    if (last && last.length < MOST_REPEATS && repeats(last[0], entry)) last.push(entry)
    else runs.push([entry])
  }
  return runs
}

/** The newest of those runs, each with its summary. */
export const latestOf = (
  game: Game,
  campaign: Campaign,
  newestFirst: EntryText[],
  most = Infinity,
): LogItem[] =>
  runsOf(newestFirst)
    .slice(0, most)
    .map((entries) => ({ entries, summary: entries.length > 1 ? summaryOf(game, campaign, entries) : [] }))

/** Why an entry has no words for the players. */
export function whyUntold(game: Game, campaign: Campaign, { kind, command, about }: Entry): string {
  if (kind === 'note') return 'A note is for the GM alone.'
  if (command.secret) return 'A secret roll is for the GM alone.'
  if (['setup', 'adjustment', 'amendment'].includes(kind))
    return 'Set-up and corrections are for the GM alone.'
  const hidden = about.flatMap((id) => game.holder(campaign, id)?.holder ?? []).find(isSecret)
  if (hidden) return `${hidden.name} is ${hidden.npc ? 'an NPC' : 'secret'}, and is kept from the players.`
  return 'This entry has no words for the players: it rests on something hidden, or an earlier version of Residuum wrote it.'
}
