import { readFileSync } from 'node:fs'
import { isNarrated } from '@shared/base/effects/measures'
import { GAME } from '@shared/game'
import { playerCards } from '@shared/players/cards'
import { columnsOf } from '@shared/world/columns'
import { describe, expect, test } from 'vitest'
import { Table } from '../../support/fight'
import { frozen, imported } from '../../support/frozen'
import { played } from '../../support/running'

/** An evening on each fixture, as Residuum played it before it had games, stats, attacks or conditions that act. */
const BEFORE = JSON.parse(
  readFileSync(new URL('../../fixtures/played-before-games.json', import.meta.url), 'utf8'),
)

function opened(format) {
  const grip = { damage: '1d6', condition: 'paralysed', duration: '2 rounds', onSave: 'halves' }
  return imported(frozen(format))
    .do({ type: 'saveSpell', id: 'dart', spell: { name: 'Dart', cost: 1, damage: '2d6', defence: 'dodge' } })
    .do({ type: 'saveSpell', id: 'grip', spell: { name: 'Grip', level: 2, cost: 2, ...grip } })
}

test.each(['Con', 'Del', 'Ear', 'Sta', 'Tem', 'Reg'])(
  '“%s” still names someone, though a verb begins so',
  (start) => {
    const table = new Table().say('add Mira hp 9').say(`add ${start}ius hp 9`)
    expect(table.read(`mira ${start} wound 1`).characterIds).toHaveLength(2)
  },
)

test('new damage with a type is rolled with no game chosen', () => {
  const table = new Table().say('add Mira hp 9').say('add Bo hp 9')
  table.spell('Blaze', { damage: '2d6 fire', defence: 'none' }, 'mira')
  expect(table.say('mira blaze at bo', 1, 2).gauges('bo').HP).toBe(6)
})

function withDamage(damage: string) {
  const backup = frozen(3)
  const [archive] = backup.campaigns
  const [spell] = Object.values(archive.campaign.spells)
  spell.damage = damage
  const game = imported({ ...backup, campaigns: [{ campaign: archive.campaign, cursor: 0, entries: [] }] })
  return { game, damage: () => game.campaign.spells[spell.id].damage }
}

test.each(['8d6 fire', '1D6 Cold per level', '10 points of holy damage', '2d6 M.D. fire'])(
  '“%s”, which format 3 left to the GM, is still left until a game is chosen',
  (written) => {
    const { game, damage } = withDamage(written)
    expect(isNarrated('damage', damage())).toBe(true)
    game.do({ type: 'chooseGame', game: 'other' })
    expect([damage(), isNarrated('damage', damage())]).toEqual([written, false])
    game.undo()
    expect(isNarrated('damage', damage())).toBe(true)
  },
)

test.each([
  '8d6',
  '8d6 fire damage',
  '8d6 (fire)',
  '4 points of damage',
  '1d6 per level of caster damage',
  'Fire',
  '2d6 M.D.',
])('“%s” comes from format 3 as it is', (written) => expect(withDamage(written).damage()).toBe(written))

describe.each([1, 2, 3])('a campaign of format %i', (format) => {
  const lines = BEFORE[format].map((step) => step.split(' → ')[0])

  test('plays exactly as before', () => {
    expect(played(opened(format), lines)).toEqual(BEFORE[format])
  })

  test.each(['palladium', 'd20'])('plays otherwise once its game is %s', (game) => {
    expect(played(opened(format).do({ type: 'chooseGame', game }), lines)).not.toEqual(BEFORE[format])
  })

  test('shows nothing of stats, attacks or conditions that act', () => {
    const game = opened(format)
    played(game, lines)
    const { campaign } = game
    expect([campaign.statNames, campaign.conditionRules]).toEqual([[], []])
    const columns = columnsOf(GAME, campaign, 'characters').map(({ id }) => id)
    expect(columns.filter((id) => id.startsWith('stat-'))).toEqual([])
    const shown = JSON.stringify([
      playerCards(GAME, campaign),
      game.journal.slice(-lines.length).map(({ title, lines }) => [title, lines.map(({ text }) => text)]),
    ])
    expect(shown).not.toMatch(/\bStats\b|\bAttacks\b|parry|temporary|death save|concentrat|advantage/i)
  })
})
