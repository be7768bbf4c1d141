import type { Campaign } from '../engine/state'
import { groupedBy } from '../records'
import { byName } from '../words'
import { inPlay } from './find'
import type { Character } from './state'

/** One character, or one group. It takes one number on the board and one turn in a fight. */
export interface BoardRow {
  id: string
  name: string
  members: [Character, ...Character[]]
}

export const rowIdOf = ({ id, group }: Character) => group?.id ?? id

export const rowsOf = (characters: Character[]): BoardRow[] =>
  [...groupedBy(characters, rowIdOf)].map(([id, members]) => ({
    id,
    name: (members[0].group ?? members[0]).name,
    members,
  }))

/** The party as the board lays it out. A character keeps their number wherever they go; NPCs come last. */
export function boardOf(campaign: Campaign) {
  const seats = inPlay(campaign).sort((one, other) => Number(one.npc) - Number(other.npc))
  const places = [...new Set(seats.map(({ placeId }) => placeId))].map((id) =>
    id ? campaign.places[id] : undefined,
  )
  const groups = places.map((place) => ({
    place,
    characters: seats.filter(({ placeId }) => placeId === (place?.id ?? null)),
  }))
  return { seats, rows: rowsOf(seats), groups }
}

/** The rows that this character's can change places with: the players' or the NPCs', in the same place. */
export const neighboursOf = (campaign: Campaign, { npc, placeId }: Character) =>
  rowsOf(inPlay(campaign)).filter(({ members }) =>
    members.some((member) => member.npc === npc && member.placeId === placeId),
  )

export const placesOf = (campaign: Campaign) => Object.values(campaign.places).sort(byName)

/** The place where most of the party is. */
export function partyPlace(campaign: Campaign): string | undefined {
  const sizeOf = ({ characters }: { characters: Character[] }) => characters.filter(({ npc }) => !npc).length
  return boardOf(campaign).groups.sort((one, other) => sizeOf(other) - sizeOf(one))[0]?.place?.id
}
