import { current, isDraft } from 'immer'
import * as v from 'valibot'
import { TABLE, type Disclosure } from '../../engine/audience'
import { field, type Campaign, type Holder, type ValuesOf } from '../../engine/state'
import { valueSeen } from '../../engine/tracks'
import { byId, Id, Label, Name, Prose, whole } from '../../fields'
import { remembered } from '../../records'
import { Refusal } from '../../refusal'
import { grouped } from '../../words'
import { LARGEST } from './tracks'

const MOST_PACKS = 30
export const MOST_TRACKS = 20
export const MOST_STAGES = 20
export const MOST_RULES = 100
const MOST_LINES = 20

export const TOO_LARGE = `A track goes no further than ${grouped(LARGEST)} either side of zero.`

export function refuseTooLarge(value: number): void {
  if (Math.abs(value) > LARGEST) throw new Refusal(TOO_LARGE)
}

export const TrackValue = whole(-LARGEST, LARGEST)

export const atMost = <Item extends v.GenericSchema>(item: Item, most: number, limit: string) =>
  v.pipe(v.array(item), v.maxLength(most, limit.replace('#', String(most))))

export const HolderKind = v.picklist(['character', 'place', 'party'])
export const HeldBy = v.picklist(['everyone', 'casters', 'chosen'])
export const PlayersSee = v.picklist(['nothing', 'stage', 'number'])

/** A bound or a start is a formula, and may be blank. */
const trackDetails = {
  name: Name,
  on: HolderKind,
  for: HeldBy,
  start: Label,
  min: Label,
  max: Label,
  players: PlayersSee,
  stages: atMost(v.object({ from: TrackValue, name: Name }), MOST_STAGES, 'A track has at most # stages.'),
}
const OwnTrack = v.object({ id: Id, ...trackDetails })
export type OwnTrack = v.InferOutput<typeof OwnTrack>

export const PoolsNeeded = atMost(Name, MOST_RULES, 'A pack needs at most # pools.')

export const Lines = atMost(Label, MOST_LINES, 'A rule does at most # things.')

/** A rule is kept in the words that the GM wrote. An `open` one tells the players even what a hidden track brings about. */
const ruleDetails = { when: Label, if: Label, do: Lines, else: Lines, open: v.optional(v.boolean()) }
const OwnRule = v.object({ id: Id, ...ruleDetails })
export type OwnRule = v.InferOutput<typeof OwnRule>

const WrittenRule = v.object({ id: v.optional(Id), ...ruleDetails })
export type WrittenRule = v.InferOutput<typeof WrittenRule>

const detailsWith = <Track extends v.GenericSchema, Rule extends v.GenericSchema>(
  track: Track,
  rule: Rule,
) => ({
  name: Name,
  about: Prose,
  /** The pools that it needs on a sheet, which nobody need have yet. */
  pools: v.optional(PoolsNeeded),
  tracks: atMost(track, MOST_TRACKS, 'A pack has at most # tracks.'),
  rules: atMost(rule, MOST_RULES, 'A pack has at most # rules.'),
})

/** A pack as it is written. A track with no id is new, unless the pack had one of that name. */
export const PackDetails = v.object(
  detailsWith(v.object({ id: v.optional(Id), ...trackDetails }), WrittenRule),
)
export type PackDetails = v.InferOutput<typeof PackDetails>

/** Its tables are the campaign's like any other. `tableIds` are those that came with it. */
const Pack = v.object({ id: Id, ...detailsWith(OwnTrack, OwnRule), on: v.boolean(), tableIds: v.array(Id) })
export type Pack = v.InferOutput<typeof Pack>

/** Of the packs, the players have only the tracks that they can see. */
const shownTracks = remembered((packs: Pack[]): Pack[] => {
  const tracks = packs.flatMap((pack) => pack.tracks.filter((one) => pack.on && one.players !== 'nothing'))
  return [{ id: '', name: '', about: '', on: true, tracks, rules: [], tableIds: [] }]
})

const packsDisclosure: Disclosure = {
  ...TABLE,
  seenAs: ({ packs }: Campaign) => shownTracks(packs),
  retroactive: true,
}

const campaign = {
  /** In the order that they act. It is not copied, so that what is read from it once can be kept. */
  packs: field(atMost(Pack, MOST_PACKS, 'A campaign has at most # packs.'), [], {
    large: true,
    ...packsDisclosure,
  }),
}

const talliesDisclosure: Disclosure = {
  ...TABLE,
  seenAs(holder: Holder, { game, campaign }) {
    const seen = game
      .tracksIn(campaign)
      .filter(({ id, players }) => players && holder.tallies?.[id] !== undefined)
    return Object.fromEntries(seen.map((track) => [track.id, valueSeen(campaign, track, holder)]))
  },
}

/** By track. A track that is not here stands at its start. */
const holder = {
  tallies: field(v.optional(byId(TrackValue)), {}, { veiled: true, ...talliesDisclosure }),
}

declare module '../../engine/state' {
  interface Campaign extends ValuesOf<typeof campaign> {}
  interface Holder extends Partial<ValuesOf<typeof holder>> {}
}

export const packsState = { campaign, characters: holder, places: holder, parties: holder }

/** The packs as one unchanging list while none of them changes, even on a draft, so that it can key a cache. */
export const packsIn = ({ packs }: Campaign): Pack[] => (isDraft(packs) ? current(packs) : packs)
