import { withInitialValues } from '@shared/engine/initial-values'
import { GAME } from '@shared/game'
import { provenanceOf } from '@shared/rules/research/rulings'
import { paysDouble } from '@shared/rules/research/price'
import { projectStatus, rollDay, spentOn } from '@shared/rules/research/project'
import { researchStatus } from '@shared/rules/research/row'
import { projectChance } from '@shared/rules/research/chance'
import { dueList } from '@shared/views/due'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Game } from '../../../support/game'
import { goal, spell, start, wizard } from '../../../support/research'

const projectId = 'work'
const roll = { type: 'researchRoll', projectId }
const days = (count) => ({ type: 'days', count })
const work = (game) => game.campaign.projects.work
const status = (game) => projectStatus(game.campaign, work(game))
const rollsDue = (game) =>
  dueList(GAME, game.campaign).filter(({ key, actions }) => key === 'research work' && actions.length)
const necromancy = { discipline: 'Necromancy' }

describe('study', () => {
  test('accrues as days pass, grows the library bonus and ends in a roll that falls due', () => {
    const game = wizard()
      .do(start(goal(4), { libraryRate: 1 }))
      .do(days(3))
    expect([work(game).hours, projectChance(game.campaign, work(game)).value]).toEqual([21, 40])
    expect(researchStatus(game.campaign, 'mage')).toBe('studying, roll in 25 days')
    expect(rollsDue(game.do(days(24)))).toEqual([])
    expect(rollsDue(game.do(days(1)))[0].title).toBe('mage rolls for Ember, at 44%')
    expect(work(game.do(days(50))).hours).toBe(196)
  })

  test('is load, with one cast on the last day', () => {
    const game = wizard({ level: 1 })
      .do(start(goal(1)))
      .do(days(6))
    expect(game.party.mage.ap).toBe(12)
    expect(game.do(days(1)).party.mage.ap).toBe(15)
    expect(game.do(days(3)).party.mage.ap).toBe(14)
  })

  test('the last cast counts P.P.E. where spells do', () => {
    const game = wizard({ level: 2 })
      .rule('ppeLoad', 'spent')
      .do(start(goal(1)))
      .do(days(7))
    expect(game.party.mage.ap).toBe(7)
  })

  test('counts hours entered by hand once', () => {
    const game = wizard({ level: 1 })
      .do(start(goal(1)))
      .do({ type: 'study', characterId: 'mage', hours: 3 })
    expect([work(game).hours, game.party.mage.load]).toEqual([3, 3])
    game.do({ type: 'night' })
    expect([work(game).hours, game.party.mage.ap]).toEqual([7, 2])
  })

  test('can be finished by hand', () => {
    const game = wizard()
      .do(start(goal(1)))
      .do(days(6))
      .do({ type: 'study', characterId: 'mage', hours: 7 })
    expect([game.party.mage.load, status(game)]).toEqual([8, 'research roll due'])
  })

  test('earns only the hours left of a late first day', () => {
    const game = wizard()
      .do({ type: 'wait', minutes: 14 * 60 })
      .do(start(goal(1)))
    expect(work(game.do({ type: 'night' })).hours).toBe(2)
  })

  test('stops for a pause, another project or retirement', () => {
    const game = wizard()
      .do(start(goal(4)))
      .do({ type: 'pauseProject', projectId, paused: true })
      .do(days(2))
    expect(work(game).hours).toBe(0)
    game.do({ type: 'pauseProject', projectId, paused: false }).do(days(1))
    game.do(start(goal(2, { name: 'Fog' }), {}, { id: 'other' })).do(days(2))
    game.do({ type: 'retire', characterId: 'mage', retired: true }).do(days(2))
    expect([work(game).hours, game.campaign.projects.other.hours]).toEqual([7, 14])
    expect(dueList(GAME, game.campaign)).toEqual([])
  })

  test('the roll falls due on the day that was promised', () => {
    const upTo = (max) => fc.integer({ min: 1, max })
    const firstRoll = fc.constantFrom('done', 'monthEnd')
    fc.assert(
      fc.property(
        upTo(3),
        upTo(12),
        upTo(1439),
        upTo(6),
        firstRoll,
        (level, hoursPerDay, minutes, hours, reading) => {
          const game = wizard().rule('firstRoll', reading).do({ type: 'wait', minutes })
          game.do(start(goal(level), {}, { hoursPerDay })).do({ type: 'study', characterId: 'mage', hours })
          const wait = rollDay(game.campaign, work(game)) - game.campaign.day
          expect(rollsDue(game.do(days(wait - 1)))).toHaveLength(0)
          expect(rollsDue(game.do({ type: 'night' }))).toHaveLength(1)
        },
      ),
      { numRuns: 50 },
    )
  })

  test('firstRoll: the month’s end delays the roll but adds no study', () => {
    const game = wizard()
      .rule('firstRoll', 'monthEnd')
      .do(start(goal(1)))
      .do(days(10))
    expect([work(game).hours, status(game)]).toEqual([49, 'study done, roll in 18 days'])
  })
})

