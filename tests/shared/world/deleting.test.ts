import { preview } from '@shared/engine/preview'
import { GAME } from '@shared/game'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { aimed } from '../../support/aim'
import { busyCampaign } from '../../support/busy'
import { tableOf } from '../../support/campaigns'
import { anyStep, unlessRefused } from '../../support/commands'
import { Game, seededRoller } from '../../support/game'

const busy = busyCampaign([])

/** The warnings of a deletion, which its preview must give too. */
function deleting(game, command) {
  const { warnings } = preview(GAME, game.campaign, command)
  const { lines } = game.do(command).journal.at(-1)
  expect(lines.filter(({ tone }) => tone === 'warning').map(({ text }) => text)).toEqual(warnings)
  return warnings
}

test('deleting a spell names all that rests on it, and research brings it back whole', () => {
  const game = new Game(busy)
  expect(deleting(game, { type: 'removeSpell', spellId: 'haste' }).sort()).toEqual([
    '1 waiting echo of Haste ends.',
    'It goes from Corvin’s book too.',
    'It runs its course on Dara, as a plain condition.',
    'The Random Spell Effect on The Camp takes whatever else is cast most there.',
    'The note card Plot links to Haste, which becomes plain words there.',
    'Ysolde’s research into Haste goes on, and success puts the spell back on the list as it is now.',
  ])
  expect(game.campaign.echoes).toEqual({})
  game.do({ type: 'researchRoll', projectId: 'first', succeeds: true })
  expect(game.campaign.spells.haste).toEqual(busy.spells.haste)
})

test('a variant of a deleted spell does all that the spell last did', () => {
  const game = new Game(busy)
  const goal = { name: 'Greater Mend', level: 4, cost: 2, discipline: '', kind: '' }
  const approach = { method: 'variant' }
  game.do({
    type: 'startProject',
    id: 'more',
    characterId: 'corvin',
    sourceId: 'mend',
    goal,
    approach,
    passesGate: true,
  })
  game.do({ type: 'saveSpell', id: 'mend', spell: { ...busy.spells.mend, healing: '3d6' } })
  expect(deleting(game, { type: 'removeSpell', spellId: 'mend' })).toEqual([
    'Corvin’s research into Greater Mend goes on, from a copy of it.',
  ])
  game.do({ type: 'researchRoll', projectId: 'more', succeeds: true })
  expect(game.campaign.spells.more).toMatchObject({ name: 'Greater Mend', healing: '3d6' })
})

test('deleting an item names its residue', () => {
  const [warning] = deleting(new Game(busy), { type: 'removeItem', itemId: 'tide-ring' })
  expect(warning).toMatch(/^The residue on .* goes too: .*Haze/)
})

test('deleting a table names each that links to it or rolls on it', () => {
  const leading = (name, cell) => ({
    ...tableOf(name, 1),
    name,
    rows: [{ id: 'r1', min: 1, max: 1, cells: [cell] }],
  })
  const tables = [
    leading('Gems', 'A ruby'),
    leading('Hoard', 'Gold and [[2 x Gems]]'),
    leading('Luck', '[[do roll Gems]]'),
    leading('Weather', 'Gems of dew'),
  ]
  const game = new Game(busy).do({ type: 'addTables', tables })
  const tableId = Object.values(game.campaign.tables).find(({ name }) => name === 'Gems').id
  expect(deleting(game, { type: 'removeTable', tableId }).map((text) => text.split(' ')[0])).toEqual([
    'Hoard',
    'Luck',
  ])
})

const REMOVALS = {
  spells: (spellId) => ({ type: 'removeSpell', spellId }),
  items: (itemId) => ({ type: 'removeItem', itemId }),
  places: (placeId) => ({ type: 'removePlace', placeId }),
  characters: (characterId) => ({ type: 'removeCharacter', characterId }),
  notes: (noteId) => ({ type: 'removeNoteCard', noteId }),
}

/** A secret outlasts its item, a burst passes over a target who has gone, and a condition keeps its turn. */
const OUTLASTING = ['secrets', 'targetIds', 'turn']

/** Each other record that holds the id, as a key or as a value. */
function holding(campaign, id) {
  const textOf = (record) =>
    JSON.stringify(record, (key, value) => (OUTLASTING.includes(key) ? undefined : value))
  return ['characters', 'scrolls', 'conditions', 'bursts', 'scenes', 'items']
    .flatMap((collection) => Object.values(campaign[collection]))
    .filter((record) => record.id !== id && textOf(record).includes(`"${id}"`))
}

test('whatever is deleted from a random game, nothing is left resting on it, and its entry says so', () => {
  let told = 0
  const play = (steps, seed) => {
    const [game, roller] = [new Game(busy), seededRoller(seed)]
    for (const step of steps) unlessRefused(() => game.do(aimed(step, game.campaign), roller))
    const { campaign } = game
    for (const [collection, removal] of Object.entries(REMOVALS)) {
      const ids = Object.keys(campaign[collection]).filter((id) => !id.startsWith('new-'))
      const id = ids[seed % ids.length]
      if (!id) continue
      const { campaign: after, journal } = new Game(campaign).do(removal(id), roller)
      expect(holding(after, id), id).toEqual([])
      if (collection === 'spells')
        expect(JSON.stringify([after.echoes, after.releases, after.residues])).not.toContain(`"${id}"`)
      if (holding(campaign, id).length === 0) continue
      expect(journal[0].lines, id).not.toEqual([])
      told += 1
    }
  }
  fc.assert(fc.property(fc.array(anyStep, { minLength: 15, maxLength: 15 }), fc.nat(), play), {
    numRuns: 30,
    endOnFailure: true,
    unbiased: true,
  })
  expect(told).toBeGreaterThan(30)
})
