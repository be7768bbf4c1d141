import { GAME } from '@shared/game'
import { languageFor } from '@shared/rules/packs/language'
import { findingsOf } from '@shared/tables/coverage'
import { writePack } from '@shared/pack-file/write'
import { tablesCalledFor, tracksCalledFor } from '@shared/pack-editor/called-for'
import { changeTrack, namesInForm, trackForm } from '@shared/pack-editor/form'
import { rowFindings } from '@shared/pack-editor/row-findings'
import { ruleForm, ruleWritten } from '@shared/pack-editor/rule-form'
import { describe, expect, test } from 'vitest'
import { addingPack, withPacks } from '../../../support/packs'

const ones = ({ count }) => ({ faces: Array(count).fill(1) })
const exported = ({ campaign }) => writePack(GAME, campaign, campaign.packs.at(-1))
const withPool = (game, name) =>
  game.do({ type: 'editCharacter', characterId: 'mira', sheet: { pools: [{ name, max: 3 }] } })

/** A shipped pack in the editor. */
function editing(name) {
  const { campaign } = withPacks(name)
  const [{ id, tracks, rules }] = campaign.packs
  const form = { tracks: tracks.map(trackForm), rows: {} }
  const language = () => languageFor(GAME, campaign, id, namesInForm(form.tracks))
  form.rules = rules.map((rule) => ruleForm(rule, language()))
  return {
    form,
    change: (at, change) => changeTrack(GAME, { ...campaign, packs: [] }, form, form.tracks[at], change),
    calledFor: () => tracksCalledFor(form.rules, language()),
    lastLines: () => ruleWritten(form.rules.at(-1), language()).do,
  }
}

describe('a track stays the same track', () => {
  test.each(['', 'High slots', '2d6', 'level'])('when its name is “%s” on the way to a new one', (name) => {
    const { change, calledFor, lastLines } = editing('Spell slots')
    change(0, { name })
    expect(calledFor()).toEqual([])
    change(0, { name: 'Cantrips' })
    expect([calledFor(), lastLines()]).toEqual([[], ['Cantrips = 2 + level / 2', 'High slots = level / 4']])
  })

  test('when two swap their names', () => {
    const { change, lastLines } = editing('Spell slots')
    change(0, { name: 'High slots' })
    change(1, { name: 'Low slots' })
    expect(lastLines()).toEqual(['High slots = 2 + level / 2', 'Low slots = level / 4'])
  })

  test('when a pool gets a new size, until its start is typed', () => {
    const { form, change, lastLines } = editing('Spell slots')
    for (const max of ['', '4', '4 + level']) change(0, { max })
    expect([form.tracks[0].start, lastLines()[0]]).toEqual(['4 + level', 'Low slots = 4 + level'])
    change(0, { start: '1' })
    change(0, { max: '9' })
    expect(form.tracks[0]).toMatchObject({ start: '1', max: '9' })
  })
})

describe('a pack says what it needs', () => {
  const burning = { rules: [{ when: 'cast', do: 'Strength - 1' }] }
  function source(pack) {
    const game = withPool(withPacks(), 'Strength')
    return game.do(addingPack(game.campaign, pack))
  }

  test.each([
    burning,
    {
      rules: [{ when: 'cast', do: 'roll Tolls' }],
      tables: [{ name: 'Tolls', rows: ['[[do Strength - 1]]'] }],
    },
  ])('of a sheet, and imports where nobody has it: %j', (pack) => {
    const game = withPacks(exported(source(pack)))
    expect(game.text).toContain('Nobody has a pool called Strength yet.')
    expect(exported(game)).toBe(exported(source(pack)))
    expect(withPool(game, 'Strength').say('mira cast 1', ones).gauges('mira').Strength).toBe(2)
  })

  test('of another pack', () => {
    const text = exported(withPacks('Corruption', { rules: [{ when: 'rest', do: 'Corruption - 1' }] }))
    expect(() => withPacks(text)).toThrow('It needs Corruption, a track of Corruption.')
    expect(withPacks('Corruption', text).campaign.packs).toHaveLength(2)
  })

  test('and follows a pool’s new name', () => {
    expect(withPool(source(burning), 'Might').say('mira cast 1').gauges('mira').Might).toBe(2)
  })

  test('a pool that cannot move is not said to', () => {
    const game = source({ rules: [{ when: 'cast', do: ['Strength - 1', 'hp + 5'] }] })
    game.say('mira strength = 0').say('mira cast 1')
    expect(game.text + JSON.stringify(game.journal.at(-1).told)).not.toMatch(/loses|regains/)
  })
})

