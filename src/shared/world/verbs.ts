import { placesOf } from './board'
import { ownedBy } from './find'
import { bare, idsOf, numeric, type Phrase, type Verb } from './phrase'
import { choosing, type LineReading } from './reading'

function switching(name: string, active: boolean): Verb {
  const read = ({ campaign, character, start, words }: Phrase) => {
    const items = ownedBy(campaign.items, character.id).filter(({ alwaysOn }) => alwaysOn)
    return choosing(start, words, items, 'always-on item', ({ id }) => ({
      command: { type: 'switchItem', itemId: id, active },
    }))
  }
  return { name, hint: `switch an item ${name}`, read }
}

function readMove({ campaign, people, start, words }: Phrase): LineReading {
  const places = [...placesOf(campaign), { id: null, name: 'elsewhere' }]
  return choosing(start, words[0] === 'to' ? words.slice(1) : words, places, 'place', ({ id }) => ({
    command: { type: 'move', characterIds: idsOf(people), placeId: id },
  }))
}

export const worldVerbs: Verb[] = [
  numeric(
    'skill',
    'a magic skill, with its % to roll it',
    /^%$/,
    (characterId, skill) => ({ type: 'skill', characterId, skill }),
    (characterId) => ({ type: 'skill', characterId }),
  ),
  numeric(
    'attempt',
    'any other skill, with its % to roll it',
    /^%$/,
    (characterId, skill) => ({ type: 'skill', characterId, magic: false, skill }),
    (characterId) => ({ type: 'skill', characterId, magic: false }),
  ),
  {
    ...numeric(
      'fumble',
      'a magic skill, at 2 or 3 SL',
      /^sl$/,
      (characterId, multiplier) => ({ type: 'skill', characterId, multiplier }),
      (characterId) => ({ type: 'skill', characterId, multiplier: 2 }),
    ),
    short: 'f',
  },
  { name: 'go', hint: 'to a place', group: true, read: readMove },
  {
    ...bare('sleep', 'ends their day now', (_, characterIds) => ({ type: 'sleep', characterIds })),
    group: true,
  },
  switching('on', true),
  switching('off', false),
]
