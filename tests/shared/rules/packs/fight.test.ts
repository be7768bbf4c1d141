import { preview } from '@shared/engine/preview'
import { GAME } from '@shared/game'
import { ruleForm, ruleWritten, waitsForLowRoll } from '@shared/pack-editor/rule-form'
import { languageOf } from '@shared/rules/packs/language'
import { ruleText } from '@shared/rules/packs/sentences'
import { describe, expect, test } from 'vitest'
import { addingPack, withPacks } from '../../../support/packs'

const MISHAPS = { name: 'Mishaps', rows: { 1: 'Sparks.', 2: 'Smoke.' } }

/** Elric makes a casting check of 7, and Mira makes none. */
function tableWith(rules, more = {}) {
  const table = withPacks().do({ type: 'setRuleSet', ruleSet: 'fatigue', on: true })
  table.say('add Elric int 14 hp 60 luck 2')
  table.spell('Level Drain', { kind: 'death', discipline: 'Necromancy' }, 'elric', 'mira')
  table.spell('Glow', { kind: 'light' }, 'elric', 'mira').say('elric memorize')
  return table.do(addingPack(table.campaign, { rules, tables: [MISHAPS], ...more }))
}

const noting = (when, condition) => ({ when, if: condition, do: 'note Met' })
const isMet = (table, line, ...dice) => table.say(line, ...dice).text.includes('Met')

describe('on a natural 1, roll Mishaps and lose that spell until rest', () => {
  const blank = { text: '', amount: '1' }
  const form = {
    ...{ event: 'miss', name: '', value: '', join: 'and', written: null, else: [] },
    comparisons: [{ left: 'natural roll', sign: '=', right: '1' }],
    do: [
      { ...blank, kind: 'roll', text: 'Mishaps' },
      { ...blank, kind: 'lose' },
    ],
  }
  const language = languageOf(GAME, withPacks().campaign)
  const rule = ruleWritten(form, language)
  const mishaps = () => tableWith([{ when: rule.when, if: rule.if, do: rule.do }])

  test('is one rule in the editor', () => {
    expect(ruleText(rule, language)).toBe(
      'When a cast misses, if natural is 1, roll on Mishaps, and they lose the spell until they rest.',
    )
    expect(ruleWritten(ruleForm(rule, language), language)).toEqual(rule)
    expect([form, { ...form, event: 'cast' }].map(waitsForLowRoll)).toEqual([false, true])
  })

  test('is foreseen with its chance, and acts on a 1 alone', () => {
    const table = mishaps()
    expect(table.foresee('elric cast glow')).toContain(
      '5%: roll on Mishaps, they lose the spell until they rest',
    )
    expect(table.say('elric cast glow', 2).party.elric.lostSpells).toEqual([])
    expect(table.say('elric cast glow', 1, 2).text).toMatch(/Smoke[^]*Elric loses Glow until they rest/)
    expect(table.chips('elric')).toContain('Glow lost')
    expect(preview(GAME, table.campaign, table.read('elric cast glow')).warnings).toContain(
      'Elric has lost Glow until they rest.',
    )
  })

  test.each(['elric sleep', 'night', 'elric rest 2 hp', 'elric regain'])('“%s” gives it back', (line) => {
    expect(mishaps().say('elric cast glow', 1, 1).say(line).party.elric.lostSpells).toEqual([])
  })

  test('a lost spell can be deleted', () => {
    const table = mishaps().say('elric cast glow', 1, 1).do({ type: 'removeSpell', spellId: 'glow' })
    expect(table.party.elric.lostSpells).toEqual([])
  })
})

test('a rule that names the margin is only for a cast with a check', () => {
  const table = tableWith([noting('cast', 'margin >= 10')])
  expect([16, 17].map((face) => isMet(table, 'elric cast glow', face))).toEqual([false, true])
  expect(table.say('mira cast glow').text).not.toMatch(/Met|skipped/)
})

test('a track called Margin is still the track', () => {
  const table = tableWith([{ when: 'cast', do: 'Margin + 1' }], { tracks: [{ name: 'Margin' }] })
  expect(table.say('elric cast glow', 20).gauges('elric').Margin).toBe(1)
})

test('a button keeps its word, though Residuum has since got that verb', () => {
  const table = tableWith([{ when: 'button Check omens', do: 'note Met' }])
  expect(isMet(table, 'mira check omens')).toBe(true)
})

