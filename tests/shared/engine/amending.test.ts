import { isSame } from '@shared/engine/patches'
import { DAY } from '@shared/engine/time'
import { GAME } from '@shared/game'
import { fightersOf } from '@shared/base/fight/order'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { aimed } from '../../support/aim'
import { anyStep, ofType, unlessRefused } from '../../support/commands'
import { hall, Table } from '../../support/fight'
import { Game, seededRoller } from '../../support/game'
import { addingPack, withPacks } from '../../support/packs'

const momentOf = ({ time, day, fight }) => ({ time, day, round: fight?.round, turn: fight?.turn })

describe('a hit in round 2 that is amended in round 4', () => {
  function fought() {
    const table = hall().say('fight').say('next vask').say('rook wound 5')
    const hit = table.ledger.cursor - 1
    table.say('next rook').say('vask wound 7').say('next vask').say('next rook').say('next mira')
    return { table, hit }
  }

  test('so that someone falls leaves the round, the turn and the clock, and names what they did since', () => {
    const { table, hit } = fought()
    for (let turn = 0; turn < 2; turn++) table.say('next')
    const moment = momentOf(table.campaign)
    table.amend(hit, { command: table.read('rook wound 50') })
    expect(momentOf(table.campaign)).toEqual(moment)
    expect(table.text).toContain(
      'Rook is down by then, but this stands: “Rook is up”, “Vask takes 7 damage”, “Rook is up”, “Rook is up”.',
    )
    expect([table.say('next').up, table.campaign.fight.round]).toEqual(['Vask', 5])
  })

  test('so that the one who is up never joined gives the turn to the next, in the same round', () => {
    const table = hall().say('fight').say('add @Imp', 13)
    const joined = table.ledger.cursor - 1
    table.say('next imp').say('next imp')
    const { time } = table.campaign
    table.amend(joined, { command: null })
    expect([table.up, table.campaign.fight.round, table.campaign.time]).toEqual(['Cultist', 2, time])
    expect(table.say('next').up).toBe('Rook')
  })
})

test('time that stopped for a reminder still stops there once the reminder is voided', () => {
  const table = hall().say('remind 2h torch')
  const reminder = table.ledger.cursor - 1
  const { time } = table.say('+40d').campaign
  expect(table.amend(reminder, { command: null }).campaign.time).toBe(time)
})

test('a downtime keeps its length when an amendment brings its stop sooner', () => {
  const game = Game.sample().do({ type: 'adjust', holderId: 'dara', values: { ap: 1 } })
  const { day } = game.do({ type: 'downtime', days: 60 }).campaign
  game.amend(0, { command: { type: 'adjust', holderId: 'dara', values: { ap: 45 } } })
  expect(game.campaign.day).toBe(day)
  expect(game.party.dara.ap).toBeGreaterThan(75)
})

describe('time that stopped short and then went on', () => {
  const stopping = () => hall().say('remind 10d rent')

  test.each([10, 15, 60])('lasts the %i days to which it is amended', (count) => {
    const table = stopping().say('+40d').do({ type: 'goOn' })
    expect(table.amend(table.ledger.cursor - 2, { command: { type: 'days', count } }).campaign.day).toBe(
      1 + count,
    )
  })

  test.each([10, 15, 60])('in a downtime lasts the %i days to which it is amended', (days) => {
    const table = stopping().do({ type: 'downtime', days: 40 }).do({ type: 'resumeDowntime' })
    const { campaign } = table.amend(table.ledger.cursor - 2, { command: { type: 'downtime', days } })
    expect(campaign).toMatchObject({ day: 1 + days, downtime: null })
  })
})

