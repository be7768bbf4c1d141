import { fullRows } from '@shared/world/downtime/plan'
import { GAME } from '@shared/game'
import { outlookOf } from '@shared/rules/research/outlook'
import { hoursNeeded } from '@shared/rules/research/project'
import { chanceAtRoll } from '@shared/rules/research/chance'
import {
  answerTo,
  blankProposal,
  chooseResearcher,
  chooseSource,
  typeGoal,
} from '@shared/rules/research/proposal'
import { Method } from '@shared/rules/research/schema'
import { dueList } from '@shared/views/due'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Game } from '../../../support/game'
import { goal, spell, start, wizard } from '../../../support/research'

const projectId = 'work'
const succeed = { type: 'researchRoll', projectId, succeeds: true }
const BOLT = goal(4, { name: 'Fire Bolt', kind: 'fire' })
const RITUAL = { saveKind: 'ritual', mindAltering: true, notes: 'By moonlight' }
const withBolt = (sheet = {}) => wizard(sheet).do(spell('bolt', { ...BOLT, ...RITUAL }))
const fromBolt = (wanted, approach = {}, more = {}) => start(wanted, approach, { sourceId: 'bolt', ...more })
const learned = (game) => Object.keys(game.party.mage.book).map((id) => game.campaign.spells[id])

describe('what a project names is what is learned', () => {
  const lance = { ...BOLT, name: 'Ice Lance', level: 1 }

  test('the spell itself, if nothing was changed', () => {
    expect(learned(withBolt().do(fromBolt(BOLT)).do(succeed))).toMatchObject([{ id: 'bolt' }])
    expect(learned(withBolt().do(start(BOLT)).do(succeed))).toMatchObject([{ id: 'bolt' }])
  })

  test.each([
    ['at the start', (game) => game.do(fromBolt(lance))],
    ['later', (game) => game.do(fromBolt(BOLT)).do({ type: 'editProject', projectId, goal: lance })],
  ])('another spell, if it was renamed %s', (_, begin) => {
    const game = begin(withBolt())
    expect(game.text).toContain('Success teaches Ice Lance, as a spell of its own, and not Fire Bolt.')
    expect(learned(game.do(succeed))).toMatchObject([lance])
    expect(game.campaign.spells.bolt).toMatchObject(BOLT)
  })

  test('a lower level never buys the higher spell', () => {
    const game = withBolt().do(fromBolt({ ...BOLT, level: 1 }))
    expect(game.text).toContain('success adds a second spell of that name')
    expect(learned(game.do(succeed))).toMatchObject([{ level: 1 }])
  })

  test('the project follows an edit of its spell', () => {
    const game = withBolt()
      .do(fromBolt(BOLT))
      .do(spell('bolt', { ...BOLT, name: 'Firebolt', level: 5 }))
    expect(hoursNeeded(game.campaign, game.campaign.projects.work)).toBe(5 * 7 * 7)
    expect(learned(game.do(succeed))).toMatchObject([{ id: 'bolt', name: 'Firebolt' }])
  })

  test('a specialized version stays in its discipline through an edit', () => {
    const game = withBolt({ discipline: 'Necromancy' }).do(fromBolt(BOLT, { method: 'specialized' }))
    game.do({ type: 'editProject', projectId, goal: BOLT }).do(succeed)
    expect(learned(game)).toMatchObject([
      { name: 'Fire Bolt (specialized)', discipline: 'Necromancy', ...RITUAL },
    ])
  })

  test('an edit that passes by the gate is the GM’s ruling', () => {
    const game = wizard().do(start(goal(1)))
    game.do({ type: 'editProject', projectId, goal: goal(1, { discipline: 'Necromancy' }) })
    expect(game.text).toContain('GM’s ruling: it is now another discipline’s spell')
  })
})

describe('a variant', () => {
  const vary = (more = {}) => fromBolt({ ...BOLT, level: 5 }, { method: 'variant' }, more)

  test('inherits the save, the flag and the notes, and is named apart', () => {
    const game = withBolt().do(vary()).do(succeed)
    game.do(vary({ id: 'again' })).do({ ...succeed, projectId: 'again' })
    expect(learned(game)).toMatchObject([
      { name: 'Fire Bolt (variant)', level: 5, ...RITUAL },
      { name: 'Fire Bolt (variant 2)', ...RITUAL },
    ])
  })

  test('inherits them from an original that was deleted meanwhile', () => {
    const game = withBolt().do(vary()).do({ type: 'removeSpell', spellId: 'bolt' })
    expect(learned(game.do(succeed))).toMatchObject([RITUAL])
  })

  test('and a new spell inherits nothing', () => {
    const game = withBolt().do(fromBolt(BOLT, { method: 'new' }))
    expect(learned(game.do(succeed))).toMatchObject([{ saveKind: 'spell', mindAltering: false, notes: '' }])
  })
})

