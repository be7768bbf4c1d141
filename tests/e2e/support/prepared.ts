import { Table } from '../../support/fight'
import { Game } from '../../support/game'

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
