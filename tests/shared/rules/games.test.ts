import { nearestGame } from '@shared/base/games/games'
import { spellSave } from '@shared/base/saves/by-stat'
import { preview } from '@shared/engine/preview'
import { run } from '@shared/engine/run'
import { GAME } from '@shared/game'
import { readParty } from '@shared/lists/party/read'
import { listToCsv } from '@shared/lists/transfer/write'
import { playerCard } from '@shared/players/cards'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Table } from '../../support/fight'
import { seededRoller } from '../../support/game'

const warningsOf = (table, line) => preview(GAME, table.campaign, table.read(line)).warnings
const d20 = () => new Table().say('game is d20').say('add Dorn hp 30 ac 16 con 15 dex 9 dex save 4')

describe('choosing a game', () => {
  test('previews each change, and one undo takes them all back', () => {
    const table = new Table()
    const foreseen = table.foresee('game is d20')
    expect(foreseen).toContain('Seconds in a round: 15 → 6')
    expect(foreseen.join()).toMatch(
      /Stats on a sheet, added: STR, DEX.*Conditions that act, added: paralysed/,
    )
    expect(table.say('game is d20').campaign.rulings).toMatchObject({
      hitRule: 'armourClass',
      roundSeconds: 6,
    })
    expect(table.undo().campaign).toEqual(table.start)
  })

  test('leaves nothing of the last game behind', () => {
    const games = fc.constantFrom('palladium', 'd20', 'other')
    const choose = (table, game) =>
      nearestGame(GAME, table.campaign).id === game ? table : table.do({ type: 'chooseGame', game })
    fc.assert(
      fc.property(fc.array(games, { maxLength: 4 }), games, (earlier, last) => {
        const { campaign } = [...earlier, last].reduce(choose, new Table())
        expect(campaign).toEqual(choose(new Table(), last).campaign)
        expect(nearestGame(GAME, campaign)).toEqual({ id: last, changed: 0 })
      }),
      { numRuns: 30 },
    )
  })

  test('keeps the GM’s own stats and conditions', () => {
    const own = { name: 'paralyzed', aliases: [], noTurn: true }
    const table = new Table({ ...new Table().campaign, statNames: ['Luck'], conditionRules: [own] })
    const { statNames, conditionRules } = table.say('game is d20').say('game is pal').campaign
    expect(statNames).toEqual(['Parry', 'Dodge', 'Horror', 'Horror Factor', 'Luck'])
    expect(conditionRules.filter(({ name }) => name.startsWith('paraly'))).toEqual([own])
  })

  test('is refused if it would change nothing', () => {
    expect(() => d20().say('game is d20')).toThrow('already has')
    expect(() => d20().say('game is chess')).toThrow('no game like')
  })
})