describe('the calculator', () => {
  const proposing = (characterId, sourceId) => ({ ...blankProposal(characterId), sourceId })
  function card({ campaign }, proposal, method) {
    const { chance, days, gate } = outlookOf(
      campaign.rulings,
      answerTo(campaign, proposal, method).inquiry,
      7,
    )
    return [chance.value, days.value, gate?.value]
  }

  test('gives each method its own level at once, and a typed level to the chosen one', () => {
    const [game, proposal] = [withBolt(), proposing('mage', 'bolt')]
    const days = () => Method.options.map((method) => card(game, proposal, method)[1])
    expect(days()).toEqual([28, 70, 112, 84])
    proposal.approach.method = 'variant'
    typeGoal(proposal, { level: 7 })
    expect(days()).toEqual([28, 98, 112, 84])
    chooseSource(proposal, 'bolt')
    expect(days()).toEqual([28, 70, 112, 84])
  })

  test('moves only the chance when a specialist’s I.Q. is changed', () => {
    const [game, proposal] = [withBolt({ discipline: 'Necromancy' }), proposing('mage', 'bolt')]
    expect(card(game, proposal, 'specialized')).toEqual([32, 112, undefined])
    proposal.stats = { iq: 15 }
    expect(card(game, proposal, 'specialized')).toEqual([33, 112, undefined])
    expect(card(game, proposal, 'existing')).toEqual([39, 63, 55])
  })

  test('takes the similar spell from whoever researches, and a project follows their book', () => {
    const game = withBolt()
      .add('other', { casting: 'ppe' })
      .do(spell('blaze', { level: 3, kind: 'Fire' }, 'mage'))
    const proposal = proposing('mage', 'bolt')
    const similar = () => answerTo(game.campaign, proposal, 'existing').inquiry.approach.similarLevel
    expect(similar()).toBe(3)
    game.do(fromBolt(BOLT, proposal.approach))
    Object.assign(proposal.approach, { similarLevel: 9, similarFromBook: false })
    expect(similar()).toBe(9)
    chooseResearcher(proposal, 'other')
    expect(similar()).toBe(0)

    game.do(spell('inferno', { level: 8, kind: 'fire' }, 'mage'))
    expect(chanceAtRoll(game.campaign, game.campaign.projects.work).value).toBe(38 + 8)
  })

  test('promises the chance, the time, the gate and the spell that the project then has', () => {
    const { campaign } = Game.sample()
    const anyCase = fc.record({
      characterId: fc.constantFrom(
        ...Object.keys(campaign.characters).filter((id) => !campaign.characters[id].offStage),
      ),
      sourceId: fc.constantFrom(null, ...Object.keys(campaign.spells)),
      method: fc.constantFrom(...Method.options),
      typed: fc.constantFrom(
        {},
        { level: 11 },
        { name: 'Sea Fret' },
        { cost: 3 },
        { discipline: 'Necromancy' },
      ),
      libraryRate: fc.nat(2),
    })
    fc.assert(
      fc.property(anyCase, ({ characterId, sourceId, method, typed, libraryRate }) => {
        const game = new Game(campaign)
        const proposal = proposing(characterId, sourceId)
        Object.assign(proposal.approach, { method, libraryRate })
        typeGoal(proposal, typed)
        const [chance, days, gate] = card(game, proposal, method)
        const wanted = answerTo(campaign, proposal, method).goal
        game.do(
          start(wanted, proposal.approach, { characterId, ...(sourceId && { sourceId }), passesGate: true }),
        )
        const { work } = game.campaign.projects
        expect([chanceAtRoll(game.campaign, work).value, hoursNeeded(game.campaign, work)]).toEqual([
          chance,
          days * 7,
        ])
        expect(game.text.includes('passes the gate')).toBe(gate !== undefined)
        const { spellId } = game.do(succeed).campaign.projects.work
        expect(game.campaign.spells[spellId]).toMatchObject(wanted)
        expect(game.party[characterId].book).toHaveProperty(spellId)
      }),
    )
  })
})

test.each([
  ['a round', (game) => game.do({ type: 'rounds' })],
  ['a wait past dawn', (game) => game.do({ type: 'wait', minutes: 24 * 60 })],
  ['the planner’s rows', (game) => fullRows(GAME, game.campaign, [])],
  ['the Due list', (game) => dueList(GAME, game.campaign)],
])('%s goes through the projects no more often for a larger party', (_, act) => {
  function passes(size) {
    const game = new Game()
    for (let seat = 0; seat < size; seat++)
      game
        .add(`c${seat}`, { casting: 'ppe' })
        .do(start(goal(4), {}, { id: `p${seat}`, characterId: `c${seat}` }))
    let count = 0
    const projects = new Proxy(game.campaign.projects, { ownKeys: (all) => (count++, Reflect.ownKeys(all)) })
    act(new Game({ ...game.campaign, projects }))
    return count
  }
  expect(passes(20)).toBe(passes(2))
})
