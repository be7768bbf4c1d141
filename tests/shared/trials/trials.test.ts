import { tracksOf, valueOf } from '@shared/engine/tracks'
import { GAME } from '@shared/game'
import { dueList } from '@shared/views/due'
import { forecast } from '@shared/views/forecast'
import { activitiesOf, commandFor } from '@shared/trials/activities'
import { seededDice } from '@shared/trials/dice'
import { downtimeTrial } from '@shared/trials/downtime'
import { routineTrial } from '@shared/trials/routine'
import { withStandIn } from '@shared/trials/stand-in'
import { marginText, runsOf } from '@shared/trials/trial'
import { inPlay } from '@shared/world/find'
import fc from 'fast-check'
import { freeze } from 'immer'
import { describe, expect, test } from 'vitest'
import { times } from '../../support/campaigns'
import { anyGame } from '../../support/commands'
import { Game, seededRoller } from '../../support/game'
import { addingPack, SURGE } from '../../support/packs'
import { goal, start, wizard } from '../../support/research'
import { chancesOf, courseOf, reportOf, routineOf, stageOf, tried } from '../../support/trials'

const linesOf = ({ findings }) => findings.flatMap(({ lines }) => lines.map(({ text }) => text))
const NOVICE = { level: 2, iq: 10, me: 10, principles: 0 }
const magician = (sheet = {}) => new Game().add('mage', { casting: 'fatigue', int: 10, maxHp: 100, ...sheet })

describe('the chances of a downtime', () => {
  const amulet = { ...GAME.blank('items'), name: 'Amulet', ownerId: 'mage', alwaysOn: true, secret: true }
  const wearer = () =>
    wizard(NOVICE)
      .do({ type: 'saveItem', id: 'amulet', item: amulet })
      .do({ type: 'switchItem', itemId: 'amulet', active: true })
      .do(start(goal(1)))

  test('a wearer of the amulet who researches at 22% is 78% likely to be dying by day 26', () => {
    const game = wearer()
    expect(game.text).toContain('at 22%')
    const { traps, chancy } = forecast(GAME, game.campaign, { days: 30, rows: [] })
    expect(traps.filter(({ tone }) => tone === 'danger')).toEqual([])
    expect(chancy).toBe(true)

    const report = chancesOf(game, 30)
    expect(report.findings[0].lines[0]).toEqual({ tone: 'danger', text: '78%: dying by day 26 (AP 100+)' })
    expect(linesOf(report)).toContain('22%: learns Ember by day 8')
    expect(marginText(report)).toBe(
      '1,000 runs. Each chance is within 3.1 points of the truth, 19 times in 20.',
    )
  })

  test('that is the day on which she dies when the miss is played out', () => {
    const game = wearer()
      .do({ type: 'downtime', days: 30 })
      .do({ type: 'researchRoll', projectId: 'work' }, 23)
    while (game.party.mage.ap < 100) game.do({ type: 'resumeDowntime' })
    expect(game.campaign.day).toBe(26)
  })

  test('each further roll adds to the chance of learning', () => {
    const report = chancesOf(wizard(NOVICE).do(start(goal(1))), 45)
    const [, later] = /^22%: learns Ember by day 8; (\d+)% by day \d+$/.exec(linesOf(report).at(-1))
    expect(Math.abs(later - 100 * (1 - 0.78 ** 2))).toBeLessThan(report.margin)
  })

  test('a plan with no dice in it needs no trial', () => {
    expect(forecast(GAME, Game.sample().campaign, { days: 90, rows: [] }).chancy).toBe(false)
    expect(chancesOf(Game.sample(), 90)).toMatchObject({ runs: 1, certain: true, findings: [] })
  })
})

