import type { Game } from './game'
import type { Campaign, Holder } from './state'

/** Who is looking: the GM, all the players at once, or the player of one character. */
export type Viewer = 'gm' | 'table' | { characterId: string }

/**
 * Who may know something, besides the GM.
 * - `owner`: the player whose character it is about.
 * - `table`: every player, unless it is about an NPC.
 * - `plainToSee`: every player, even about an NPC whom they know.
 */
export type Audience = 'owner' | 'table' | 'plainToSee'

export const OWNER = { audience: 'owner' } as const
export const TABLE = { audience: 'table' } as const
export const PLAIN_TO_SEE = { audience: 'plainToSee' } as const

/** The true game, and the id of the record that is being looked at. */
export interface Looking {
  game: Game
  campaign: Campaign
  id: string
}

/** What the players may know of one field. If it declares nothing, they get its initial value. */
export interface Disclosure {
  audience?: Audience
  /** What they get in place of its value, given the record that has it. */
  seenAs?: (record: never, looking: Looking) => unknown
  /** For a field that holds records by id. Its audience then applies to each record by itself. */
  each?: RecordDisclosure
  /** An earlier night is told with the value that it has today. */
  retroactive?: boolean
}

export interface RecordDisclosure {
  /** Whether the GM is keeping the record from the players. One that is hidden today drops out of earlier nights too. */
  hidden?: (record: never) => boolean
  /** Picks out the records that the players can come across, such as the places where they stand. */
  within?: (campaign: Campaign) => (record: never) => boolean
  /** The id of the holder that it belongs to. It is known only while that holder is. */
  owner?: (record: never, id: string) => string | null
  /** Without this, the record has the fields that rule sets declare for its collection. */
  fields?: Record<string, Disclosure>
  /** What stands in for the parts that `fields` leaves out. */
  blank?: (campaign: Campaign) => object
}

/** The players know nothing of a holder that is marked secret, nor of an NPC until it has a name for them. */
export const isSecret = ({ npc, secret, knownAs }: Partial<Holder>) => Boolean(secret || (npc && !knownAs))

export const knownName = ({ npc, knownAs, name }: Holder) => (npc && knownAs) || name

/** Whether the viewer is among this audience, for something about a holder whom the players know of. */
export function isAmong(viewer: Viewer, audience: Audience | undefined, about?: Holder | null): boolean {
  if (viewer === 'gm' || audience === 'plainToSee') return true
  if (audience === 'table') return !about?.npc
  return audience === 'owner' && viewer !== 'table' && viewer.characterId === about?.id
}
