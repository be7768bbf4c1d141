import type { Game } from '../engine/game'
import type { Campaign, Holder } from '../engine/state'
import { waitText } from '../engine/time'
import { labelInText, stageAt } from '../engine/tracks'
import { figure } from '../words'
import { boardOf } from '../world/board'
import { partyOf } from '../world/find'
import type { Character, Place } from '../world/state'
import { dueList } from './due'
import { chipsOf, everyGaugeOf, placeChipsOf, type Gauge } from './gauges'

/** A value is close to a threshold within this share of the way to it. */
const CLOSE = 0.25

/** The stage that a value will soon come to, going on as it has from where it started. */
function nearStage({ track, value, full }: Gauge): string | undefined {
  const stages = track.stages ?? []
  const start = track.pool ? (full ?? value) : (track.start ?? 0)
  if (value === start) return undefined
  const floor = stageAt(track, value)?.from
  const ceiling = stages.find(({ from }) => from > value)?.from
  const [entered, edge] =
    value > start
      ? [Math.max(start, floor ?? start), ceiling]
      : [Math.min(start, (ceiling ?? Infinity) - 1), floor === undefined ? undefined : floor - 1]
  const next = edge === undefined ? undefined : stageAt(track, edge)
  if (edge === undefined || !next) return undefined
  const gap = Math.abs(edge - value)
  return gap <= Math.ceil(Math.abs(edge - entered) * CLOSE)
    ? `${figure(value)}, ${gap} from ${next.name}`
    : undefined
}

/** A pool that is nearly spent, or a gauge that is nearly full. */
function nearEnd({ track, value, full }: Gauge): string | undefined {
  if (!full || (!track.pool && value <= (track.start ?? 0))) return undefined
  return (track.pool ? value : full - value) <= full * CLOSE ? `${figure(value)} of ${full}` : undefined
}

const closeCalls = (game: Game, campaign: Campaign, holder: Holder) =>
  everyGaugeOf(game, campaign, holder).flatMap((gauge) => {
    const near = nearStage(gauge) ?? nearEnd(gauge)
    return near ? `${labelInText(gauge.track)} ${near}` : []
  })

/** The conditions and effects on a character or a place, hidden ones included. */
export function runningOn(game: Game, campaign: Campaign, holder: Character | Place): string[] {
  const chips = 'book' in holder ? chipsOf(game, campaign, holder) : placeChipsOf(game, campaign, holder)
  // A chip that is a button is due, not running.
  const texts = chips.flatMap(({ text, command }) => (command ? [] : text))
  const effects = game
    .inForce(campaign)
    .flatMap(({ players }) => players?.effects?.(campaign, holder.id) ?? [])
  return [
    ...texts,
    ...effects.flatMap(({ name }) => (texts.some((text) => text.startsWith(name)) ? [] : name)),
  ]
}

const lineOf = ({ name }: Holder, states: string[]) =>
  states.length > 0 ? `${name}: ${states.join(', ')}` : []

/** What the GM needs back in mind on reopening, secrets included. */
export function leftOff(game: Game, campaign: Campaign): Record<'due' | 'running' | 'close', string[]> {
  const { seats, groups } = boardOf(campaign)
  const places = groups.flatMap(({ place }) => place ?? [])
  return {
    due: dueList(game, campaign).map(({ title, at, when }) => `${title} (${when ?? waitText(campaign, at)})`),
    running: [
      ...game.inForce(campaign).flatMap(({ underWay }) => underWay?.(campaign) ?? []),
      ...[...seats, ...places].flatMap((one) => lineOf(one, runningOn(game, campaign, one))),
    ],
    // Mooks who are nearly down are no news.
    close: [partyOf(campaign), ...seats.filter(({ group }) => !group), ...places].flatMap((one) =>
      lineOf(one, closeCalls(game, campaign, one)),
    ),
  }
}