describe('a routine', () => {
  test('with no dice is played once, and is certain', () => {
    const report = tried(wizard({ level: 1 }), routineOf('mage'))
    expect(report).toMatchObject({ runs: 1, finished: true, certain: true, margin: 0 })
    // Nine Spell Levels a day are four over the allowance.
    expect(courseOf(report, 'AP').bands).toEqual(times(31, (day) => Array(5).fill(4 * day)))
    expect(stageOf(report, 'AP', 'dying').byDay).toEqual(times(31, (day) => (day < 25 ? 0 : 100)))
  })

  test('agrees with the exact odds of a magician’s addiction', () => {
    const game = magician({ level: 1 })
    const hit = times(20, (face) => magician().do({ type: 'cast', characterId: 'mage', level: 3 }, face + 1))
      .map(({ party }) => party.mage.load / 3)
      .reduce((sum, one) => sum + one / 20, 0)
    expect(hit).toBeGreaterThan(0.2)
    expect(hit).toBeLessThan(0.8)
    // Two spells in a day bring 1 AP, and three bring 4. Whoever casts at all has no clean day.
    const gains = { 0: (1 - hit) ** 3 + 3 * hit * (1 - hit) ** 2, 1: 3 * hit ** 2 * (1 - hit), 4: hit ** 3 }
    let chances = [1]
    const exact = times(60, () => {
      chances = times(chances.length + 4, (ap) =>
        Object.entries(gains).reduce((sum, [gain, chance]) => sum + (chances[ap - gain] ?? 0) * chance, 0),
      )
      return chances
    })

    const report = tried(game, routineOf('mage', { days: 60 }), 1, 400)
    const reaching = (ap, day) => 100 * exact[day - 1].slice(ap).reduce((sum, one) => sum + one, 0)
    for (const [name, ap] of Object.entries({ hooked: 1, compelled: 50, restraint: 75 })) {
      const { byDay } = stageOf(report, 'AP', name)
      const gaps = times(60, (index) => Math.abs(byDay[index + 1] - reaching(ap, index + 1)))
      expect(Math.max(...gaps)).toBeLessThan(report.margin)
    }
    expect(reaching(50, 60)).toBeGreaterThan(20)
    const band = courseOf(report, 'AP').bands[60]
    ;[5, 25, 50, 75, 95].forEach((share, index) => {
      expect(100 - reaching(band[index], 60)).toBeLessThan(share + report.margin)
      expect(100 - reaching(band[index] + 1, 60)).toBeGreaterThan(share - report.margin)
    })
  })

  test('skips the casts that cannot be paid for', () => {
    const command = { type: 'cast', characterId: 'mage', level: 1, cost: 40 }
    const report = tried(wizard(), routineOf('mage', { steps: [{ command, times: 4 }] }))
    expect(report.findings.skipped).toBe(50)
    expect(courseOf(report, 'P.P.E.').bands[30][2]).toBe(10)
  })

  test('leaves days off, on which the character recovers', () => {
    const report = tried(wizard({ level: 1 }), routineOf('mage', { days: 8, every: 7 }))
    expect(courseOf(report, 'AP').bands.map((band) => band[2])).toEqual([0, 4, 4, 4, 4, 3, 3, 3, 6])
  })

  test('gives the chance of falling to a stage', () => {
    const report = tried(wizard({}, { ap: 1 }), routineOf('mage', { days: 4, steps: [] }))
    expect(stageOf(report, 'AP', 'clean')).toMatchObject({ range: '0 or less', byDay: [0, 0, 0, 100, 100] })
  })

  test('follows the character’s place, and nobody else', () => {
    const command = { type: 'cast', characterId: 'ysolde', spellId: 'bind' }
    const { findings } = tried(Game.sample(), routineOf('ysolde', { steps: [{ command, times: 1 }] }))
    const { placeId } = Game.sample().party.ysolde
    expect(new Set(findings.courses.map(({ key }) => key.split(' ')[0]))).toEqual(
      new Set(['ysolde', placeId]),
    )
    expect(findings.courses.find(({ key }) => key === `${placeId} residue`).still).toBe(false)
  })

  test('a run is what the same commands and dice do in real play', () => {
    const alone = Object.keys(Game.sample().party).filter((id) => !['brann', 'ysolde'].includes(id))
    const packs = fc.subarray([SURGE, 'Corruption', 'Defiling', 'Miscasts', 'Spell slots', 'Burning vigour'])
    const cases = [
      fc.constantFrom('brann', 'ysolde'),
      fc.constantFrom('camp', 'crypt'),
      packs,
      fc.nat(),
      fc.nat(),
    ]
    fc.assert(
      fc.property(...cases, (id, placeId, packs, pick, seed) => {
        const game = Game.sample().rule('weeklyReminder', 'on')
        for (const characterId of [...alone, id === 'brann' ? 'ysolde' : 'brann'])
          game.do({ type: 'removeCharacter', characterId })
        for (const other of Object.keys(game.campaign.places))
          if (other !== placeId) game.do({ type: 'removePlace', placeId: other })
        game.do({ type: 'move', characterIds: [id], placeId })
        for (const pack of packs) game.do(addingPack(game.campaign, pack))
        game.do({ type: 'editCharacter', characterId: id, sheet: { maxHp: 500 } })
        const activities = activitiesOf(GAME, game.campaign, game.party[id])
        const command = commandFor(activities[pick % activities.length], { numbers: { level: 4 } })
        const trial = routineTrial(
          GAME,
          game.campaign,
          routineOf(id, { days: 9, steps: [{ command, times: 1 }] }),
        )
        trial.play(seededRoller(seed))

        const roller = seededRoller(seed)
        function play(given) {
          game.do(given, roller)
          for (const { actions } of dueList(GAME, game.campaign)) {
            const owed = actions.find(
              ({ label, command }) => label === 'Roll' || (command?.echoIds && command.waive),
            )
            if (owed) game.do(owed.command, roller)
          }
        }
        const { courses } = trial.findings(1)
        for (let day = 1; day <= 9; day++) {
          play(command)
          for (const holder of [game.party[id], game.campaign.places[placeId]])
            for (const track of tracksOf(GAME, game.campaign, holder))
              expect(courses.find(({ key }) => key === `${holder.id} ${track.id}`).bands[day][2]).toBe(
                valueOf(game.campaign, track, holder),
              )
          play({ type: 'night', refill: true })
        }
      }),
      { numRuns: 25 },
    )
  })

  test('an empty campaign is lent a caster', () => {
    const campaign = withStandIn(GAME, new Game().campaign)
    expect(courseOf(tried({ campaign }, routineOf(inPlay(campaign)[0].id)), 'Load').bands[1][2]).toBe(9)
  })
})

