import { readBackup } from '@shared/backup/read'
import { GAME } from '@shared/game'
import { Refusal } from '@shared/refusal'
import { playerView } from '@shared/players/view'
import { describe, expect, test } from 'vitest'
import { backupText } from '../../support/campaigns'
import { frozen, imported, stepTo, wordsOf } from '../../support/frozen'
import { seededRoller } from '../../support/game'

/** The frozen backup, after `change` has had its way with the campaign in it. */
function changed(change) {
  const backup = frozen(1)
  change(backup.campaigns[0])
  return backup
}

/** The same with more entries, in place of the undone one. Each is its command and one value that it replaced. */
const playedOn = (...steps) =>
  changed((archive) => {
    for (const [command, [record, field], value] of steps) {
      const patch = (value) => [{ op: 'replace', path: [record, field], value }]
      const seq = archive.cursor++
      const { campaign, entries } = archive
      entries[seq] = {
        ...entries[0],
        seq,
        command,
        patches: patch(value),
        inverse: patch(campaign[record][field]),
      }
      campaign[record][field] = value
    }
  })

const [OLD] = frozen(1).campaigns
const seqOf = (type) => OLD.entries.findIndex(({ command }) => command.type === type)
const shownBy = (game) => playerView(GAME, game.campaign).shown

test('a stopped downtime and the last report keep their numbers', () => {
  const { downtime, reading, downtimeReport } = imported(frozen(1)).campaign
  const { ap, peakAp, hoursStudied } = OLD.campaign.downtime.tallies.lich
  expect(downtime.tallies.lich).toEqual({ start: { ap, hours: hoursStudied }, peak: { ap: peakAp } })
  expect(reading.lich.hours).toBe(12)
  const dara = (report) => report.characters.find(({ id }) => id === 'dara')
  const was = dara(OLD.campaign.downtimeReport)
  expect(dara(downtimeReport).figures).toEqual([{ label: 'AP', from: was.apFrom, to: was.apTo }])
  expect(dara(downtimeReport).lines).toEqual(['Did not study.', `Secret: ${was.lines[1].text}`])
})

test('the players learn nothing of a character whose numbers were withheld', () => {
  const game = stepTo(imported(frozen(1)), seqOf('endDowntime'))
  expect(game.party.dara.ap).toBeGreaterThan(50)
  const dara = playerView(GAME, game.campaign).party.find(({ name }) => name === 'Dara')
  expect(dara.gauges.filter(({ value, stage }) => value || stage)).toEqual([])
})

test('commands that have changed their shape do the same when they are run again', () => {
  for (const type of ['setResidue', 'adjust', 'addTables', 'importSpells']) {
    const game = stepTo(imported(frozen(1)), seqOf(type) + 1)
    const { campaign } = game
    expect(game.amend(seqOf(type), {}).campaign).toEqual(campaign)
  }
})

test('a typed cost gets the unit that its caster paid in', () => {
  const cast = (characterId) => [{ type: 'cast', characterId, level: 1, cost: 4 }, ['players', 'shown'], null]
  const { journal } = imported(playedOn(cast('brann'), cast('ysolde')))
  expect(journal.slice(-2).map(({ command }) => command.unit)).toEqual(['HP', 'P.P.E.'])
})

describe('a result on the players’ screen', () => {
  const title = 'Corvin casts Bind'
  const lines = ['Corvin: +9 SL (27/20), AP 47 → 54', 'Addiction: −54%', 'Save 13']
  const gmLines = [...lines.map((text) => ({ text })), { text: 'The amulet stirs', secret: true }]
  const reveal = [{ type: 'reveal', title, lines: gmLines }, ['players', 'shown'], { title, lines }]
  const exact = (exact) => [{ type: 'showExactAp', exact }, ['players', 'exactAp'], exact]
  const byStage = { title, lines: ['Corvin: +9 SL (27/20)', 'Save 13'] }

  test('gains no secret or exact AP from the upgrade, an undo or an amendment', () => {
    const game = imported(
      playedOn(exact(false), reveal, [{ type: 'clearRevealed' }, ['players', 'shown'], null]),
    )
    expect(shownBy(game.undo())).toEqual(byStage)
    expect(shownBy(game.amend(OLD.cursor, {}))).toEqual(byStage)
  })

  test('shows exact AP only for as long as the players could see it', () => {
    const game = imported(playedOn(reveal, exact(false)))
    expect(shownBy(game)).toEqual(byStage)
    expect(shownBy(game.undo())).toEqual({ title, lines })
    expect(JSON.stringify(shownBy(game.redo().amend(OLD.cursor, {})))).not.toContain('54')
  })
})

describe('a journal that is damaged part-way', () => {
  const DAMAGED = 40
  const nowhere = [{ op: 'replace', path: ['places', 'moon', 'name'], value: 'Moon' }]

  test.each([
    ['a path that leads nowhere', nowhere],
    ['a forbidden path', [{ op: 'add', path: ['__proto__', 'a'], value: 1 }]],
    ['a patch of the id', [{ op: 'replace', path: ['id'], value: 'other' }]],
    ['a state that cannot be migrated', [{ op: 'remove', path: ['players'] }]],
    ['no list of patches', null],
  ])('by %s keeps its state and words, and undoes as far as the damage', (_, inverse) => {
    const game = imported(changed(({ entries }) => (entries[DAMAGED].inverse = inverse)))
    const sound = imported(frozen(1))
    expect(game.campaign).toEqual(sound.campaign)
    expect(wordsOf(game.journal)).toEqual(wordsOf(OLD.entries))
    expect(() => game.amend(DAMAGED - 1, { command: null }, seededRoller(1))).toThrow(/damaged/)
    expect(stepTo(game, DAMAGED + 1).campaign).toEqual(stepTo(sound, DAMAGED + 1).campaign)
    expect(() => game.undo()).toThrow(/damaged/)
    const archive = { campaign: game.campaign, cursor: DAMAGED + 1, entries: game.journal }
    expect(readBackup(backupText(archive))).toEqual([archive])
  })

  test('beyond its cursor keeps the undone entry, which cannot be redone', () => {
    const game = imported(changed(({ entries }) => (entries.at(-1).patches = nowhere)))
    expect(wordsOf(game.journal)).toEqual(wordsOf(OLD.entries))
    expect(() => game.redo()).toThrow(/damaged/)
    expect(stepTo(game, 0).campaign.name).toBe('Ashen Coast')
  })
})

test('a file that only claims to be of format 1 is refused', () => {
  expect(() => imported({ ...frozen(2), format: 1 })).toThrow(Refusal)
  expect(() => imported(changed(({ campaign }) => (campaign.characters.brann.ap = -1)))).toThrow(/brann\.ap/)
})
