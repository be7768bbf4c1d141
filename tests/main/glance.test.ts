import { FORMAT } from '@shared/backup/version'
import { GAME } from '@shared/game'
import { IDBKeyRange } from 'fake-indexeddb'
import { expect, test, vi } from 'vitest'
import { glanceAtStore } from '../../src/main/storage/glance'
import { tableOf } from '../support/campaigns'
import { Table } from '../support/fight'
import { Computer, ID } from './support/computer'

function glance({ indexedDB }, id?) {
  vi.stubGlobal('indexedDB', indexedDB)
  vi.stubGlobal('IDBKeyRange', IDBKeyRange)
  return glanceAtStore(id)
}

/** A store whose log has changes to the state, the tables and the spells. */
async function played() {
  const desk = await Computer.withCampaign()
  const table = new Table(desk.ledger.campaign)
  table.ledger = desk.ledger
  async function save() {
    for (const change of table.changes.splice(0)) expect(await desk.keeper.commit(change)).toBe('saved')
  }
  table.say('add Mira level 5 ppe 80 hp 30').spell('Spark', { level: 1, cost: 3 }, 'mira')
  table.do({ type: 'addTables', tables: [tableOf('omens', 6)] })
  await save()
  return { desk, table, save }
}

test('a glance gives the campaign without its tables and spells, before and after a fold', async () => {
  const { desk, table, save } = await played()
  const expectPresent = async () =>
    expect(await glance(desk, ID)).toEqual({ ...table.campaign, tables: {}, spells: {} })
  await expectPresent()
  await desk.store.compact(ID)
  await expectPresent()
  table.say('mira cast spark')
  await save()
  await expectPresent()
})

test('with no id it gives the campaign that was opened last, and does not count as an opening', async () => {
  const { desk } = await played()
  await desk.keeper.createCampaign(GAME.newCampaign('marsh', 'Marsh'))
  expect((await glance(desk, ID)).name).toBe('Coast')
  expect((await glance(desk)).name).toBe('Marsh')
  expect(await glance(desk, 'gone')).toBeNull()
})

test('it leaves no store where there was none', async () => {
  const desk = new Computer()
  expect(await glance(desk)).toBeNull()
  expect(await desk.indexedDB.databases()).toEqual([])
  expect(await glance(await desk.start())).toBeNull()
})

const anchorOf = (format) => JSON.stringify({ mark: 'any', revision: 0, format })

test.each([
  ['a lost state', 'parts', (rows) => rows.clear()],
  ['a lost change', 'log', (rows) => rows.delete([ID, 1])],
  ['a garbled change', 'log', (rows) => rows.put('{', [ID, 1])],
  ['an older format', 'log', (rows) => rows.put(anchorOf(undefined), [ID, 0])],
  ['a newer format', 'log', (rows) => rows.put(anchorOf(FORMAT + 1), [ID, 0])],
])('it gives nothing for %s', async (_, table, spoil) => {
  const { desk } = await played()
  await desk.tamper(table, spoil)
  expect(await glance(desk)).toBeNull()
})