describe('stats', () => {
  test('come with an add line, whose HP may be dice', () => {
    const { party } = new Table()
      .say('add @Ghoul hp 5d8 ac 12 horror factor 14', 1, 2, 3, 4, 5)
      .say('add Jax hp 60 mdc 45 actions 6 parry 5 dodge 8')
      .say('add @Rat x2 hp 1d4-2', 1, 4)
    expect(party.ghoul).toMatchObject({
      maxHp: 15,
      stats: [
        { name: 'AC', value: 12 },
        { name: 'Horror Factor', value: 14 },
      ],
    })
    expect(party.jax).toMatchObject({ dodgeBonus: 8, stats: [{ name: 'Parry', value: 5 }] })
    expect([party['rat-1'].maxHp, party['rat-2'].maxHp]).toEqual([1, 2])
  })

  test('a new name is pointed out, once', () => {
    const table = new Table()
    expect(warningsOf(table, 'add Jax hp 2d6 pary 5')).toEqual([
      '“Pary” is a new stat. Did you mean “Parry”?',
    ])
    expect(warningsOf(table.say('add Jax hp 9 luck 3'), 'add Bo luck 2 ac 11')).toEqual([])
  })

  test('INT and dodge keep their one home, and INT among other scores makes no magician', () => {
    const table = new Table().say('add @Ghoul int 7 str 13').say('ghoul stat dodge 3')
    table.add('imp', { stats: [{ name: 'INT', value: 12 }] })
    expect(table.party.ghoul).toMatchObject({
      int: 7,
      dodgeBonus: 3,
      casting: 'none',
      stats: [{ name: 'STR' }],
    })
    expect(table.party.imp).toMatchObject({ int: 12, casting: 'none', stats: [] })
  })

  test.each(['mdc', 'S.D.C.', 'hp', 'ppe', 'actions', 'init'])(
    '“%s” is refused as the name of one',
    (name) => {
      const table = d20().say('add Bot sdc 9 isp 4')
      const sheet = { stats: [{ name, value: 7 }] }
      expect(() => table.say(`bot stat ${name} 7`)).toThrow('is no stat')
      expect(() => table.do({ type: 'editCharacter', characterId: 'bot', sheet })).toThrow('is no stat')
      expect(() => table.do({ type: 'setStatNames', names: [name] })).toThrow('is no stat')
    },
  )

  test('are changed, taken away, rolled with and printed', () => {
    const table = d20().say('dorn stat ac 18').say('dorn stat dex save none').say('dorn stat dodge 2')
    expect(table.say('dorn roll d20+dodge+ac', 5).text).toContain('= 25')
    expect(JSON.stringify(playerCard(GAME, table.campaign, 'dorn'))).toContain(
      '["AC 18","DEX 9 (−1)","CON 15 (+2)"]',
    )
    expect(() => table.say('dorn stat wis none')).toThrow('no WIS to take away')
    const whole = table.say('dorn stat str 8').say('dorn stat wis 8').say('dorn stat cha 8')
    expect(JSON.stringify(playerCard(GAME, whole.campaign, 'dorn'))).toContain('"INT 10 (+0)"')
  })

  test('an edit of the sheet names those that changed', () => {
    const table = d20()
    const edit = (stats) => table.do({ type: 'editCharacter', characterId: 'dorn', sheet: { stats } }).text
    const [ac, ...others] = table.party.dorn.stats
    expect(edit([{ ...ac, value: 18 }, ...others])).toContain('Stats: AC 16 → AC 18')
    expect(edit(others)).toContain('Stats: removed AC 18')
  })

  test('go out in a list, and come into a campaign that has never had them', () => {
    const from = d20().say('dorn stat luck -1')
    const rows = listToCsv('characters', from.campaign)
      .replace(/^\uFEFF/, '')
      .trim()
      .split(/\r?\n/)
      .map((row) => row.split(',').map((cell) => cell.replace(/^'/, '')))
    const to = new Table()
    const choices = { placed: [], leftOut: [], corrections: [], addsSpells: true }
    to.do(readParty(to.campaign, [{ name: 'Party', rows }], 'list', choices).command)
    expect(Object.values(to.party)[0].stats).toEqual(expect.arrayContaining(from.party.dorn.stats))
  })
})

describe('a save or a check by a stat', () => {
  test('takes the sheet’s save, or else the score’s modifier', () => {
    const table = d20()
    expect(table.foresee('dorn save con 13')).toEqual(['Dorn 50% to save'])
    expect(table.foresee('dorn save dex 13')).toEqual(['Dorn 60% to save'])
    expect(table.foresee('dorn check dex 13')).toEqual(['Dorn 35% to succeed'])
    expect(table.say('dorn save con 13', 11).text).toContain('Dorn saves: 11+2 against 13')
    expect(table.say('dorn check dex 13 dis', 18, 13).text).toContain('Dorn fails: 13−1')
  })

  test('is made by many at once, and says who lacks the stat', () => {
    const table = new Table().say('add Jax horror 3').say('add Bo hp 5')
    expect(table.foresee('all save horror 14')).toEqual(['Jax 50% to save', 'Bo 35% to save'])
    expect(warningsOf(table, 'all save horror 14')).toEqual(['No Horror for Bo, so +0.'])
    expect(() => table.say('all save horror')).toThrow('Give one number to reach')
  })

  test('takes addiction’s penalty if it is a check, and never if it is a save', () => {
    const table = d20().say('dorn ap + 12')
    expect(table.say('dorn check con 10', 10).text).toContain('addiction: −2')
    expect(table.say('dorn save con 10', 10).text).not.toContain('addiction')
    table.do({ type: 'setRuleSet', ruleSet: 'addiction', on: false })
    expect(table.say('dorn check con 10', 10).text).not.toContain('addiction')
  })

  test('its chance is the count over all faces, in each game', () => {
    const cases = fc.record({
      game: fc.constantFrom('palladium', 'd20'),
      kind: fc.constantFrom('save', 'check'),
      stat: fc.constantFrom('dex', 'con', 'dodge', 'horror'),
      score: fc.integer({ min: 1, max: 22 }),
      target: fc.integer({ min: 0, max: 28 }),
      once: fc.constantFrom('', 'adv', 'dis', '+2', 'adv -3'),
      condition: fc.constantFrom('poisoned', 'restrained', 'stunned', 'muddy'),
      ap: fc.integer({ min: 1, max: 30 }),
    })
    fc.assert(
      fc.property(cases, ({ game, kind, stat, score, target, once, condition, ap }) => {
        const table = new Table().say(`game is ${game}`).say(`add Dorn hp 9 dex ${score} con save 3 dodge 2`)
        table.say(`dorn is ${condition}`).say(`dorn ap + ${ap}`, seededRoller(1))
        const line = `dorn ${kind} ${stat} ${target} ${once}`
        const [command, faces] = [table.read(line), Array.from({ length: 20 }, (_, at) => at + 1)]
        const { count } = run(GAME, table.campaign, command, () => undefined).request
        const throws = faces.flatMap((one) => (count === 1 ? [[one]] : faces.map((other) => [one, other])))
        const passed = throws.filter(
          (faces) => !/fails/.test(run(GAME, table.campaign, command, () => ({ faces })).entry.told.lines[0]),
        )
        expect(table.foresee(line)[0]).toContain(`Dorn ${(100 * passed.length) / throws.length}% `)
      }),
      { numRuns: 25 },
    )
  })
})

test('a spell’s save goes by the caster’s DC only where the game says so', () => {
  const table = d20().say('dorn stat dc 15')
  const saveOf = (spell) => spellSave(table.campaign, table.party.dorn, spell)
  expect(saveOf({ saveStat: 'DEX' })).toEqual({ stat: 'dex', target: 15 })
  table.say('game is palladium')
  expect(saveOf({ saveStat: 'DEX' })).toBeUndefined()
})
