import { listToCsv } from '@shared/lists/transfer/write'
import { expect, test } from 'vitest'
import { Game } from '../../support/game'
import { readAs } from '../../support/lists'
import { ghoulFight } from '../../support/melee'

const attacksIn = ({ party }) => Object.values(party).map(({ name, attacks }) => [name, attacks])

test('attacks read back from a list as they were written', async () => {
  const table = ghoulFight().say('dorn has bow +2 1d8 plus 1d4 fire ranged')
  const game = new Game()
  game.do((await readAs('characters', game, listToCsv('characters', table.campaign))).command)
  expect(attacksIn(game)).toEqual(attacksIn(table))
})

test('a cell with more than attacks gives those that it has, and is kept in the notes', async () => {
  const game = new Game()
  const { command, warnings } = await readAs('characters', game, 'Name,Weapons\nMira,Knife +1 1d4; a rope')
  expect(Object.values(game.do(command).party)).toMatchObject([
    { attacks: [{ name: 'Knife' }], notes: 'Weapons: Knife +1 1d4; a rope' },
  ])
  expect(warnings).toEqual([expect.stringContaining('is not all attacks')])
})

test('a party with no attacks has no such column', () =>
  expect(listToCsv('characters', Game.sample().campaign)).not.toContain('Weapons'))

test.each(['parry', 'dodge', 'none'])('a usual defence of %s reads back', async (usualDefence) => {
  const table = ghoulFight().do({ type: 'editCharacter', characterId: 'dorn', sheet: { usualDefence } })
  const game = new Game()
  game.do((await readAs('characters', game, listToCsv('characters', table.campaign))).command)
  expect(Object.values(game.party)[0]).toMatchObject({ name: 'Dorn', usualDefence })
})
