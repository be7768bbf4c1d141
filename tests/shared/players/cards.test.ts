import { GAME } from '@shared/game'
import { playerCard, playerCards } from '@shared/players/cards'
import { playerView } from '@shared/players/view'
import { expect, test } from 'vitest'
import { Game, seededRoller } from '../../support/game'
import { addictedParty, d20Party, riftsParty } from '../../support/parties'
import { recapOf } from '../../support/secrets'

const cardOf = (game, id) => playerCard(GAME, game.campaign, id)
const linesOf = (game, id) => Object.fromEntries(cardOf(game, id).lines)
const labels = ({ gauges }) => gauges.map(({ label }) => label)
const does = (game, id, name) => cardOf(game, id).spells.find((spell) => spell.name === name).does

const researching = (approach = {}) =>
  riftsParty(2).do({
    type: 'startProject',
    id: 'tide',
    characterId: 'c1',
    goal: { name: 'Turning Tide', level: 1, cost: 4, discipline: '', kind: '' },
    approach: { method: 'existing', ...approach },
  })

test.each([
  ['Grey Bolt', '6d6 damage · 600 feet'],
  ['Grey Lance', '4d6 M.D. · Instant · 60 feet'],
  ['Grey Mending', 'heals 6d4 · Touch'],
  ['Grey Circle of Salt and Iron', 'armour 60 M.D.C. · 6 minutes · Self'],
  ['Grey Agony', 'in agony · 4 rounds · 30 feet'],
  ['Grey Veil', 'Until dawn · Line of sight'],
  ['Grey Bell', ''],
])('a card works out %s at level 6', (name, text) => {
  expect(does(riftsParty(1), 'c0', name)).toBe(text)
})

test('each card has its own player’s level and saves, which the window is not sent', () => {
  const sheet = { level: 2, saveBonus: -1, dodgeBonus: 0, psionicSave: 10, strength: {} }
  const game = riftsParty(2).do({ type: 'editCharacter', characterId: 'c1', sheet })
  expect(does(game, 'c1', 'Grey Bolt')).toBe('2d6 damage · 200 feet')
  expect(linesOf(game, 'c0')).toEqual({
    Saves: ['+3 against magic', '+4 to dodge', '15 or more against psionics'],
    Casting: ['Spell strength +2'],
  })
  expect(linesOf(game, 'c1')).toEqual({
    Saves: ['−1 against magic', '+0 to dodge', '10 or more against psionics'],
  })
  expect(JSON.stringify(playerView(GAME, game.campaign))).not.toMatch(/against|Grey Bolt/)
})

test('gauges run health, magic, price, and leave out what a character or a campaign does not use', () => {
  const [caster, , , soldier] = playerCards(GAME, riftsParty(4).campaign)
  expect(labels(caster)).toEqual(['M.D.C.', 'S.D.C.', 'HP', 'P.P.E.', 'I.S.P.', 'Load', 'AP', 'Chi'])
  expect(labels(soldier)).toEqual(['M.D.C.', 'S.D.C.', 'HP', 'Ammo', 'Grenades', 'E-clips'])
  expect(labels(cardOf(d20Party(1), 'c0'))).toEqual(['HP'])
  expect(labels(cardOf(addictedParty(1), 'c0'))).toEqual(['HP', 'Load', 'AP'])
  expect(linesOf(d20Party(1), 'c0').Casting).toEqual(['5 or more on a d20'])
})

test('a secret item gives no price of magic to someone who has none', () => {
  const item = { ...GAME.blank('items'), name: 'Leech', ownerId: 'c3', secret: true, ownRating: 40 }
  const game = riftsParty(4)
  const shown = () => [cardOf(game, 'c3'), playerView(GAME, game.campaign)]
  const before = shown()
  game.do({ type: 'saveItem', id: 'leech', item: { ...item, alwaysOn: true }, switchOn: true })
  expect(game.party.c3.load).toBeGreaterThan(0)
  expect(shown()).toEqual(before)
})

test('hidden residue changes no figure on a card', () => {
  const game = Game.sample().do({
    type: 'editCharacter',
    characterId: 'ysolde',
    sheet: { strength: { spell: 2 } },
  })
  const before = playerCards(GAME, game.campaign)
  for (const face of [1, 2])
    game.do({ type: 'rollResidue', holderId: face === 1 ? 'camp' : 'ysolde', rowId: 'disruption' }, face)
  expect(playerCards(GAME, game.campaign)).toEqual(before)
})

test('a card follows its player’s project, and has none of the GM’s numbers or notes', () => {
  const [game, twin] = [researching(), researching({ adjustment: -40, difficulty: -10 })]
  twin.do({ type: 'annotateProject', projectId: 'tide', answer: { index: 1, checked: true, note: 'Doomed' } })
  for (const [days, text] of [
    [2, '14 hours studied'],
    [6, 'study done'],
  ]) {
    for (const one of [game, twin]) one.do({ type: 'days', count: days }, seededRoller(1))
    expect(linesOf(game, 'c1').Project).toEqual([`Turning Tide (level 1): ${text}`])
    expect(cardOf(twin, 'c1')).toEqual(cardOf(game, 'c1'))
  }
  expect(linesOf(game, 'c0').Project).toBeUndefined()

  // Both fail, on other dice and against other chances.
  game.do({ type: 'researchRoll', projectId: 'tide' }, 100)
  twin.do({ type: 'researchRoll', projectId: 'tide' }, 99)
  expect(twin.campaign.projects.tide.rolls).not.toEqual(game.campaign.projects.tide.rolls)
  expect(cardOf(twin, 'c1')).toEqual(cardOf(game, 'c1'))
})

test('a recap tells of a price that has left a soldier’s row', () => {
  const game = addictedParty(4).do({ type: 'adjust', holderId: 'c3', values: { ap: 5 } })
  const from = game.ledger.cursor
  game.do({ type: 'adjust', holderId: 'c3', values: { ap: 0 } })
  expect(labels(cardOf(game, 'c3'))).toEqual(['HP'])
  expect(recapOf(game, from)).toContain('no longer hooked')
})
