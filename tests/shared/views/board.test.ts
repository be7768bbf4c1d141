import { GAME } from '@shared/game'
import { SHIPPED } from '@shared/pack-file/shipped'
import { boardViewer } from '@shared/views/board'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { crowdedFight } from '../../e2e/support/prepared'
import { aimed } from '../../support/aim'
import { busyCampaign } from '../../support/busy'
import { anyStep, FIELDS, ofType, unlessRefused } from '../../support/commands'
import { eventful } from '../../support/eventful'
import { Table } from '../../support/fight'
import { Game, seededRoller } from '../../support/game'
import { addingPack } from '../../support/packs'
import { addictedParty, d20Party, riftsParty } from '../../support/parties'

const boardAt = ({ campaign }, most?: number) => boardViewer(GAME)(campaign, most)
const viewsOf = ({ sections }) => sections.flatMap(({ lines }) => lines.map(({ view }) => view))
const rowOf = (table, name) => viewsOf(boardAt(table)).find((view) => view.name === name)
const figuresOf = (table, name) =>
  rowOf(table, name).figures.map(({ label, value, limit }) => `${label} ${value}${limit}`)
const chipsOf = (table, name) =>
  rowOf(table, name).chips.map(({ which, text }) => (which ? `${which}: ${text}` : text))
const columnsOf = (table) => boardAt(table).columns.map(({ name }) => name)

describe('a row', () => {
  test('has three figures of six pools, and a soldier’s has only health', () => {
    const table = riftsParty(4)
    expect(figuresOf(table, 'Vask')).toEqual(['M.D.C. 50/50', 'P.P.E. 180/180', 'Load 0/30'])
    expect(figuresOf(table, 'Rook')).toEqual(['M.D.C. 770/770'])
    expect(chipsOf(table, 'Vask')).toEqual([])
    expect(rowOf(table, 'Vask').about).toEqual(
      expect.arrayContaining(['Level 6 · Ley Line Walker', 'Chi 12/12', 'I.S.P. 64/64', 'HP 31/31']),
    )
  })

  test('shows the layer that the next hit meets, down to the last', () => {
    const table = riftsParty(2).spell(
      'Shell',
      { cost: 0, range: 'Self', duration: '1 hour', armour: '9' },
      'c1',
    )
    const after = (line) => figuresOf(table.say(line, seededRoller(1)), 'Vask')[0]
    expect(after('vask cast shell')).toBe('Armour 9/9')
    expect(after('vask wound 9')).toBe('M.D.C. 50/50')
    expect(after('vask wound 50 md')).toBe('S.D.C. 30/30')
    expect(after('vask wound 35')).toBe('HP 26/31')
    expect(after('vask wound 26')).toBe('HP 0/31')
    expect(chipsOf(table, 'Vask')).toContain('down')
  })

  test('tells of a wound under armour, but not of a layer that is gone', () => {
    const table = new Table().say('add Ann hp 20 sdc 10').say('ann wound 15')
    expect([figuresOf(table, 'Ann'), chipsOf(table, 'Ann')]).toEqual([['HP 15/20'], []])
    table.spell('Shell', { cost: 0, range: 'Self', duration: '1 hour', armour: '9' }, 'ann')
    table.say('ann cast shell', seededRoller(1))
    expect(figuresOf(table, 'Ann')[0]).toBe('Armour 9/9')
    expect(chipsOf(table, 'Ann')).toEqual(expect.arrayContaining(['S.D.C. 0', 'HP 15']))
  })

  test('is quiet while a pool is full, and alarming at a quarter of it', () => {
    const table = new Table().say('add Ann hp 20')
    const health = () => rowOf(table, 'Ann').figures[0]
    expect(health()).toMatchObject({ fill: 100, quiet: true, alarming: false })
    table.say('ann wound 14')
    expect(health()).toMatchObject({ fill: 30, quiet: false, alarming: false })
    table.say('ann wound 1')
    expect(health()).toMatchObject({ fill: 25, alarming: true })
    table.say('ann wound 9')
    expect(health()).toMatchObject({ value: '−4', fill: 0 })
  })

  test('has a price for someone without magic only once they have paid some', () => {
    const table = addictedParty(4)
    expect(figuresOf(table, 'Rook')).toEqual(['HP 24/24'])
    expect(figuresOf(table.say('rook study 2'), 'Rook')).toEqual(['HP 24/24', 'Load 2/30'])
  })

  test('puts warnings first, then conditions, then other numbers', () => {
    const table = addictedParty(2)
      .do({ type: 'adjust', holderId: 'c1', values: { ap: 4 } })
      .say('vask is dazed')
      .say('vask wound 24')
    expect(chipsOf(table, 'Vask')).toEqual(['down', 'dazed', 'AP 4, hooked'])
    expect(rowOf(table, 'Vask').about.at(-1)).toMatch(/^AP 4\S*, hooked, −4%$/)
  })

  test('of a group has each member’s health, and says which of them have a condition', () => {
    const table = new Table().say('add @Merc x6 hp 9 sdc 5').say('merc 1 wound 7').say('merc 2 wound 14')
    table.say('merc 1-3 merc 6 are webbed').say('merc is angry')
    const { heading, members, figures, down } = rowOf(table, 'Merc')
    expect([heading, figures, down]).toEqual(['Merc\u00a0×6', [], false])
    expect(members.map(({ down, health }) => (down ? 'down' : health.value)).join(' ')).toBe('7 down 5 5 5 5')
    expect(chipsOf(table, 'Merc')).toEqual(['1–3, 6: webbed', 'angry'])
  })
})

