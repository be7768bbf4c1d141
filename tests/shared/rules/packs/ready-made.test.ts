import { expect, test } from 'vitest'
import { withPacks } from '../../../support/packs'

// Defiling and Spell slots are played in running.test.ts.

test('Rising surge breaks into its own table', () => {
  const game = withPacks('Rising surge').say('mira cast 6', 2).say('mira cast 1', 7, 3, 2)
  expect(game.text).toContain('Surges for Mira: A clap of thunder.')
  expect(game.chips('mira').join()).toContain('deafened')
})

test('Corruption leaves a mark, and fades overnight', () => {
  const game = withPacks('Corruption').say('mira cast 15 x2', 5)
  expect(game.chips('mira').join()).toContain('slow-shadowed')
  expect(game.say('night', 6).gauges('mira').Corruption).toBe(9)
})

test('Burning vigour empowers by what was left to burn', () => {
  const game = withPacks('Burning vigour').say('mira burn 7')
  expect(game.gauges('mira').Vigour).toBe(5)
  expect(game.say('mira burn 9').chips('mira').join()).toMatch(/empowered \+5.*helpless/)
})

test('Miscasts recoil only on a roll within the spell’s level', () => {
  const game = withPacks('Miscasts').say('mira cast 5', 6).say('mira cast 5', 5, 7, 3, 4)
  expect(game.text).toContain('Miscasts for Mira: It recoils.')
  expect(game.gauges('mira').HP).toBe(23)
})