test('a fight keeps its round and turn when the night before it is voided, though someone now falls in it', () => {
  const table = hall().say('rook wound 15').do({ type: 'night', refill: true })
  const night = table.ledger.cursor - 1
  table.say('fight').say('rook wound 10')
  for (let turn = 0; turn < 9; turn++) table.say('next')
  const { time, day, ...moment } = momentOf(table.campaign)
  table.amend(night, { command: null })
  expect(table.text).toContain('Rook is down by then')
  expect(momentOf(table.campaign)).toEqual({ ...moment, time: time - DAY, day: day - 1 })
})

test('initiative that is put right changes who is up, since that entry gave the turn', () => {
  const table = new Table().say('add Mira').say('add Rook').say('fight', 15, 10)
  const [first, second] = table.journal[2].rolls
  expect(table.amend(2, { rolls: [{ ...first, faces: [5] }, second] }).up).toBe('Rook')
})

/** The length of a round, the hour of dawn and the day on which a downtime will end are parts of the clock. */
const clockOf = (one) => [
  momentOf(one),
  one.rulings.roundSeconds,
  one.rulings.dayStartHour,
  one.downtime?.untilDay,
]

/** The faces of each die that the entry names in its own way: by its purpose, and by its label. */
function facesByName({ rolls }) {
  const faces = {}
  for (const { purpose, label, sides, faces: thrown } of rolls)
    for (const name of [purpose, label]) (faces[`${name} d${sides}`] ??= []).push(thrown)
  return Object.fromEntries(
    Object.entries(faces).flatMap(([name, all]) => (all.length === 1 ? [[name, all[0]]] : [])),
  )
}

test('an amendment that does not itself move them leaves the round, the turn and the clock, and each die its purpose', () => {
  const opening = Game.sample()
  for (const pack of ['Rising surge', 'Corruption']) opening.do(addingPack(opening.campaign, pack))
  const start = opening.do({ type: 'startFight' }, seededRoller(1)).campaign
  const play = fc.oneof(
    { weight: 4, arbitrary: anyStep },
    { weight: 3, arbitrary: fc.constant({ type: 'nextTurn' }) },
    ...['wound', 'startFight'].map(ofType),
  )
  const anyCorrection = fc.tuple(fc.nat(), fc.boolean(), fc.nat())
  let checked = 0
  fc.assert(
    fc.property(
      fc.array(play, { minLength: 40, maxLength: 40 }),
      fc.array(anyCorrection, { minLength: 5, maxLength: 5 }),
      fc.nat(),
      (steps, corrections, seed) => {
        const [game, dice] = [new Game(start), seededRoller(seed)]
        const states = [start]
        for (const step of steps)
          unlessRefused(() => states.push(game.do(aimed(step, game.campaign), dice).campaign))
        const [present, journal] = [game.campaign, [...game.journal]]

        for (const [pick, voids, turn] of corrections) {
          const seq = pick % journal.length
          const { type } = journal[seq].command
          const [before, after] = states.slice(seq)
          const [other] = fc.sample(ofType(type), { numRuns: 1, seed: turn })
          const command = voids ? null : aimed(other, before)
          const instead = new Game(before)
          let refused = Boolean(command)
          if (command) unlessRefused(() => (refused = !instead.do(command, dice)))
          const moves = [after, instead.campaign].some((one) => !isSame(clockOf(one), clockOf(before)))
          if (refused || moves || GAME.commands[type].bulky) continue

          game.amend(seq, { command }, dice)
          const { turn: up, ...moment } = momentOf(present)
          expect(momentOf(game.campaign)).toMatchObject(moment)
          if (up && fightersOf(GAME, game.campaign).some(({ id }) => id === up.rowId))
            expect(game.campaign.fight.turn).toEqual(up)
          for (const entry of journal.slice(seq + 1)) {
            const was = facesByName(entry)
            for (const [name, faces] of Object.entries(facesByName(game.journal[entry.seq])))
              if (was[name])
                expect(faces.slice(0, was[name].length), name).toEqual(was[name].slice(0, faces.length))
          }
          expect(game.undo().campaign).toEqual(present)
          checked++
        }
      },
    ),
    { numRuns: 40, endOnFailure: true },
  )
  expect(checked).toBeGreaterThan(50)
})

