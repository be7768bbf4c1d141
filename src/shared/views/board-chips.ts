import type { BoardGame } from '../engine/board-game'
import type { Campaign, Holder } from '../engine/state'
import { asKnown } from '../engine/veil'
import type { Chip } from '../world/rule-set'
import type { Character, Place } from '../world/state'
import { chipsOf, everyGaugeOf, gaugeOf, gaugesOf, gaugeText, placeChipsOf, type Gauge } from './gauges'

/** One chip as the board shows it, which may stand for several alike. */
export interface BoardChip extends Chip {
  /** Its accessible name, if it can be pressed. */
  label?: string
  /** Which of a group have it, unless all do. */
  which?: string
  /** What its question is about, for each who has it. */
  ids?: string[]
  /** It is a gauge of this holder. Without a track, it is all that the players believe wrongly of them. */
  of?: { holderId: string; trackId?: string }
}

export const memberNumber = ({ name }: Character) => /\d+$/.exec(name)?.[0] ?? name

/** Three or more in a row are a span: "1–4, 6". */
function memberNumbers(members: Character[]): string {
  const runs: string[][] = []
  for (const number of members.map(memberNumber)) {
    const run = runs.at(-1)
    if (run && Number(run.at(-1)) + 1 === Number(number)) run.push(number)
    else runs.push([number])
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run)).join(', ')
}

export function boardChip(chip: Chip, owner: string, alike = [chip]): BoardChip {
  const { text, secret, command, question, explained, working } = chip
  const canBePressed = Boolean(command ?? question ?? explained ?? working)
  return {
    ...chip,
    label: canBePressed ? `${text}${secret ? ' (secret)' : ''}: ${owner}` : undefined,
    ids: alike.flatMap((one) => one.question?.id ?? []),
  }
}

/** What several of a group have is one chip, unless it acts on one of them. */
const isAlike = (one: Chip, other: Chip) =>
  one === other || (!one.command && one.text === other.text && one.secret === other.secret)

/** What the rule sets say of a character or a group. */
export function rowChips(game: BoardGame, campaign: Campaign, members: Character[]): BoardChip[] {
  const held = members.flatMap((member) => chipsOf(game, campaign, member).map((chip) => ({ chip, member })))
  return held.flatMap(({ chip, member }) => {
    const sharing = held.filter((other) => isAlike(chip, other.chip))
    if (sharing[0]?.chip !== chip) return []
    const owner = sharing.length > 1 ? (member.group ?? member).name : member.name
    const alike = sharing.map((one) => one.chip)
    const which =
      sharing.length < members.length ? memberNumbers(sharing.map((one) => one.member)) : undefined
    return { ...boardChip(chip, owner, alike), which }
  })
}

export const gaugeWords = (gauge: Gauge) =>
  `${gauge.track.label} ${gaugeText(gauge)}${gauge.stage ? `, ${gauge.stage.name}` : ''}`

/** A gauge that has no column. */
export function gaugeChip({ id, name }: Holder, gauge: Gauge): BoardChip {
  const text = gaugeWords(gauge)
  return {
    text,
    warning: gauge.stage?.alarm,
    label: `${name}’s ${text}`,
    of: { holderId: id, trackId: gauge.track.id },
  }
}

/** The gauges that a secret has changed, each beside what the players believe. */
export const beliefsOf = (campaign: Campaign, holder: Holder, gauges: Gauge[]) =>
  gauges
    .map((truth) => ({ truth, known: gaugeOf(campaign, truth.track, asKnown(holder)) }))
    .filter(({ truth, known }) => truth.value !== known.value)

export function secretChips(game: BoardGame, campaign: Campaign, character: Character): BoardChip[] {
  const { id, name, npc, secrets } = character
  if (npc || !secrets || beliefsOf(campaign, character, gaugesOf(game, campaign, character)).length === 0)
    return []
  return [{ text: 'secret numbers', secret: true, label: `Secret numbers: ${name}`, of: { holderId: id } }]
}

export const placeChips = (game: BoardGame, campaign: Campaign, place: Place) =>
  placeChipsOf(game, campaign, place).map((chip) => boardChip(chip, place.name))

/** The GM's own tracks on a place or on the party. */
export const ownTrackChips = (game: BoardGame, campaign: Campaign, holder: Holder): BoardChip[] =>
  everyGaugeOf(game, campaign, holder)
    .filter(({ track }) => track.word)
    .map((gauge) => ({
      ...gaugeChip(holder, gauge),
      secret: beliefsOf(campaign, holder, [gauge]).length > 0,
    }))