describe('a slip in a name', () => {
  const game = () => withPacks('Corruption', { tracks: [{ name: 'Sin' }] })
  const { campaign } = game()
  const language = languageFor(GAME, campaign, 'new', [])
  const rule = (kind, ...texts) => ({
    event: 'cast',
    comparisons: [],
    written: null,
    do: texts.map((text) => ({ kind, text, amount: '1' })),
  })

  test('makes no track', () => {
    const rules = [rule('add', 'Corupton', 'Sinn', 'Ward 1', 'Ward 2', 'Shame')]
    expect(tracksCalledFor(rules, language).map(({ name }) => name)).toEqual(['Ward 1', 'Ward 2', 'Shame'])
  })

  test('makes no table, unless the GM says so', () => {
    const rules = [rule('roll', 'Mutatons', 'Omens', 'Omenss + 1')]
    expect(tablesCalledFor(GAME, campaign, rules, language)).toEqual(['Omens'])
    expect(tablesCalledFor(GAME, campaign, rules, language, ['mutatons'])).toEqual(['Mutatons', 'Omens'])
  })

  test.each([
    ['[[do Coruption + 1]]', 'Corruption'],
    ['[[do wound sinn]]', 'Sin'],
    ['[[1d4 + coruption]]', 'Corruption'],
    ['[[do roll Mutatons]]', 'Mutations'],
    ['[[Mutatons]]', 'Mutations'],
  ])('is found in the row %s', (cell, meant) => {
    const table = { formula: '1d1', rows: [{ id: 'r1', min: 1, max: 1, cells: [cell] }] }
    const findings = [...findingsOf(table, new Set(['mutations'])), ...rowFindings(GAME, campaign, table)]
    expect(findings).toEqual([{ text: expect.stringContaining(`Did you mean “${meant}”?`) }])
  })

  test('is found in quick entry, in dice and in a table’s die', () => {
    expect(() => game().say('mira coruption + 1')).toThrow('Did you mean “Corruption”?')
    expect(() => game().do({ type: 'rollDice', formula: '1d6 + sinn', characterId: 'mira' })).toThrow(
      'Did you mean “sin”?',
    )
    expect(() => withPacks({ tables: [{ name: 'Hm', die: '1d4 + levl', rows: ['a'] }] })).toThrow(
      'Did you mean “level”?',
    )
  })
})

test.each([
  ['Sin + spell level', { Sin: 3 }],
  ['add half caster level to Sin', { Sin: 3 }],
  ['set Sin to a d4', { Sin: 1 }],
  ['take 2 from hit points', { HP: 28 }],
  ['wound half max HP', { HP: 15 }],
  ['wound 1d6 damage', { HP: 29 }],
  ['roll on Stings + spell level', { HP: 26 }],
])('a row takes the editor’s words: %s', (line, gauges) => {
  const game = withPacks({
    tracks: [{ name: 'Sin' }],
    rules: [{ when: 'cast', do: 'roll Tolls' }],
    tables: [
      { name: 'Tolls', rows: [`[[do ${line}]]`] },
      { name: 'Stings', die: '1d1', rows: { 1: 'Nothing', 4: '[[do wound 4]]' } },
    ],
  })
  expect(game.say('mira cast 3', ones).gauges('mira')).toMatchObject(gauges)
})

