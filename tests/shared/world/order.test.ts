import { GAME } from '@shared/game'
import { playerView } from '@shared/players/view'
import { boardOf } from '@shared/world/board'
import { expect, test } from 'vitest'
import { Table } from '../../support/fight'

const board = () =>
  ['Ann', '@Cultist x2', 'Bo', '@Lich', 'Cy'].reduce((table, who) => table.say(`add ${who}`), new Table())
const move = (characterId, toCharacterId) => ({ type: 'moveRow', characterId, toCharacterId })
const order = ({ campaign }) => boardOf(campaign).rows.map(({ name }) => name)

test('a row takes another’s place, for the board, its number and the players', () => {
  const table = board().do(move('cy', 'ann'))
  expect(order(table)).toEqual(['Cy', 'Ann', 'Bo', 'Cultist', 'Lich'])
  expect(table.read('#1 xp 5').characterIds).toEqual(['cy'])
  expect(playerView(GAME, table.campaign).party.map(({ name }) => name)).toEqual(['Cy', 'Ann', 'Bo'])
  expect(order(table.do(move('cy', 'ann')))).toEqual(['Ann', 'Cy', 'Bo', 'Cultist', 'Lich'])
})

test('a group moves as one, and NPCs stay last', () => {
  const table = board().do(move('cultist-1', 'lich'))
  const seats = boardOf(table.campaign).seats.map(({ name }) => name)
  expect(seats).toEqual(['Ann', 'Bo', 'Cy', 'Lich', 'Cultist 1', 'Cultist 2'])
  expect(() => table.do(move('lich', 'ann'))).toThrow('NPCs come last')
})
