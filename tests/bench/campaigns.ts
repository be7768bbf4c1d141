import { boardOf } from '@shared/world/board'
import { enlarged, played, tableOf, times } from '../support/campaigns'
import { Table } from '../support/fight'
import { seededRoller } from '../support/game'
import { addingPack } from '../support/packs'
import { once } from './measure'
import { SIZES } from './sizes'

const ROWS = 12
const PACKS = ['Rising surge', 'Corruption', 'Defiling']
const SQUADS = { Patrol: 5, Horde: 50 }
const LENGTHS = { new: 0, middle: 10_000, old: 100_000 }

/** The sample party's table with three packs on, filled up to twelve rows with casters and foes who are too tough to fall. */
function seated(campaign) {
  const tables = Object.values(SIZES.table).map((rows) => tableOf(`rows-${rows}-long`, rows))
  const table = new Table(campaign).do({ type: 'addTables', tables })
  for (const pack of PACKS) table.do(addingPack(table.campaign, pack))
  times(3, (n) => table.say(`add @Foe${n}x hp 9000`))
  times(ROWS - boardOf(table.campaign).rows.length, (n) => table.say(`add Guest${n}x level 5 ppe 80 hp 30`))
  return table
    .say('all go camp')
    .spell('Spark', { level: 1, cost: 0 }, 'guest0x')
    .spell(
      'Hail',
      { level: 1, cost: 0, damage: '2d6', duration: '3 rounds', condition: 'chilled', onSave: 'halves' },
      'guest0x',
    )
}

export const CAST = 'guest0x cast spark'
export const ATTACK = 'guest0x axe foe0x'
export const VOLLEY_OF_5 = 'patrol attack foe0x'
export const VOLLEY_OF_50 = 'horde attack foe0x'
export const CAST_AT_THREE = 'guest0x cast hail at foe0x foe1x foe2x'

/** `new`, `middle` and `old` differ in how long they were played. `fight` is `new` in a fight, and `melee` in one with weapons. */
export const campaigns = once((name) => {
  if (name === 'largest') return { ...campaigns('old'), campaign: enlarged(campaigns('old').campaign) }
  if (name === 'tenfold') {
    const largest = campaigns('largest')
    const tables = { ...largest.campaign.tables, vast: tableOf('vast', SIZES.table.tenfold) }
    return { ...largest, campaign: { ...largest.campaign, tables } }
  }
  const [archive] = played(LENGTHS[name] ?? 0)
  const table = seated(archive.campaign)
  if (name === 'fight') table.say('foe0x foe1x guest1x is marked 9000r').say('fight', seededRoller(1))
  if (name === 'melee') {
    table.rule('hitRule', 'opposed').say('guest0x has axe +3 1d2')
    for (const [squad, count] of Object.entries(SQUADS))
      table.say(`add @${squad} x${count} hp 9`).say(`${squad} has spear +1 1d2`)
    table.say('fight', seededRoller(1))
  }
  return { ...archive, campaign: table.campaign }
})