describe('the roll', () => {
  test('success writes the spell into the book and counts it', () => {
    const game = wizard()
      .do(start(goal(4), { method: 'new' }))
      .do(days(84))
      .do(roll, 20)
    expect(game.campaign.spells.work).toMatchObject({ name: 'Ember', level: 4, cost: 10 })
    expect(game.party.mage).toMatchObject({ developed: 1, book: { work: { exempt: false } } })
    expect(() => game.do(roll)).toThrow('Ember is learned on day 85.')
  })

  test('existingDeveloped: a spell that is worked out counts only if the GM rules so', () => {
    const developed = (game) => game.do(start(goal(1))).do({ ...roll, succeeds: true }).party.mage.developed
    expect(developed(wizard())).toBe(0)
    expect(developed(wizard().rule('existingDeveloped', 'counts'))).toBe(1)

    const older = structuredClone(wizard().campaign)
    delete older.rulings.existingDeveloped
    expect(developed(new Game(withInitialValues(GAME, older)))).toBe(0)
    const game = new Game(withInitialValues(GAME, older)).rule('existingDeveloped', 'counts')
    expect(game.text).toContain('Does not count as developing one → Counts as developing one')
    expect(provenanceOf(game.undo().campaign.rulings, 'existingDeveloped')).toBe('ruling')
  })

  test('a known spell is rolled again after each further month', () => {
    const game = wizard()
      .do(start(goal(4)))
      .do(days(28))
      .do(roll, 39)
    expect(status(game)).toBe('studying, roll in 28 days')
    expect(status(game.do(days(28)).do(roll, 38))).toBe('learned on day 57')
  })

  test.each([
    ['retry', 'studying, roll in 28 days'],
    ['lock', 'locked until level 7 or 25,000 XP'],
  ])('variantFailure: %s', (reading, expected) => {
    const game = wizard()
      .rule('variantFailure', reading)
      .do(start(goal(1), { method: 'variant' }))
    expect(status(game.do(days(14)).do(roll, 100))).toBe(expected)
  })

  test.each([[{ type: 'levelUp', characterId: 'mage' }], [{ type: 'awardXp', characterId: 'mage', xp: 1 }]])(
    'a lock opens by itself on %o',
    (growth) => {
      const game = wizard().do({ type: 'awardXp', characterId: 'mage', xp: 1000 })
      game
        .do(start(goal(1), { method: 'new' }))
        .do(days(21))
        .do(roll, 100)
      game.do({ type: 'awardXp', characterId: 'mage', xp: 24_999 })
      expect(status(game)).toBe('locked until level 7 or 26,000 XP')
      expect(game.do(growth).text).toContain('Ember is open to another attempt.')
      expect(game.do({ type: 'retryProject', projectId }).text).not.toContain('GM’s ruling')
      expect(status(game)).toBe('studying, roll in 21 days')
    },
  )

  test('the GM may overrule the date and the result, and the journal says so', () => {
    const game = wizard()
      .do(start(goal(30)))
      .do({ ...roll, succeeds: true })
    expect(game.journal.at(-1).lines.filter(({ tone }) => tone === 'override')).toHaveLength(2)
    expect(work(game).stage).toBe('learned')
  })

  test('a spell deleted meanwhile comes back', () => {
    const game = wizard()
      .do(spell('ember', goal(1)))
      .do(start(goal(1), {}, { sourceId: 'ember' }))
    game.do({ type: 'removeSpell', spellId: 'ember' }).do(days(7)).do(roll, 1)
    expect([game.campaign.spells.ember.name, Object.keys(game.party.mage.book)]).toEqual(['Ember', ['ember']])
  })

  test('a mentor is rolled once per project', () => {
    const game = wizard().do(start(goal(5), { mentor: true }), 3)
    game.do({ type: 'editProject', projectId, approach: { mentor: false, mentorBonus: null } })
    game.do({ type: 'editProject', projectId, approach: { mentor: true } })
    expect(projectChance(game.campaign, work(game)).value).toBe(42)
  })
})

