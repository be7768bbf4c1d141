import { GAME } from '@shared/game'
import { dueList } from '@shared/views/due'
import { chipsOf, everyGaugeOf, placeChipsOf } from '@shared/views/gauges'
import { leftOff } from '@shared/views/left-off'
import { latestOf } from '@shared/journal/log'
import { linker, namesIn } from '@shared/notes/links'
import { readMarkdown, sizeOf } from '@shared/notes/markdown'
import { PlayerView } from '@shared/players/schema'
import { playerView } from '@shared/players/view'
import { readQuickEntry } from '@shared/quick-entry/read'
import { draftRecap } from '@shared/players/recap/draft'
import { playedNight } from '@shared/players/recap/night'
import { referenceCards } from '@shared/views/reference'
import { journalMarkdown } from '@shared/players/transcript'
import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { anyHostilePlay, LONG } from '../support/hostile'
import { Computer } from './support/computer'

const asJson = (value) => JSON.parse(JSON.stringify(value))
const depthOf = (parts) =>
  parts.reduce((most, part) => Math.max(most, part.children ? 1 + depthOf(part.children) : 0), 0)
const wordsOf = (parts) => parts.flatMap((part) => (part.children ? wordsOf(part.children) : part))

function workOutViews({ campaign, journal }) {
  const keys = dueList(GAME, campaign).map(({ key }) => key)
  expect(new Set(keys).size).toBe(keys.length)
  v.parse(PlayerView, playerView(GAME, campaign))
  for (const character of Object.values(campaign.characters)) {
    chipsOf(GAME, campaign, character)
    for (const { value } of everyGaugeOf(GAME, campaign, character)) expect(value).not.toBeNaN()
    readQuickEntry(GAME, campaign, `${character.name} cast `, 'new')
  }
  for (const place of Object.values(campaign.places)) placeChipsOf(GAME, campaign, place)
  leftOff(GAME, campaign)
  referenceCards(GAME, campaign)
  latestOf(GAME, campaign, journal.slice(-20).reverse())
}

test('no content stops a view, and whatever is shown can be saved, exported and imported', async () => {
  const property = fc.asyncProperty(anyHostilePlay, async (play) => {
    const hostile = new Set()
    const game = play((one) => {
      workOutViews(one)
      const { command } = one.journal.at(-1)
      if (JSON.stringify(command).includes('__proto__')) hostile.add(command.type)
    })
    expect(hostile.size).toBeGreaterThan(10)
    const { campaign, journal, changes } = game
    const recap = draftRecap(GAME, playedNight(GAME, campaign, journal, journal.length, journal.length))
    const split = linker(namesIn(campaign))
    for (const text of [recap, ...Object.values(campaign.notes).map(({ text }) => text)])
      wordsOf(readMarkdown(text.slice(0, 20_000))).forEach(split)
    journalMarkdown(campaign, journal)

    const { keeper, store } = await new Computer().start()
    const { mark } = (await keeper.createCampaign(game.start)).ledger
    for (const [at, change] of changes.entries())
      expect(await keeper.commit({ ...change, ...(at === 0 && { after: mark }) })).toBe('saved')
    await keeper.flush()
    await store.compact(campaign.id)
    const [copy] = await keeper.importFile((await keeper.exportBackup(campaign.id)).file)
    for (const id of [campaign.id, copy]) {
      const { ledger } = await keeper.openCampaign(id)
      expect({ ...ledger.campaign, id: campaign.id, name: campaign.name }).toEqual(asJson(campaign))
      expect(await keeper.readEntries(id, 0, Infinity)).toEqual(asJson(journal))
    }
  })
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 1), endOnFailure: true })
}, 120_000)

test.each(LONG.map((text) => [text.slice(0, 8), text]))('Markdown of %j… is shallow and small', (_, text) => {
  const parts = readMarkdown(text)
  expect(depthOf(parts)).toBeLessThanOrEqual(64)
  expect(sizeOf(parts)).toBeLessThan(text.length * 2)
})

test('Markdown that is too intricate is shown as it was typed, with no word dropped', () => {
  for (const text of [LONG[0], LONG[1], LONG[2], LONG[5]]) expect(wordsOf(readMarkdown(text))).toEqual([text])
  expect(depthOf(readMarkdown('> - 1. - ***deep***'))).toBe(9)
})