describe('the dice of a long passage', () => {
  function doomed(rules, npcs) {
    const table = withPacks({
      tracks: [{ name: 'Doom', for: 'everyone' }],
      rules: Array(rules).fill({ when: 'dawn', if: '1d20 = 20', do: 'Doom + 1' }),
    })
    return table.say(`add @Imp x${npcs}`).say('note A slip')
  }

  test('take a few bytes each, and an amendment gives each back to its purpose', () => {
    const table = doomed(2, 8).say('+730d', seededRoller(1))
    const { rolls } = table.journal.at(-1)
    const dice = rolls.flatMap(({ faces }) => faces).length
    expect(dice).toBe(2 * 10 * 730)
    expect(JSON.stringify(rolls).length / dice).toBeLessThan(5)
    const { campaign } = table
    expect(table.amend(table.ledger.cursor - 2, { command: null }).campaign).toEqual(campaign)
    expect(table.journal.at(-2).rolls).toEqual(rolls)
  })

  test('are refused past a million, and nothing is recorded', () => {
    const table = withPacks({
      tracks: [{ name: 'Doom', for: 'everyone' }],
      rules: [{ when: 'dawn', if: '1000d6 = 1000', do: 'Doom + 1' }],
    })
    expect(() => table.say('+501d', seededRoller(1))).toThrow('over 1,000,000 dice')
    expect(table.say('+500d', seededRoller(1)).campaign.day).toBe(501)
  })

  test('are refused before any is thrown, when the days are sure to need too many', () => {
    const noDice = () => expect.unreachable('A die was thrown.')
    expect(() => doomed(21, 50).say('+3650d', noDice)).toThrow('over 1,000,000 dice')
    const pack = {
      tracks: [{ name: 'Doom', for: 'everyone' }],
      rules: [{ when: 'dawn', do: 'Doom = 1000d6' }],
    }
    expect(() => withPacks(pack).say('+501d', noDice)).toThrow('over 1,000,000 dice')
  })

  test('are refused as they fall, when only play can tell how many there are', () => {
    const table = withPacks({
      tracks: [{ name: 'Doom', for: 'everyone' }],
      rules: [{ when: 'dawn', if: 'day > 1', do: 'Doom = 1000d6' }],
    })
    expect(() => table.say('+501d', seededRoller(1))).toThrow('over 1,000,000 dice')
  })

  test('are not refused for days that a rule’s own reminder keeps from passing', () => {
    const table = withPacks({
      tracks: [{ name: 'Doom', for: 'everyone' }],
      rules: [{ when: 'dawn', if: '1000d6 > Doom', do: 'remind 1h Look up' }],
    })
    expect(table.say('+3650d', seededRoller(1)).campaign.day).toBe(2)
  })

  test('are not refused for days that an alarm keeps from passing', () => {
    const table = withPacks({
      tracks: [{ name: 'Doom', for: 'everyone' }],
      rules: [{ when: 'dawn', if: '1000d6 = 1000', do: 'Doom + 1' }],
    })
    const { campaign, journal } = table.say('remind 60d the ship sails').say('+3650d', seededRoller(1))
    expect(campaign.day).toBe(61)
    expect(journal.at(-1).rolls.flatMap(({ faces }) => faces)).toHaveLength(120_000)
  })

  test('are not refused for a burst on the first day', () => {
    const table = withPacks({
      tracks: [{ name: 'Doom', for: 'everyone' }],
      rules: Array(30).fill({ when: 'dawn', if: 'day = 2', do: 'Doom + 1000d6 / 1000' }),
    })
    const { rolls } = table.say('+100d', seededRoller(1)).journal.at(-1)
    expect(rolls.flatMap(({ faces }) => faces)).toHaveLength(60_000)
  })
})