describe('the columns', () => {
  test('are those that someone has, each named for its track while there is only one', () => {
    const rifts = riftsParty(4)
    expect(columnsOf(rifts)).toEqual(['M.D.C.', 'P.P.E.', 'Load'])
    expect(columnsOf(rifts.say('vask wound 50 md'))).toEqual(['Health', 'P.P.E.', 'Load'])
    expect(columnsOf(d20Party(4))).toEqual(['HP'])
    expect(columnsOf(addictedParty(4))).toEqual(['HP', 'Load'])
  })

  test('give the price to the GM’s own track where no rule set has one, with its stage beside it', () => {
    const [d20, addicted] = [d20Party(3), addictedParty(3)]
    for (const table of [d20, addicted]) {
      const track = { name: 'Taint', stages: { 0: 'pure', 5: 'marked' } }
      table.do(addingPack(table.campaign, { tracks: [track] })).say('vask taint + 2')
    }
    expect([columnsOf(d20), chipsOf(d20, 'Vask')]).toEqual([['HP', 'Taint'], []])
    expect([columnsOf(addicted), chipsOf(addicted, 'Vask')]).toEqual([['HP', 'Load'], ['Taint 2']])
    expect(chipsOf(d20.say('vask taint + 3'), 'Vask')).toEqual(['marked'])
    expect(chipsOf(addicted.say('vask taint + 3'), 'Vask')).toEqual(['Taint 5, marked'])
  })
})

test('the first rows of a board are drawn as they will be among all', () => {
  const table = crowdedFight()
  expect(viewsOf(boardAt(table, 5))).toEqual(viewsOf(boardAt(table)).slice(0, 5))
})

describe('the kept board', () => {
  const STARTS = [
    eventful().campaign,
    busyCampaign(SHIPPED.map(({ name }) => name)),
    new Table(eventful().campaign).say('stage chapel').say('fight', seededRoller(1)).campaign,
  ]

  function play(start, steps, seed) {
    const [game, roller, kept] = [new Game(start), seededRoller(seed), boardViewer(GAME)]
    const check = () => expect(kept(game.campaign)).toEqual(boardAt(game))
    check()
    for (const step of steps)
      unlessRefused(() => {
        game.do(aimed(step, game.campaign), roller)
        check()
        game.undo()
        check()
        game.redo()
        check()
      })
  }

  test('equals one worked out from nothing after each kind of command, and after its undo', () => {
    for (const type of Object.keys(FIELDS))
      fc.assert(fc.property(fc.constantFrom(...STARTS), fc.tuple(ofType(type)), fc.nat(), play), {
        numRuns: 4,
      })
  })

  test('equals one worked out from nothing through a long game', () => {
    const steps = fc.array(anyStep, { minLength: 30, maxLength: 30 })
    fc.assert(fc.property(fc.constantFrom(...STARTS), steps, fc.nat(), play), {
      numRuns: 15,
      endOnFailure: true,
    })
  })

  test.each([
    ['kael wound 3 md', ['Kael']],
    ['merc 5 wound 3 md', ['Merc']],
    ['tamsin cast 1', ['Tamsin']],
    ['odile corruption + 1', ['Odile']],
    ['odile is dazed 2r', ['Odile']],
    ['rook not on fire', ['Rook']],
    ['next', []],
    ['note the bell rings', []],
  ])('after “%s” has new rows only for %j', (line, touched) => {
    const [table, kept] = [crowdedFight(), boardViewer(GAME)]
    const before = viewsOf(kept(table.campaign))
    const after = viewsOf(kept(table.say(line, seededRoller(1)).campaign))
    expect(after.filter((view) => !before.includes(view)).map(({ name }) => name)).toEqual(touched)
  })
})
