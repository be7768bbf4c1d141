import { GAME } from '@shared/game'
import { languageFor } from '@shared/rules/packs/language'
import { rulesText } from '@shared/rules/packs/sentences'
import { SHIPPED } from '@shared/pack-file/shipped'
import { firstBlank } from '@shared/pack-editor/blanks'
import { newTrack, tablesCalledFor, tracksCalledFor } from '@shared/pack-editor/called-for'
import { exampleFor, previewOf } from '@shared/pack-editor/example'
import { changeTrack } from '@shared/pack-editor/form'
import { lineWritten, ruleForm, ruleWritten } from '@shared/pack-editor/rule-form'
import { expect, test } from 'vitest'
import { addingPack, SURGE, withPacks } from '../../../support/packs'

const { campaign } = withPacks(SURGE)
const language = languageFor(GAME, campaign, 'new', [])
const form = (parts) => ({ ...ruleForm({ when: 'cast', if: '', do: [], else: [] }, language), ...parts })
const line = (kind, text, amount = '1') => ({ kind, text, amount })

test.each(SHIPPED.map(({ name }) => name))('%s goes through the editor’s sentences unchanged', (name) => {
  const { campaign } = withPacks(name)
  const [{ id, tracks, rules }] = campaign.packs
  const language = languageFor(GAME, campaign, id, tracks)
  const forms = rules.map((rule) => ruleForm(rule, language))
  expect(forms.map((form) => ruleWritten(form, language))).toEqual(rules)
  expect(forms.filter(({ written }) => written)).toEqual([])
  expect([tracksCalledFor(forms, language), tablesCalledFor(GAME, campaign, forms, language)]).toEqual([
    [],
    [],
  ])
})

test.each([
  ['a d20', '=', '1 or 2', 'd20 = 1 or 2'],
  ['roll 1d100', '<=', '5%', '1d100 <= 5'],
  ['the spell’s level', '>=', '3rd', 'spell >= 3'],
  ['level of the spell', '>=', '3+', 'spell >= 3'],
  ['spell lvl', '>', 'half caster level', 'spell > level / 2'],
  ['hit points', '<', 'half their max HP', 'HP < full HP / 2'],
  ['items used', '=', '0', 'item = 0'],
])('“%s %s %s” is understood', (left, sign, right, written) => {
  const rule = ruleWritten(
    form({ comparisons: [{ left, sign, right }], do: [line('add', 'Chaos')] }),
    language,
  )
  expect(rule.if).toBe(written)
  expect(withPacks(SURGE, { rules: [rule] }).campaign.packs).toHaveLength(2)
})

test.each([
  [line('wound', '1d6 damage'), 'wound 1d6'],
  [line('take', 'hit points', 'spell level'), 'HP - spell'],
  [line('is', 'dazed for spell level rounds'), 'is dazed for spell rounds'],
  [line('is', 'in poor health (mostly damage)'), 'is in poor health (mostly damage)'],
  [line('secretly roll', 'Damage + spell level'), 'secretly roll Damage + spell'],
  [{ ...line('is', 'sick'), who: 'here' }, 'here is sick'],
  [{ ...line('note', 'Look out'), who: 'here' }, 'note Look out'],
])('%j is written as “%s”', (typed, written) => expect(lineWritten(typed, language)).toBe(written))

test('naming a track makes it, unless it is a slip for another', () => {
  const names = ['Taint', 'taint', 'Chaso', 'Chao', 'HP', 'hit points', 'Wild']
  const rule = form({ do: names.map((text) => line('add', text)) })
  expect(tracksCalledFor([rule], language).map(({ name }) => name)).toEqual(['Taint', 'Wild'])
})

test('a track that magic takes from starts full', () => {
  const rules = [form({ do: [line('take', 'Luck')] }), form({ event: 'dawn', do: [line('take', 'Heat')] })]
  expect(tracksCalledFor(rules, language)).toMatchObject([
    { start: '10', max: '10' },
    { start: '', max: '' },
  ])
})

test('a blank is asked for by name', () => {
  const whole = form({ do: [line('add', 'Chaos')] })
  expect(firstBlank([whole], [newTrack('Luck')])).toBeUndefined()
  expect(firstBlank([whole, { ...whole, event: 'falls', name: 'Chaos' }], [])).toBe(
    'Rule 2 needs a number to wait for.',
  )
  expect(firstBlank([whole], [{ ...newTrack('Luck'), stages: [{ from: 5, name: '' }] }])).toBe(
    'Track 1 needs a name for each stage.',
  )
})

test('a half-written rule keeps its shape through a renaming', () => {
  const half = (name) =>
    form({
      event: 'reaches',
      name,
      comparisons: [{ left: name, sign: '>=', right: '' }],
      do: [line('add', name, ''), line('roll', `Chaos + ${name}`)],
    })
  const typed = {
    tracks: [newTrack('Chaos')],
    rules: [half('Chaos')],
    rows: { omens: 'Chaos! [[do chaos + 1]]' },
  }
  changeTrack(GAME, { ...campaign, packs: [] }, typed, typed.tracks[0], { name: 'Flux' })
  expect(typed).toEqual({
    tracks: [newTrack('Flux')],
    rules: [half('Flux')],
    rows: { omens: 'Chaos! [[do Flux + 1]]' },
  })
})

test('rules read as the editor’s sentences', () => {
  const rules = [
    {
      when: 'cast',
      if: 'spell >= 3 and (1d20 = 1-2 or hp < full hp / 2)',
      do: ['chaos + spell', 'secretly roll Surges'],
      else: 'ppe - 1',
    },
    { when: 'chaos falls to 1', do: ['here wound 1d4', 'not glowing'] },
  ]
  const { campaign } = withPacks(SURGE, { rules })
  expect(rulesText(GAME, campaign, campaign.packs[1])).toEqual([
    'When a caster casts, if spell level is at least 3 and (1d20 is 1-2 or HP is less than full HP / 2), add spell level to Chaos, and secretly roll on Surges; otherwise take 1 from P.P.E.',
    'When Chaos falls to 1, wound everyone there for 1d4, and they are no longer glowing.',
  ])
})

test('a threshold is previewed from one short of it, with a stand-in where nobody fits', () => {
  const game = withPacks().say('all go elsewhere')
  game.do(addingPack(game.campaign, 'Defiling'))
  const shown = (at) => previewOf(GAME, exampleFor(GAME, game.campaign, 'defiling', at, 3))
  expect(shown(1).prospects.at(-1).text).toBe('Their place: Blight 0 → 3')
  expect(shown(2).title).toBe('Their place: blight 19 → 20')
})
