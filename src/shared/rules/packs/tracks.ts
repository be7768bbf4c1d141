import { parseArithmetic } from '../../dice/arithmetic'
import { namesIn, type Formula } from '../../dice/formula'
import { totalOf } from '../../dice/total'
import type { BoardGame } from '../../engine/board-game'
import type { Holder } from '../../engine/state'
import type { Track } from '../../engine/tracks'
import { Refusal } from '../../refusal'
import { attempt } from '../../tables/attempt'
import { replaceNames, wordOf } from '../../world/names'
import type { Character } from '../../world/state'
import type { OwnTrack } from './state'

/** What is written on a sheet. A bound cannot name a track, so no two can chase each other. */
export const sheetNames = (game: BoardGame) =>
  new Map(
    Object.entries(game.gather(({ names }) => names)).flatMap(([word, named]) =>
      named.of === 'character' ? [[word, named.read]] : [],
    ),
  )

/** Reads a track's start or one of its bounds. */
export function readBound(game: BoardGame, { on }: Pick<OwnTrack, 'on'>, text: string): Formula | undefined {
  if (text.trim() === '') return undefined
  const names = sheetNames(game)
  const formula = parseArithmetic(replaceNames(text.trim(), (word) => (names.has(word) ? word : undefined)))
  const [name] = namesIn(formula)
  if (name && on !== 'character') throw new Refusal(`A ${on} has no “${name}”. Give a number.`)
  return formula
}

/** Works a bound out for any sheet. Gives undefined where it cannot, as for a division by zero. */
export function boundReader(game: BoardGame, formula: Formula): (sheet?: Holder) => number | undefined {
  const read = [...sheetNames(game)].filter(([word]) => namesIn(formula).includes(word))
  return (sheet) => {
    const values = Object.fromEntries(read.map(([word, value]) => [word, value(sheet as Character)]))
    return attempt(() => totalOf(formula.root, values, () => 0)).value
  }
}

interface Bound {
  of(holder: Holder): number
  /** Its value, if that is the same for everyone. */
  fixed?: number
}

/** One that is blank or cannot be worked out is `otherwise`, so that no view fails over it. */
function boundOf(game: BoardGame, track: OwnTrack, text: string, otherwise: number): Bound {
  const formula = attempt(() => readBound(game, track, text)).value
  const read = formula && boundReader(game, formula)
  const of = (holder?: Holder) => Math.max(-LARGEST, Math.min(LARGEST, read?.(holder) ?? otherwise))
  if (formula && namesIn(formula).length > 0) return { of }
  const fixed = of()
  return { of: () => fixed, fixed }
}

const isCaster = ({ casting, book }: Character) => casting !== 'none' || Object.keys(book).length > 0

export const isSameFormula = (one: string, other: string) =>
  one.replaceAll(' ', '').toLowerCase() === other.replaceAll(' ', '').toLowerCase()

/** One that starts at its highest is spent. */
export const isPool = ({ start, max }: OwnTrack) => max.trim() !== '' && isSameFormula(start, max)

/** A GM's track as the engine takes any other. */
export function trackOf(game: BoardGame, own: OwnTrack): Track {
  const { id, name, players } = own
  const [min, max] = [boundOf(game, own, own.min, 0), boundOf(game, own, own.max, LARGEST)]
  const start = boundOf(game, own, own.start, 0)
  const within = (holder: Holder, value: number) => Math.max(min.of(holder), Math.min(max.of(holder), value))
  const first = start.fixed === undefined ? undefined : Math.max(start.fixed, min.fixed ?? -LARGEST)
  const capped = own.max.trim() !== ''
  const pool = isPool(own)
  const stages = own.stages.toSorted((one, other) => one.from - other.from)
  const holds = (holder: Holder) =>
    holder.tallies?.[id] !== undefined || (own.for === 'casters' && isCaster(holder as Character))
  return {
    id,
    label: name,
    word: wordOf(name),
    on: [COLLECTIONS[own.on]],
    ...(own.on === 'character' && own.for !== 'everyone' && { heldBy: holds }),
    start: first,
    min: min.fixed ?? -LARGEST,
    ...(capped && { max: max.fixed, full: (_, holder) => max.of(holder) }),
    pool,
    // The last stage is the one to stop for.
    stages: stages.map((stage) => ({
      ...stage,
      alarm: !pool && stage === stages.at(-1) && stage.from > (first ?? 0),
    })),
    ...(players !== 'nothing' && { players }),
    veiled: true,
    read: (_, holder) => within(holder, holder.tallies?.[id] ?? start.of(holder)),
    write: (_, holder, value) => void ((holder.tallies ??= {})[id] = within(holder, value)),
  }
}

/** No track goes further from zero. */
export const LARGEST = 1_000_000

export const COLLECTIONS = { character: 'characters', place: 'places', party: 'parties' }
