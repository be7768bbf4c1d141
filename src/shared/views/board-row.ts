import { fateOf, isDown } from '../base/pools/health'
import type { BoardGame } from '../engine/board-game'
import type { Campaign } from '../engine/state'
import { ROLES, stageAt } from '../engine/tracks'
import { figure } from '../words'
import type { BoardRow } from '../world/board'
import { classOf } from '../world/find'
import type { Character } from '../world/state'
import { gaugeChip, gaugeWords, memberNumber, rowChips, secretChips, type BoardChip } from './board-chips'
import { figuresOf, gaugesInOrder, hasMoved, type Gauge } from './gauges'

type Figures = ReturnType<typeof figuresOf>

/** A pool is low at this share of its size. */
const LOW = 1 / 4

export function figureOf(gauge: Gauge) {
  const { track, value, full, stage } = gauge
  return {
    trackId: track.id,
    label: track.label,
    value: figure(value),
    limit: full === undefined ? '' : `/${full}`,
    /** How much of its bar is filled, in percent. */
    fill: full === undefined ? undefined : Math.round(100 * Math.max(0, Math.min(1, value / (full || 1)))),
    quiet: !hasMoved(gauge),
    alarming: stage?.alarm || (full !== undefined && (track.pool ? value <= full * LOW : value > full)),
  }
}

function memberOf(game: BoardGame, campaign: Campaign, member: Character) {
  const { health } = figuresOf(gaugesInOrder(game, campaign, member))
  return {
    id: member.id,
    name: member.name,
    number: memberNumber(member),
    down: isDown(game, member),
    // Damage that is only counted has nothing to be taken from.
    health: health && figureOf(!health.track.pool ? { ...health, value: -health.value } : health),
  }
}

/** Where no rule set puts a price on magic, the first of the GM's own tracks has that column. */
function rowFigures(game: BoardGame, campaign: Campaign, gauges: Gauge[]): Figures {
  const figures = figuresOf(gauges)
  if (game.inForce(campaign).some(({ tracks }) => tracks?.some(({ role }) => role === 'price')))
    return figures
  return { ...figures, price: gauges.find(({ track }) => track.word) }
}

/**
 * What the figures leave untold: a track that fills or is the GM's own and has moved, a wound under armour, and the
 * stage that a figure has reached.
 */
function marksOf(character: Character, gauges: Gauge[], figures: Figures): BoardChip[] {
  const outermost = gauges.findIndex((gauge) => gauge === figures.health)
  return gauges.flatMap((gauge, at) => {
    const { track, value, stage } = gauge
    const isFigure = Object.values(figures).includes(gauge)
    const matters = track.role === 'health' ? at > outermost : Boolean(track.word) || !track.pool
    const text = [
      !isFigure && `${track.label} ${figure(value)}`,
      stage !== stageAt(track, track.start ?? 0) && stage?.name,
    ]
      .filter(Boolean)
      .join(', ')
    return matters && hasMoved(gauge) && text ? { ...gaugeChip(character, gauge), text } : []
  })
}

/** A row has room for only its first chips. */
const urgencyOf = ({ warning, question, of }: BoardChip) => (warning ? 0 : question ? 1 : of ? 2 : 3)

function knownText({ members }: BoardRow): string | undefined {
  const name = members.find(({ knownAs }) => knownAs)?.knownAs
  return name ? `Known to the players as ${members[0].group ? name.replace(/ \d+$/, '') : name}` : undefined
}

/** All that a row shows, wherever in the order it stands. */
export function rowView(game: BoardGame, campaign: Campaign, row: BoardRow) {
  const { id, name, members } = row
  const [first] = members
  const gauges = first.group ? [] : gaugesInOrder(game, campaign, first)
  const figures = rowFigures(game, campaign, gauges)
  const down = members.every((member) => isDown(game, member))
  const initiative = campaign.initiatives[id]
  const chips: BoardChip[] = [
    ...(down && !fateOf(campaign, first) ? [{ text: 'down', warning: true }] : []),
    ...(initiative === undefined ? [] : [{ text: `initiative ${figure(initiative)}` }]),
    ...rowChips(game, campaign, members),
    ...secretChips(game, campaign, first),
    ...marksOf(first, gauges, figures),
  ]
  return {
    row,
    name,
    heading: first.group ? `${name}\u00a0×${members.length}` : name,
    down,
    foe: first.npc,
    known: knownText(row),
    about: [
      [`Level ${first.level}`, classOf(first)].filter(Boolean).join(' · '),
      ...gauges.map((gauge) => gaugeWords(gauge) + (gauge.note ? `, ${gauge.note.text}` : '')),
    ],
    figures: ROLES.flatMap((role) => (figures[role] ? { role, ...figureOf(figures[role]) } : [])),
    members: first.group ? members.map((member) => memberOf(game, campaign, member)) : [],
    chips: chips.sort((one, other) => urgencyOf(one) - urgencyOf(other)),
  }
}

export type RowView = ReturnType<typeof rowView>
