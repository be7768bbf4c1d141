import { describe, expect, test } from 'vitest'
import { Table } from '../../../support/fight'
import { seededRoller } from '../../../support/game'

const CAST = [
  ...['add Dorn hp 40 ac 16 con 14', 'add Elric int 14 hp 20', 'add @Vask hp 20', 'add Tank mdc 100'],
  ...['add @Merc x3 hp 20 mdc 400 ac 13', 'merc has gun +2 1d6 ranged', 'tank wound 30 md'],
]

/** The manual's lines for a fight, each with the command that it makes. */
const EVENING = {
  'add @Ghoul hp 5d8 ac 12': 'addCharacter',
  'add Jax hp 60 mdc 45 actions 6 parry 5 dodge 8 ac 14': 'addCharacter',
  'jax has rifle +4 4d6 md ranged': 'setAttack',
  'ghoul has claws +4 2d4+2 slashing': 'setAttack',
  fight: 'startFight',
  'jax rifle merc 1': 'attack',
  'jax attack merc 1': 'attack',
  'merc attack jax': 'attack',
  'ghoul claws dorn adv': 'attack',
  'ghoul claws dorn +2': 'attack',
  'dorn save con 13': 'check',
  'all save horror 14': 'check',
  'jax roll d20+dodge': 'rollDice',
  'dorn resists fire': 'setResistance',
  'dorn wound 9 fire': 'wound',
  'dorn temp 7': 'giveTempHp',
  'tank repair 20': 'repair',
  'jax spend 2': 'spendActions',
  'jax delay': 'delayTurn',
  'vask is paralysed 2r': 'addCondition',
  'elric cast 0': 'cast',
}

describe.each(['palladium', 'd20', ''])('in the game “%s”', (game) => {
  function evening() {
    const table = new Table()
    const roller = seededRoller(1)
    for (const line of [...(game ? [`game is ${game}`] : []), ...CAST, ...Object.keys(EVENING)])
      table.say(line, roller)
    return table
  }

  test('each line is one entry and one undo', () => {
    const table = evening()
    const types = Object.values(EVENING)
    expect(table.journal.slice(-types.length).map(({ command }) => command.type)).toEqual(types)
    while (table.ledger.cursor > 0) table.undo()
    expect(table.campaign).toEqual(table.start)
  })

  test.each([
    ['vask attack jax', 'Vask has no attack yet'],
    ['jax rifle merc 9', 'There is no Merc 9'],
    ['jax rifle', 'At whom?'],
    ['jax has rifle', 'Give a name, a bonus and damage'],
    ['dorn save con', 'Give one number to reach'],
    ['dorn repair 20', 'Dorn has no M.D.C. or S.D.C.'],
    ['dorn spend 9', 'left in this round'],
    ['dorn resume', 'Dorn is not delaying'],
    ['dorn drop', 'Dorn is not concentrating'],
    ['tank death save', game === 'd20' ? 'Tank is not dying' : 'has no death saves'],
    ['jax rifle merc 1 parry', game === 'palladium' ? 'cannot parry at range' : 'nobody parries or dodges'],
  ])('“%s” says what it lacks, in its preview too', (line, why) => {
    const table = evening()
    expect(() => table.foresee(line)).toThrow(why)
    expect(() => table.say(line)).toThrow(why)
  })
})