describe('any trial', () => {
  test('runs on any campaign, and leaves it as it was', () => {
    fc.assert(
      fc.property(anyGame, fc.nat(), (game, pick) => {
        const campaign = freeze(withStandIn(GAME, game.campaign), true)
        const character = inPlay(campaign)[pick % inPlay(campaign).length]
        const steps = activitiesOf(GAME, campaign, character).map((activity) => ({
          command: commandFor(activity, { numbers: {} }),
          times: 2,
        }))
        const { findings } = tried({ campaign }, routineOf(character.id, { days: 9, steps }), 1, 3)
        for (const { bands } of findings.courses)
          expect(bands.flat().filter(Number.isInteger)).toHaveLength(50)
        expect(reportOf(downtimeTrial(GAME, campaign, { days: 40, rows: [] }), 1, 3).finished).toBe(true)
      }),
      { numRuns: 40 },
    )
  })

  test('fills in with a margin that narrows, and is the same each time', () => {
    const margins = []
    const routine = routineOf('mage', { days: 2 })
    for (const { report } of runsOf(routineTrial(GAME, magician().campaign, routine), 1, 100))
      margins.push(report().margin)
    expect([margins[3], margins[99]]).toEqual([49, 9.8])
    expect(tried(magician(), routine)).toEqual(tried(magician(), routine))
    expect(tried(magician(), routine, 2)).not.toEqual(tried(magician(), routine))
  })

  test('has dice that are even between runs, and unrelated within one', () => {
    const diceOf = seededDice(7, 3600)
    const runs = times(3600, (run) => diceOf(run)({ purpose: 'a', count: 8, sides: 6 }).faces)
    const counts = (keyOf, size) => times(size, (key) => runs.filter((faces) => keyOf(faces) === key).length)
    expect(counts(([first]) => first - 1, 6)).toEqual(Array(6).fill(600))
    for (let die = 0; die < 7; die++) {
      const pairs = counts((faces) => 6 * faces[die] + faces[die + 1] - 7, 36)
      // Fair dice pass this chi-squared bound 999 times in 1,000.
      expect(pairs.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(66.6)
    }
  })
})