describe('another discipline', () => {
  test('the gate comes first, and a miss locks the spell', () => {
    expect(status(wizard().do(start(goal(2, necromancy)), 12))).toBe('studying, roll in 49 days')
    const game = wizard().do(start(goal(2, necromancy)), 13)
    expect(status(game)).toBe('locked until level 7 or 25,000 XP')
    expect(game.do(start(goal(2, necromancy), {}, { id: 'again' }), 1).text).toContain(
      'Ember is locked to mage',
    )
  })

  test('an exempt spell has no gate, no raised level and no double cost', () => {
    const game = wizard()
      .do(start(goal(2, necromancy), { exempt: true }))
      .do(days(14))
      .do(roll, 1)
    expect(paysDouble(game.campaign, game.party.mage, game.campaign.spells.work)).toBe(false)
  })

  test('the sixth spell ends the double cost of them all', () => {
    const game = wizard()
    for (const id of 'abcde') game.do(spell(id, necromancy, 'mage'))
    const double = () => paysDouble(game.campaign, game.party.mage, game.campaign.spells.a)
    expect(double()).toBe(true)
    game
      .do(start(goal(1, necromancy)), 1)
      .do(days(42))
      .do(roll, 1)
    expect(double()).toBe(false)
  })

  test('a non-caster’s first success lifts the −5, even once the project is deleted', () => {
    const game = wizard({ nonCaster: true }).do(start(goal(4)), 1)
    expect(projectChance(game.campaign, work(game)).value).toBe(33)
    game.do(days(63)).do(roll, 1).do({ type: 'removeProject', projectId })
    game.do(start(goal(4, { name: 'Fog' }), {}, { id: 'next' }), 1)
    expect(projectChance(game.campaign, game.campaign.projects.next).value).toBe(38)
  })
})

test.each([
  [{}, goal(2, necromancy), 'new', 'takes a level in that class'],
  [{ nonCaster: true }, goal(2), 'new', 'can only work out existing spells'],
  [{ ...necromancy, picksCommon: true }, goal(2), 'specialized', 'needs no specialized version'],
])('research warns of %o, %o, %s', (sheet, wanted, method, warning) => {
  expect(wizard(sheet).do(start(wanted, { method }, { passesGate: true })).text).toContain(warning)
})

test('a level in another class allows inventing its spells', () => {
  const game = wizard().do({ type: 'levelUp', characterId: 'mage', inClass: 'necromancy' })
  expect(game.do(start(goal(2, necromancy), { method: 'new' }), 1).text).not.toContain('takes a level')
})

test.each([
  [{}, necromancy, ['takes research or a tutor']],
  [{ picksSpecialized: true }, necromancy, []],
  [{ mystic: true, needsTutor: true }, necromancy, []],
  [{ needsTutor: true }, {}, ['needs a tutor']],
  [necromancy, {}, ['needs a specialized version']],
  [{}, {}, []],
])('a free spell for %o of %o warns %o and is still learned', (sheet, details, warnings) => {
  const game = wizard(sheet)
    .do(spell('gift', details))
    .do({ type: 'levelUp', characterId: 'mage', spellIds: ['gift'] })
  const said = game.journal.at(-1).lines.filter(({ tone }) => tone === 'warning')
  expect(said.map(({ text }) => text)).toEqual(warnings.map((warning) => expect.stringContaining(warning)))
  expect(game.party.mage).toMatchObject({ level: 7, book: { gift: {} } })
})

test('a project records test casts, costs and the checklist', () => {
  const game = wizard().do(start(goal(4)))
  game.do({ type: 'testCast', projectId, works: true }).do({ type: 'testCast', projectId, works: false })
  game
    .do({ type: 'addExpense', projectId, money: 300 })
    .do({ type: 'addExpense', projectId, money: 50, ppe: 12 })
  game.do({ type: 'annotateProject', projectId, answer: { index: 1, note: 'Long odds' } })
  game.do({ type: 'annotateProject', projectId, answer: { index: 1, checked: true } })
  expect([work(game).testCasts, game.party.mage.load]).toEqual([1, 8])
  expect(spentOn(work(game))).toEqual({ money: 350, ppe: 12 })
  expect(work(game).checklist[1]).toEqual({ checked: true, note: 'Long odds' })
})

test('a fatigue caster learns on d20, library die and assistants', () => {
  const game = new Game().add('mage', { casting: 'fatigue', int: 16 })
  const learn = {
    type: 'learnSpell',
    characterId: 'mage',
    spellId: 'hail',
    newSpell: { name: 'Hail', level: 3 },
    offList: true,
    libraryValue: 3000,
    assistants: 2,
  }
  expect(game.do(learn, 1, 7).party.mage.book).toEqual({})
  expect(game.do(learn, 1, 8).party.mage.book).toEqual({ hail: { offList: true, exempt: false } })
  expect(game.text).toContain('100 gp')
})
