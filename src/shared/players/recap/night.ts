import { rewound } from '../../engine/amend'
import type { Entry } from '../../engine/entry'
import { seenBy } from '../../engine/filter'
import type { Game } from '../../engine/game'
import { applyPatches, valueAt, type Patch } from '../../engine/patches'
import type { Campaign } from '../../engine/state'

/** One night of a campaign, with all that a recap is drafted from. */
export interface PlayedNight {
  /** The campaign as the players knew it when play began, once that evening's set-up was done, and when it ended. */
  before: Campaign
  after: Campaign
  /** The whole list, for recognising a name in the players' words. */
  spells: Campaign['spells']
  /** It has the stars, which may have been given since. */
  present: Campaign
  entries: Entry[]
  /** Those that came after the night. */
  later: Entry[]
  /** Of those, the moments that the GM added before the next night. */
  afterthoughts: Entry[]
}

/** The present, with each record that has gone as it last stood: what was hidden stays so once it has ended. */
function withGone(game: Game, present: Campaign, history: Entry[]): Campaign {
  const isGone = ({ op, path }: Patch) =>
    op === 'add' && path.length === 2 && game.fields[path[0] ?? '']?.each && !valueAt(present, path)
  return applyPatches(present, history.flatMap(({ inverse }) => inverse).filter(isGone))
}

/**
 * `history` runs from the night's first entry to the cursor. The night ends before entry `to`, and the next one
 * starts at `next`.
 */
export function playedNight(
  game: Game,
  present: Campaign,
  history: Entry[],
  to: number,
  next = to,
): PlayedNight {
  const entries = history.filter(({ seq }) => seq < to)
  const later = history.slice(entries.length)
  const after = rewound(game, present, later)
  const first = entries.findIndex(({ kind, told }) => told && kind !== 'gameNight')
  const before = rewound(game, after, first < 0 ? [] : entries.slice(first))
  // A GM who finds a secret in the draft hides it the morning after, and that must count for the night.
  const today = withGone(game, present, history)
  return {
    before: seenBy('table', game, before, today),
    after: seenBy('table', game, after, today),
    spells: after.spells,
    present,
    entries,
    later,
    afterthoughts: later.filter(({ seq, kind }) => seq < next && kind === 'moment'),
  }
}

/** Whether the night went on, or its stars changed, after the GM last edited its recap. */
export function changedSinceEdit({ entries, later, afterthoughts }: PlayedNight, night: number): boolean {
  const history = [...entries, ...later]
  const seqs = new Set<unknown>([...entries, ...afterthoughts].map(({ seq }) => seq))
  const isOfNight = (seq: unknown) => seqs.has(seq)
  const edit = history.findLastIndex(({ command }) => command.type === 'saveRecap' && command.night === night)
  return history
    .slice(edit + 1)
    .some(({ seq, told, rewrote = [], command }) =>
      [told && seq, command.type === 'star' ? command.seq : undefined, ...rewrote.map((one) => one.seq)].some(
        isOfNight,
      ),
    )
}