test.each([
  ['is winged for spell level minutes', 180],
  ['is dazed for 1 round per spell level', 45],
  ['is dazed (caster level)r', 90],
])('“%s” lasts %i seconds', (line, seconds) => {
  const { campaign } = withPacks({ rules: [{ when: 'cast', do: line }] }).say('mira cast 3')
  expect(Object.values(campaign.conditions)).toMatchObject([
    { text: line.split(' ')[1], endsAt: campaign.time + seconds },
  ])
})

test('a gap in a pack’s rows is named as it is saved', () => {
  const game = withPacks({ tables: [{ name: 'Omens', rows: { '1-2': 'A crow.', '5-6': 'An owl.' } }] })
  expect(game.text).toContain('Omens: 3–4 have no row.')
})

describe('a number past the limit', () => {
  const LIMIT = /1,000,000/
  test.each([
    { tracks: [{ name: 'Gold', start: 1_500_000 }] },
    { tracks: [{ name: 'Gold', max: '1000 * 2000' }] },
    { tracks: [{ name: 'Gold', min: -1_000_001 }] },
    { tracks: [{ name: 'Gold', start: 'level * 200000' }] },
    { tracks: [{ name: 'Gold', stages: { 1_500_000: 'rich' } }] },
    { tracks: [{ name: 'Gold' }], rules: [{ when: 'Gold reaches 1500000', do: 'note Rich' }] },
    { tracks: [{ name: 'Gold' }], rules: [{ when: 'cast', do: 'Gold = 1500000' }] },
  ])('is refused in %j', (pack) => expect(() => withPacks(pack)).toThrow(LIMIT))

  test('is refused in quick entry, and warned of where play comes to it', () => {
    const game = withPacks({ tracks: [{ name: 'Gold', start: 1_000_000 }] })
    expect(() => game.say('mira gold = 15000000')).toThrow(LIMIT)
    expect(game.say('mira gold + 1').text).toContain('Mira’s Gold is at its limit.')
  })
})

test.each([
  ['dawn', '+3d', 'Mira: xp 100 (Mine, rule 1), 3 times'],
  ['sleep', 'night', /Mira.*100/],
  ['cast', 'mira cast 1', 'Mira: XP 0 → 100'],
])('XP from a rule for %s leaves a line', (when, line, text) => {
  const { lines } = withPacks({ rules: [{ when, do: 'xp 100' }] })
    .say(line)
    .journal.at(-1)
  expect(lines.flatMap(({ weight, text }) => (weight === 'routine' ? [] : text)).join('\n')).toMatch(text)
})

describe('a line that names a place', () => {
  function withCave() {
    const game = withPacks({
      rules: [{ when: 'cast', do: 'go Cave' }],
      tables: [{ name: 'Ways', rows: ['Cave! [[do go cave]]'] }],
    })
    return game.do({ type: 'savePlace', id: 'cave', place: { ...GAME.blank('places'), name: 'Cave' } })
  }

  test('follows its new name', () => {
    const game = withCave().do({
      type: 'savePlace',
      id: 'cave',
      place: { ...GAME.blank('places'), name: 'Grotto' },
    })
    const { mira, rook } = game.say('mira cast 1').say('rook roll ways', 1).party
    expect([mira.placeId, rook.placeId, game.text.includes('Cave!')]).toEqual(['cave', 'cave', true])
  })

  test('is named when it is deleted', () => {
    expect(withCave().do({ type: 'removePlace', placeId: 'cave' }).text).toMatch(
      /A rule of Mine names Cave.*\nA row of Ways names Cave/,
    )
  })
})

test('deleting a pack names the tables that need its tracks', () => {
  const game = withPacks({ tracks: [{ name: 'Sin' }], tables: [{ name: 'Tolls', rows: ['[[do Sin + 1]]'] }] })
  expect(game.do({ type: 'removePack', packId: 'mine' }).text).toContain(
    'The table Tolls will not all work. It names Sin.',
  )
})

test.each(['is dazed (Sinn)r', 'is dazed for Sinn rounds'])(
  'a slip in the length of “%s” is asked about',
  (line) =>
    expect(() => withPacks({ tracks: [{ name: 'Sin' }], rules: [{ when: 'cast', do: line }] })).toThrow(
      'Did you mean “Sin”?',
    ),
)
