import { GAME } from '@shared/game'
import { readBackup } from '@shared/backup/read'
import { preview } from '@shared/engine/preview'
import { Refusal } from '@shared/refusal'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { aimed } from '../../support/aim'
import { backupText } from '../../support/campaigns'
import { anyStep, FIELDS } from '../../support/commands'
import { eventful } from '../../support/eventful'
import { Game, seededRoller } from '../../support/game'
import { addingPack } from '../../support/packs'

function outcomeOf(act) {
  try {
    return { value: act() }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { refusal: error.message }
  }
}

const warningsOf = ({ lines }) => lines.filter(({ tone }) => tone === 'warning').map(({ text }) => text)
const hpOf = ({ maxHp, drain, wounds }) => maxHp - drain - wounds
const repeatsIn = (title) => Number(/ ×(\d+)/.exec(title)?.[1] ?? 1)

/** Holds a cast to the figures of its preview. Gives false if the dice stopped it from going through. */
function expectCastAsPromised({ title, prospects, warnings }, entry, before, after) {
  const { command, rolls } = entry
  if (entry.title.includes('misses') && !command.outcome) return false
  const rolled = (purpose) => rolls.some((roll) => roll.purpose === purpose)
  // The extra drain of a spell off the list can bring the faint on sooner, as the preview says.
  if (rolled('offList') && repeatsIn(entry.title) < repeatsIn(title)) {
    expect(warnings.join()).toMatch(/(will|may) faint/)
    return false
  }
  const now = after.characters[command.characterId]
  const was = before.characters[command.characterId] ?? { ...now, load: 0, ap: 0, wounds: 0 }
  // A spell or a rule can hurt or heal the caster, which the preview gives apart from the cost.
  const isHealed = entry.lines.some(({ text }) => text.startsWith(`${now.name} heals`))
  const isTouched = isHealed || now.wounds !== was.wounds
  if (isTouched && repeatsIn(entry.title) !== repeatsIn(title)) return false
  expect(entry.title.replace(/: it .*$/, '')).toBe(title)

  const promised = (pattern) => prospects.map(({ text }) => pattern.exec(text)).find(Boolean)
  const figure = (text) => Number(text.replace('−', '-'))
  expect(now.load - was.load).toBe(Number(promised(/^\+(\d+) SL$/)?.[1] ?? 0))
  const ap = promised(
    title.includes(', with ') ? new RegExp(`^${now.name} AP ${was.ap} → (\\d+)$`) : /^AP \d+ → (\d+)$/,
  )
  expect(now.ap).toBe(ap ? Number(ap[1]) : was.ap)

  const [, cost = '0', unit, under, leaves] =
    promised(/^(\d+)(?: \+ \S+)? (HP|P\.P\.E\.), leaves (under )?(\S+)$/) ?? []
  const strain = rolls.reduce((all, { purpose, faces }) => all + (purpose === 'offList' ? faces[0] : 0), 0)
  // Where HP stop at 0, a wound that fells a caster turns their drain into wounds.
  if (
    isHealed ||
    (after.rulings.atZeroHp === 'deathSaves' && now.wounds === now.maxHp && now.drain === 0 && now.maxHp > 0)
  )
    return false
  expect(now.drain - was.drain).toBe(unit === 'HP' ? Number(cost) + strain : 0)
  const left = unit === 'HP' ? hpOf(now) + now.wounds - was.wounds : now.ppe
  if (unit && (under || rolled('bursts'))) expect(left).toBeLessThanOrEqual(figure(leaves))
  else if (unit) expect(left).toBe(figure(leaves))
  if (warnings.some((text) => text.startsWith(`${now.name} will faint`))) expect(now.wakesAt).not.toBeNull()
  // Wounds between repeats, as from a surge, leave less for the next drain.
  if (rolled('faint') && now.wounds <= was.wounds) expect(warnings.join()).toMatch(/(will|may) faint/)
  return true
}

/** An effect's preview says what is left to the GM among the things that it does, and its entry as a warning. */
function expectAsForeseen({ title, prospects, warnings }, entry) {
  const isProspect = (warning) =>
    prospects.some(({ text }) => text.includes(/\w+ is left to the GM: .*(?=\.$)/.exec(warning)?.[0] ?? '\0'))
  expect(title).toBe(entry.title)
  expect(warnings).toEqual(warningsOf(entry).filter((one) => warnings.includes(one) || !isProspect(one)))
}

function expectImportable({ campaign, journal }) {
  // The newest entry alone, since each earlier one had its turn.
  const entries = [{ ...journal.at(-1), seq: 0 }]
  const [archive] = readBackup(backupText({ campaign, cursor: 1, entries }))
  expect(archive.campaign).toEqual(campaign)
}

test('every command has a generator', () => {
  expect(Object.keys(FIELDS).sort()).toEqual(Object.keys(GAME.commands).sort())
})

test('every command does what its preview says, and leaves a campaign that can be imported', () => {
  const succeeded = new Set()
  let castsChecked = 0
  const steps = fc.array(anyStep, { minLength: 60, maxLength: 60 })
  const starts = fc.constantFrom(Game.sample().campaign, eventful().campaign)
  const play = (start, run, seed) => {
    const [game, roller] = [new Game(start), seededRoller(seed)]
    for (const step of run) {
      const before = game.campaign
      const command = aimed(step, before)
      const foreseen = outcomeOf(() => preview(GAME, before, command))
      let thrown = false
      const done = outcomeOf(() => game.do(command, (request) => ((thrown = true), roller(request))))
      if (foreseen.refusal || !thrown) expect(done.refusal, command.type).toBe(foreseen.refusal)
      // The last check in `run` would hide a command that made something unsound.
      expect(done.refusal ?? '').not.toMatch(/^Nothing was changed/)
      if (done.refusal) continue

      succeeded.add(command.type)
      expectImportable(game)
      const entry = game.journal.at(-1)
      if (command.type === 'cast')
        castsChecked += Number(expectCastAsPromised(foreseen.value, entry, before, game.campaign))
      else if (!thrown) expectAsForeseen(foreseen.value, entry)
    }
    const { campaign, journal: entries } = game
    readBackup(backupText({ campaign, cursor: entries.length, entries }))
  }
  const property = fc.property(starts, steps, fc.nat(), play)
  const unplayed = () => Object.keys(GAME.commands).filter((type) => !succeeded.has(type))
  // A rare command may need more than one round to come up.
  for (let round = 0; round < 4 && unplayed().length > 0; round++) {
    const seed = fc.readConfigureGlobal().seed + 1000 * round
    fc.assert(property, { seed, numRuns: 50, endOnFailure: true, unbiased: true })
  }
  expect(unplayed()).toEqual([])
  expect(castsChecked).toBeGreaterThan(150)
})

test('a preview does not give out the ids that the first entry made', () => {
  const game = new Game()
  const { campaign } = game.do(addingPack(game.campaign, 'Rising surge'))
  expect(preview(GAME, campaign, addingPack(campaign, 'Corruption')).warnings).toEqual([])
})
