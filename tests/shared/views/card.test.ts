import { GAME } from '@shared/game'
import { actorIn, cardView, magicView, spellsCast } from '@shared/views/card'
import { boardOf } from '@shared/world/board'
import { describe, expect, test } from 'vitest'
import { Table } from '../../support/fight'
import { seededRoller } from '../../support/game'
import { riftsParty } from '../../support/parties'

const named = ({ campaign }, name) => boardOf(campaign).seats.find((one) => one.name === name)
const alone = (one) => ({ id: one.id, name: one.name, members: [one] })
const rowOf = (table, name) =>
  boardOf(table.campaign).rows.find((row) => row.name === name) ?? alone(named(table, name))
const cardOf = (table, name) => cardView(GAME, table.campaign, rowOf(table, name))
const gaugesOf = (table, name) =>
  cardOf(table, name).gauges.map(({ label, value, limit }) => `${label} ${value}${limit}`)
const magicOf = (table, name, recent = []) => magicView(GAME, table.campaign, named(table, name), recent)
const namesOf = ({ sources }) => sources.map(({ name }) => name)

describe('a character’s card', () => {
  test('has every pool from the outermost health on, and no AP until there are some', () => {
    expect(gaugesOf(riftsParty(2), 'Vask')).toEqual([
      'M.D.C. 50/50',
      'S.D.C. 30/30',
      'HP 31/31',
      'P.P.E. 180/180',
      'I.S.P. 64/64',
      'Load 0/30',
      'Chi 12/12',
    ])
  })

  test('has no chip for what a gauge says, and no name in a chip’s label', () => {
    const table = new Table().say('add Ann hp 20').say('ann ap = 4')
    table.say('ann is dazed').say('ann is secretly doomed')
    const { chips, gauges } = cardOf(table, 'Ann')
    expect(chips.map(({ label }) => label)).toEqual(['dazed', 'doomed (secret)'])
    expect(gauges.at(-1)).toMatchObject({ label: 'AP', value: '4', stage: 'hooked' })
  })

  test('says whether the players know of them, only for an NPC', () => {
    const table = new Table().say('add Ann').say('add @Vask')
    expect(cardOf(table, 'Ann').sight).toBeUndefined()
    expect(cardOf(table, 'Vask').sight).toBe('Hidden from the players')
    table.say('vask known as A robed man')
    expect(cardOf(table, 'Vask').sight).toBe('Known to the players as A robed man')
  })
})

describe('a group', () => {
  const mercs = () => new Table().say('add @Merc x3 hp 9').say('merc 1 wound 9').say('merc 2 wound 2')

  test('has its members on its card in place of gauges', () => {
    const { members, gauges, group, down } = cardOf(mercs(), 'Merc')
    expect(members.map(({ down, health }) => (down ? 'down' : health.value))).toEqual(['down', '7', '9'])
    expect([gauges, group, down]).toEqual([[], undefined, false])
  })

  test('is named on a member’s card, which has only what is theirs', () => {
    const table = mercs().say('merc 3 is webbed')
    expect(cardOf(table, 'Merc 2')).toMatchObject({ group: { name: 'Merc' }, members: [], chips: [] })
    expect(gaugesOf(table, 'Merc 2')).toEqual(['HP 7/9'])
    expect(cardOf(table, 'Merc 1').down).toBe(true)
  })

  test('acts by its first member who is standing, or else its first', () => {
    const table = mercs()
    expect(actorIn(GAME, rowOf(table, 'Merc')).name).toBe('Merc 2')
    expect(actorIn(GAME, rowOf(table.say('merc 2 3 wound 9'), 'Merc')).name).toBe('Merc 1')
  })
})

describe('the card’s magic', () => {
  /** Spell N is of level N, and costs 2N. */
  function withBook(size) {
    const table = new Table().say('add Ann level 9 ppe 15')
    for (let level = 1; level <= size; level++) table.spell(`S${level}`, { level, cost: 2 * level }, 'ann')
    return table
  }
  const idOf = ({ campaign }, name) => Object.values(campaign.spells).find((one) => one.name === name).id
  const give = (table, name, ownerId = 'ann') =>
    table.do({ type: 'saveItem', id: name.toLowerCase(), item: { name, ownerId } })

  test('is nothing for a soldier, until he carries an item', () => {
    const table = new Table().say('add Ann hp 9')
    expect(magicOf(table, 'Ann')).toBeUndefined()
    expect(magicOf(give(table, 'Wand'), 'Ann')).toEqual({
      verb: 'Use',
      sources: [{ name: 'Wand', detail: 'item', from: { itemId: 'wand' } }],
    })
  })

  test('is all of a short book, with each cost and what they cannot afford', () => {
    const { verb, sources, total } = magicOf(withBook(8), 'Ann')
    expect([verb, sources.length, total]).toEqual(['Cast', 8, undefined])
    expect(sources.slice(-2)).toMatchObject([
      { name: 'S7', detail: '14 P.P.E.', unready: false },
      { name: 'S8', detail: '16 P.P.E.', unready: true },
    ])
  })

  test('of a long book is the latest cast and then the lowest, in the book’s order', () => {
    const table = withBook(12)
    const magic = magicOf(table, 'Ann', [idOf(table, 'S12'), 'gone', idOf(table, 'S10')])
    expect(namesOf(magic)).toEqual(['S1', 'S2', 'S3', 'S4', 'S5', 'S6', 'S10', 'S12'])
    expect(magic.total).toBe(12)
  })

  test('leaves room beside a long book for three items', () => {
    const table = withBook(12)
    for (const name of ['Wand', 'Orb', 'Rod', 'Cup']) give(table, name)
    const magic = magicOf(table, 'Ann')
    expect(namesOf(magic)).toEqual(['S1', 'S2', 'S3', 'S4', 'S5', 'Cup', 'Orb', 'Rod'])
    expect(magic.total).toBe(16)
  })

  test('gives the room of two spells to notes', () => {
    const table = withBook(8)
    const noted = { ...named(table, 'Ann'), notes: 'Flees fire.' }
    expect(magicView(GAME, table.campaign, noted, [])).toMatchObject({ sources: { length: 6 }, total: 8 })
  })

  test('counts as cast only a caster’s own listed spells, unless voided', () => {
    const table = withBook(2).say('add Bo ppe 20').spell('Fog', { cost: 1 }, 'bo')
    for (const line of ['ann cast s2', 'bo cast fog', 'ann cast 1', 'ann cast s1'])
      table.say(line, seededRoller(1))
    const entries = table.journal
    expect(spellsCast(entries, 'ann')).toEqual([idOf(table, 'S2'), idOf(table, 'S1')])
    expect(spellsCast([{ ...entries.at(-1), voided: true }], 'ann')).toEqual([])
  })
})
