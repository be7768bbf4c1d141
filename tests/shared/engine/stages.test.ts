import { expect, test } from 'vitest'
import { Table } from '../../support/fight'
import { Game } from '../../support/game'

const adjust = (ap) => ({ type: 'adjust', holderId: 'corvin', values: { ap } })

test.each([
  [0, 49, 'Corvin is now hooked.'],
  [74, 49, 'Corvin goes back from compelled to hooked.'],
  [100, 80, 'Corvin goes back from dying to restraint.'],
  [74, 0, 'Corvin is clean.'],
])('from %i AP to %i: %s', (from, to, words) => {
  expect(Game.sample().do(adjust(from)).do(adjust(to)).text).toContain(words)
})

test('the downtime report gives the change in AP once, and the stage in the words of the way that it went', () => {
  const { campaign } = Game.sample().do(adjust(50)).do({ type: 'downtime', days: 14 })
  const { figures, lines } = campaign.downtimeReport.characters.find(({ id }) => id === 'corvin')
  expect(figures).toContainEqual({ label: 'AP', from: 50, to: 49 })
  expect(lines[0]).toBe('Corvin goes back from compelled to hooked. Recovery would take 147 clean days.')
})

test('a scene is cleared away with the last of its NPCs', () => {
  const table = new Table(Game.sample().campaign).do({ type: 'stageScene', sceneId: 'low-tide' })
  const isStaged = () => table.campaign.scenes['low-tide'].staged
  table.do({ type: 'dismiss', characterIds: ['tidepriest'] })
  expect(isStaged()).toBe(true)
  expect(table.say('dismiss all').text).toContain('is cleared away too')
  expect([isStaged(), table.campaign.pins]).toEqual([false, table.start.pins])
})

test('deleting the last NPC of a scene clears it away, and takes down its pins', () => {
  const table = new Table(Game.sample().campaign).do({ type: 'stageScene', sceneId: 'low-tide' })
  const { npcIds } = table.campaign.scenes['low-tide']
  const staged = npcIds.map((characterId) => {
    table.do({ type: 'removeCharacter', characterId })
    return table.campaign.scenes['low-tide'].staged
  })
  expect(staged).toEqual([...npcIds.slice(1).map(() => true), false])
  expect(table.text).toContain('is cleared away too')
  expect(table.campaign.pins).toEqual(table.start.pins)
})
