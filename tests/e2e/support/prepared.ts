import { GAME } from '@shared/game'
import { Table } from '../../support/fight'
import { Game, seededRoller } from '../../support/game'
import { addingPack } from '../../support/packs'

/** The sample campaign, to be played by lines of quick entry before a test opens it. */
export const sample = () => new Table(Game.sample().campaign)

export const PREP = `> The door gives, and cold water runs over your boots.

## If they force it
- **1d4+1** drowned rise from the Crypt
- The Tidepriest casts Bone Spear at Corvin
- On a fumble, roll Bursts

| Search | Finds |
| --- | ---: |
| Altar | 2d6*10 silver |
| Font | a salt-eaten key |

## The bell
It rings in the third round. Whoever holds the rope hears their own name.`

/** The sample, whose scene also brings on a note card and a table. */
export function withPrep(game = Game.sample()) {
  const [{ id, ...scene }] = Object.values(game.campaign.scenes)
  const pins = [
    { kind: 'note', id: 'door' },
    { kind: 'table', id: 'bursts' },
  ]
  return game
    .do({ type: 'addNoteCard', id: 'door', name: 'Behind the door', text: PREP })
    .do({ type: 'saveScene', id, scene: { ...scene, pins } })
}

/** A fight of twelve with five pools each, three packs, long names and more conditions than a row has room for. */
export function crowdedFight() {
  const table = new Table(GAME.newCampaign('crowded', 'Crowded'))
  for (const pack of ['Rising surge', 'Corruption', 'Defiling']) table.do(addingPack(table.campaign, pack))
  const party = ['Mira', 'Rook', 'Kael', 'Tamsin', 'Odile', 'Sister Annabelle Grey']
  const foes = ['Vask', 'Archmagister Maximilian von Hohenzollern', 'Brodkil', 'Juicer', 'Witchling']
  const pools = 'level 6 hp 30 sdc 20 mdc 50 ppe 120 isp 40'
  for (const name of [...party, ...foes.map((foe) => `@${foe}`)]) table.say(`add ${name} ${pools}`)
  table.say(`add @Merc x6 ${pools}`).spell('Bolt', { level: 4, cost: 15 }, 'mira')
  for (const line of [
    'fight',
    'mira cast bolt x5',
    'vask cast 5',
    'rook wound 50 md',
    'rook wound 16',
    'kael wound 11 md',
    'merc 1 wound 11 md',
    'merc 3 merc 4 juicer wound 99 md',
    'mira rook are in agony 3r',
    'rook is stunned 2r',
    'rook is on fire',
    'rook is blinded 4r',
    'merc 1 merc 2 are webbed 2r',
    'vask known as A robed man',
  ])
    table.say(line, seededRoller(1))
  return table
}
