import { readFileSync } from 'node:fs'
import { MIGRATIONS } from '@shared/backup/chain'
import { readBackup } from '@shared/backup/read'
import { FORMAT } from '@shared/backup/version'
import { describe, expect, test } from 'vitest'
import { schemas } from '../../../scripts/schemas'
import { backupText, times } from '../../support/campaigns'
import { frozen, imported, stepTo, wordsOf } from '../../support/frozen'
import { seededRoller } from '../../support/game'

test('the published JSON Schema is current; `npm run schema` writes it', () => {
  for (const { file, schema } of schemas()) expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(schema)
})

test('a step leads to each format after the first', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT - 1)
})

describe.each(times(FORMAT, (index) => index + 1))('the frozen backup of format %i', (format) => {
  const backup = frozen(format)
  const [{ cursor, entries }] = backup.campaigns

  test('keeps every word, and imports again once exported', () => {
    const { campaign, journal } = imported(backup)
    expect(campaign.name).toBe('Every feature: “Éowyn’s” 🜂')
    expect(wordsOf(journal)).toEqual(wordsOf(entries))
    const archive = { campaign, cursor, entries: journal }
    expect(readBackup(backupText(archive))).toEqual([archive])
  })

  test('undoes to its start and redoes to its end', () => {
    const game = imported(backup)
    const { campaign, journal } = imported(backup)
    expect(stepTo(game, 0).campaign).toMatchObject({
      name: 'Ashen Coast',
      day: 11,
      characters: { corvin: { ap: 47 } },
    })
    expect(stepTo(game, cursor).campaign).toEqual(campaign)
    expect(game.journal).toEqual(journal)
    expect(game.redo().text).toBe('Undone, and waiting to be redone')
  })

  test('can have its first entry voided, which runs every other again with the dice that it had', () => {
    const game = imported(backup)
    game.amend(0, { command: null }, seededRoller(1))
    expect(game.campaign.name).toBe('Ashen Coast')
    const facesOf = (journal) => journal.slice(0, 35).map(({ rolls }) => rolls.map(({ faces }) => faces))
    expect(facesOf(game.journal)).toEqual(facesOf(entries))
    expect(game.journal.filter(({ voided }) => /no longer has|out of range/.test(voided))).toEqual([])
    expect(game.undo().campaign).toEqual(imported(backup).campaign)
    expect(game.journal.slice(0, cursor)).toEqual(imported(backup).journal.slice(0, cursor))
  })
})