test.each([
  'spell name is Level Drain',
  'spell name is not "Glow"',
  'spell kind is death and level > 0',
  '(spell discipline is necromancy)',
])('“%s” tells one spell from another', (condition) => {
  const table = tableWith([noting('cast', condition)])
  expect(['mira cast level drain', 'mira cast glow'].map((line) => isMet(table, line))).toEqual([true, false])
})

test('a rule follows its spell’s new name', () => {
  const table = tableWith([noting('cast', 'spell name is "Glow"')])
  table.do({ type: 'saveSpell', id: 'glow', spell: { name: 'Shine and shimmer' } })
  expect(isMet(table, 'mira cast shine')).toBe(true)
})

test('a rule sees a save’s die, and any stat', () => {
  const table = tableWith([noting('save', 'natural = 20 or margin + luck = 0')])
  expect([20, 8, 9].map((face) => isMet(table, 'elric save luck 12', face))).toEqual([true, true, false])
  expect(table.say('rook save luck 12', 8).text).not.toMatch(/Met|skipped/)
})

test('rules see an attack and a hit, and can take away a spell that is an attack', () => {
  const table = tableWith([
    { when: 'attack', if: 'natural = 1', do: 'lose that spell until rest' },
    { when: 'hit', if: 'margin >= 5', do: 'is prone' },
  ])
  table.say('game is d20').say('rook stat ac 12').say('mira has staff +2 1 bludgeoning')
  table.spell('Ray', { defence: 'attack', damage: '1' }, 'mira')
  expect(table.say('mira staff rook', 14).chips('rook')).toEqual([])
  expect(table.say('mira staff rook', 1).text).not.toMatch(/loses|skipped/)
  expect(table.say('mira cast ray at rook', 1).party.mira.lostSpells).toEqual(['ray'])
  expect(table.say('mira staff rook', 15).chips('rook')).toEqual(['prone'])
})

test('an attack is about the spell that was cast, in a book or not, and never about a weapon of its name', () => {
  const table = tableWith([noting('attack', 'spell name is Ray')])
    .say('game is d20')
    .say('rook stat ac 12')
  table.spell('Ray', { defence: 'attack' }, 'elric').say('elric has ray +0 1')
  expect(isMet(table, 'mira cast ray at rook', 2)).toBe(true)
  expect(isMet(table, 'elric attack rook', 2)).toBe(false)
})

test('a hidden foe’s hit can set off temporary HP, which show only in a pool', () => {
  const table = tableWith([{ when: 'hit', do: 'temp 3' }])
    .say('game is d20')
    .say('rook stat ac 5')
  table.say('add @Imp hp 3').say('imp has jab +0 1').say('imp jab rook', 9)
  expect([table.party.rook.tempHp, table.journal.at(-1).told]).toEqual([3, undefined])
})

test('a rule sees who is concentrating', () => {
  const table = tableWith([noting('button Peek', 'they are concentrating')])
  table.spell('Halo', { duration: '1 hour', range: 'Self', concentration: true }, 'mira')
  expect(isMet(table, 'mira peek')).toBe(false)
  expect(isMet(table.say('mira cast halo'), 'mira peek')).toBe(true)
})

test('a rule sees a condition in either spelling, and a hidden one keeps what it does hidden', () => {
  const table = tableWith([{ when: 'wound', if: 'they are paralyzed', do: 'is shaken' }]).say('game is d20')
  expect(table.say('rook wound 1').chips('rook')).toEqual([])
  table.say('rook is paralysed hidden').say('rook wound 1')
  expect(table.text).toContain('shaken')
  expect(table.journal.at(-1).told.lines.join()).not.toContain('shaken')
})

test.each([
  [noting('dawn', 'spell name is Glow'), 'only for rules for cast, miss and attack'],
  [{ when: 'wound', do: 'lose the spell' }, 'only for rules for cast, miss and attack'],
  [{ when: 'hit', do: 'attack rook' }, 'A rule cannot make an attack'],
  [noting('wound', 'natural = 1'), 'has a value only in rules for'],
  [{ when: 'cast', do: 'luck + 1' }, 'can read “luck” but not change it'],
])('%j is a mistake', (rule, text) => {
  expect(() => tableWith([rule])).toThrow(text)
})
