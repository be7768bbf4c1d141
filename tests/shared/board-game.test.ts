import { fightersOf } from '@shared/base/fight/order'
import { BOARD_GAME } from '@shared/board-game'
import { Game as Rules } from '@shared/engine/game'
import { GAME, RULE_SETS } from '@shared/game'
import { SHIPPED } from '@shared/pack-file/shipped'
import { chipsOf, everyGaugeOf, gaugesInOrder, placeChipsOf } from '@shared/views/gauges'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { aimed } from '../support/aim'
import { busyCampaign } from '../support/busy'
import { anyStep, unlessRefused } from '../support/commands'
import { eventful } from '../support/eventful'
import { Game, seededRoller } from '../support/game'
import { wizard } from '../support/research'

/** These chips are worded from the campaign's tables and spells, so they wait for the whole game. */
const WHOLE = new Rules(
  RULE_SETS.map((one) =>
    ['residue', 'lostSpells'].includes(one.id) ? { ...one, chips: undefined, placeChips: undefined } : one,
  ),
)

/** As the store gives it for the first paint. */
const glanced = (campaign) => ({ ...campaign, tables: {}, spells: {} })

/** As JSON, since each game makes its own functions for a pack's track. */
function rowsOf(game, campaign) {
  const { characters, places, parties } = campaign
  return JSON.stringify({
    gauges: Object.values(characters).map((one) => gaugesInOrder(game, campaign, one)),
    chips: Object.values(characters).map((one) => chipsOf(game, campaign, one)),
    placeGauges: Object.values({ ...places, ...parties }).map((one) => everyGaugeOf(game, campaign, one)),
    placeChips: Object.values(places).map((one) => placeChipsOf(game, campaign, one)),
    fighters: fightersOf(game, campaign).map(({ id, down }) => [id, down]),
  })
}

const withoutStudyDays = (rows) => rows.replace(/"studying, roll in [^"]*"/g, '"studying"')

test('the board’s game knows of every kind of holder', () => {
  expect(BOARD_GAME.holderCollections).toEqual(GAME.holderCollections)
})

test('the board’s game gives the rows that the whole game does, even without tables and spells', () => {
  const starts = fc.constantFrom(eventful().campaign, busyCampaign(SHIPPED.map(({ name }) => name)))
  const steps = fc.array(anyStep, { minLength: 30, maxLength: 30 })
  const play = (start, run, seed) => {
    const [game, roller] = [new Game(start), seededRoller(seed)]
    for (const step of run) {
      unlessRefused(() => game.do(aimed(step, game.campaign), roller))
      const rows = rowsOf(WHOLE, game.campaign)
      expect(rowsOf(BOARD_GAME, game.campaign)).toBe(rows)
      expect(withoutStudyDays(rowsOf(BOARD_GAME, glanced(game.campaign)))).toBe(withoutStudyDays(rows))
    }
  }
  fc.assert(fc.property(starts, steps, fc.nat(), play), { numRuns: 25, endOnFailure: true })
})

test('without the spells, only the study of another discipline’s magic goes without its days', () => {
  const chipFor = (discipline) => {
    const goal = { name: 'Glow', level: 1, cost: 2, discipline, kind: '' }
    const { campaign } = wizard({ discipline: '' })
      .do({ type: 'saveSpell', id: 'known', characterId: 'mage', spell: { name: 'Spark', discipline } })
      .do({ type: 'startProject', id: 'glow', characterId: 'mage', goal, passesGate: true })
    return chipsOf(BOARD_GAME, glanced(campaign), campaign.characters.mage)
  }
  expect(chipFor('')).toEqual([{ text: 'studying, roll in 7 days' }])
  expect(chipFor('Herblore')).toEqual([{ text: 'studying' }])
})
