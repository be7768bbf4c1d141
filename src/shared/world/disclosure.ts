import { isSecret, PLAIN_TO_SEE, TABLE, type Disclosure, type RecordDisclosure } from '../engine/audience'
import type { Campaign } from '../engine/state'
import type { Character, Item, Place, Scroll, Spell } from './state'

const isOnBoard = ({ retired, offStage }: Character) => !retired && !offStage

const playersIn = ({ characters }: Campaign) =>
  Object.values(characters).filter((one) => !one.npc && isOnBoard(one))

export const characterDisclosure: RecordDisclosure = { hidden: isSecret, within: () => isOnBoard }

/** A group goes by the name that its members are known by, less their numbers. */
export const groupDisclosure: Disclosure = {
  ...PLAIN_TO_SEE,
  seenAs: ({ group, npc, knownAs }: Character) =>
    group && npc ? { id: group.id, name: knownAs.replace(/ \d+$/, '') } : group,
}

export const itemDisclosure: RecordDisclosure = { hidden: isSecret, owner: ({ ownerId }: Item) => ownerId }

export const scrollDisclosure: RecordDisclosure = {
  owner: ({ ownerId }: Scroll) => ownerId,
  fields: { ownerId: TABLE, spellId: TABLE },
}

/** The players learn nothing of a place where none of them is. */
export const placeDisclosure: RecordDisclosure = {
  within(campaign) {
    const stoodIn = new Set(playersIn(campaign).map(({ placeId }) => placeId))
    return ({ id }: Place) => stoodIn.has(id)
  },
}

/** They know the spells in their own books and scrolls. */
export const spellDisclosure: RecordDisclosure = {
  within(campaign) {
    const players = playersIn(campaign)
    const scrolls = Object.values(campaign.scrolls).filter(({ ownerId }) =>
      players.some(({ id }) => id === ownerId),
    )
    const held = new Set([
      ...players.flatMap(({ book }) => Object.keys(book)),
      ...scrolls.map(({ spellId }) => spellId),
    ])
    return ({ id }: Spell) => held.has(id)
  },
}
