import { afterAll, describe, expect, test, vi } from 'vitest'
import { backupText, tableOf } from '../support/campaigns'
import { frozen, stepTo } from '../support/frozen'
import { Game as GameBefore, seededRoller } from '../support/game'
import { Computer, ID } from './support/computer'

// What is imported above is the app as it is. What is imported below has more rule sets in game.ts.
vi.resetModules()
vi.doMock('@shared/game', async (original) => {
  const { Game } = await import('@shared/engine/game')
  const { corruption } = await import('../support/corruption')
  const RULE_SETS = [...(await original()).RULE_SETS, corruption, await omens()]
  return { RULE_SETS, GAME: new Game(RULE_SETS) }
})
const { GAME } = await import('@shared/game')
const { readBackup } = await import('@shared/backup/read')
const { openLedger } = await import('@shared/engine/ledger')
const { imported } = await import('../support/frozen')
const { Game } = await import('../support/game')

// Test files share their modules, so the next one would get these rule sets too.
afterAll(() => {
  vi.doUnmock('@shared/game')
  vi.resetModules()
})

/** Has every kind of declaration that Corruption lacks. A patch into its lists needs the store to have them. */
async function omens() {
  const v = await import('valibot')
  const { defineCommand } = await import('@shared/engine/command')
  const { field } = await import('@shared/engine/state')
  const list = field(v.array(v.string()), [])
  return {
    id: 'omens',
    name: 'Omens',
    switch: { covers: 'Omens', credit: '' },
    tables: { omens: tableOf('omens', 4) },
    details: { spells: { omen: field(v.string(), 'none') }, book: { foretold: field(v.boolean(), false) } },
    state: { campaign: { omens: list }, characters: { omens: list } },
    commands: {
      foretell: defineCommand('note', { characterId: v.string() }, ({ campaign }, { characterId }) => {
        for (const { omens } of [campaign, campaign.characters[characterId]]) omens.push('a crow')
      }),
    },
  }
}

const cast = (characterId, level) => ({ type: 'cast', characterId, level })
const exported = ({ campaign, ledger, journal }) => ({ campaign, cursor: ledger.cursor, entries: journal })

function opened(stored, journal = []) {
  const game = new Game(stored.campaign)
  game.ledger = openLedger(GAME, stored)
  game.journal = [...journal]
  return game
}

describe('the architecture page’s Corruption, put in game.ts', () => {
  test('works in a sample campaign that was saved without it', () => {
    const { ledger } = GameBefore.sample()
    expect(ledger.campaign.characters.corvin).not.toHaveProperty('corruption')
    const game = opened(ledger).do(cast('corvin', 3), seededRoller(1))
    expect(game.text).toContain('corruption 0 → 3')
    expect(game.do({ type: 'days', count: 2 }, seededRoller(1)).party.corvin.corruption).toBe(5)
    expect(readBackup(backupText(exported(game)))).toEqual([exported(game)])
  })

  test('works in a sample campaign that is made with it', () => {
    expect(Game.sample().do(cast('corvin', 3), seededRoller(1)).party.corvin.corruption).toBe(3)
  })

  test.each([1, 2, 3, 4])('works in a backup of format %i, through undo, redo and amending', (format) => {
    const game = imported(frozen(format))
    const { campaign, ledger } = game
    expect(campaign).toMatchObject({ ruleSets: { omens: true }, tables: { omens: {} }, omens: [] })
    expect(stepTo(stepTo(game, 0), ledger.cursor).campaign).toEqual(campaign)

    game.amend(0, { command: null }, seededRoller(1))
    expect(game.journal.filter(({ voided }) => /out of range|past a limit/.test(voided))).toEqual([])
    expect(Object.values(game.party).some(({ corruption }) => corruption > 0)).toBe(true)
    expect(readBackup(backupText(exported(game)))).toEqual([exported(game)])
  })

  test('is at its initial value in what the players know of someone who already had a secret', () => {
    const before = new GameBefore().add('Mira')
    before.do({ type: 'saveItem', id: 'wand', item: { name: 'Wand', ownerId: 'Mira', secret: true } })
    const { ledger } = before.do({ ...cast('Mira', 4), itemId: 'wand' })
    expect(opened(ledger).party.Mira.secrets.known.corruption).toBe(0)
  })
})

test('the store keeps up with initial values, from opening and from an undo that brings a record back', async () => {
  const desk = await Computer.withCampaign()
  const before = new GameBefore()
  before.ledger = desk.ledger
  before.add('Mira').add('Odo').do({ type: 'removeCharacter', characterId: 'Odo' })
  for (const change of before.changes) await desk.keeper.commit(change)

  await desk.open()
  const game = opened(desk.ledger, before.journal).undo()
  for (const characterId of ['Mira', 'Odo']) game.do({ type: 'foretell', characterId })
  for (const change of game.changes) expect(await desk.keeper.commit(change)).toBe('saved')
  expect(game.party.Odo).toMatchObject({ corruption: 0, omens: ['a crow'] })

  await desk.store.compact(ID)
  await desk.restart()
  expect(desk.ledger.campaign).toEqual(game.campaign)
  expect(openLedger(GAME, desk.ledger)).toBe(desk.ledger)
})
