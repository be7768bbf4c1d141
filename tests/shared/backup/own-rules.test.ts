import { readFileSync } from 'node:fs'
import { toldBy } from '@shared/world/showing'
import { expect, test } from 'vitest'
import { imported } from '../../support/frozen'

/**
 * Saved by format 3. A pack gets a rule for Luck above its rule for Doom, Mira casts (11 and 77) and then rests,
 * which throws every kind of die. Last comes the shipped Corruption, with its track hidden and a rule added.
 */
const saved = () =>
  imported(
    JSON.parse(readFileSync(new URL('../../fixtures/own-rules-of-format-3.json', import.meta.url), 'utf8')),
  )

const seqOf = ({ journal }, title) => journal.findIndex((entry) => entry.title === title)
const facesOf = ({ journal }) => journal.flatMap(({ rolls }) => rolls.flatMap(({ faces }) => faces))
const AT_REST = [17, 6, 3, 7, 2, 4, 9, 12, 1]

test('entries of format 3 keep the dice of rules and rows when an earlier one is amended', () => {
  const game = saved()
  const { campaign } = game
  game.amend(seqOf(game, 'Mine is added'), {})
  expect([facesOf(game), game.campaign]).toEqual([[11, 77, ...AT_REST], campaign])
})

test('and when the edit that moved their rules is voided', () => {
  const game = saved()
  expect(facesOf(game.amend(seqOf(game, 'Mine is replaced'), { command: null }))).toEqual([77, ...AT_REST])
})

test('so do entries that were made since the upgrade', () => {
  const game = saved().do({ type: 'cast', characterId: 'mira', level: 1 }, 22, 88)
  expect(facesOf(game.amend(seqOf(game, 'Mine is replaced'), { command: null }))).toEqual([
    77,
    ...AT_REST,
    88,
  ])
})

test('a shipped rule goes on telling the players, and the GM’s own on a hidden track stops', () => {
  const game = saved()
  const [{ id: trackId }] = game.campaign.packs[1].tracks
  game.do({ type: 'moveTrack', holderIds: ['mira'], trackId, change: '+', amount: 10 }, 1)
  expect(game.text).toContain('Mira: watched')
  expect(toldBy(game.journal.at(-1)).lines).toEqual([
    'Mutations for Mira: The eyes lose their whites.',
    'Mira: black-eyed',
  ])
})
