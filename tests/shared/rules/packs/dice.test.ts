import { describe, expect, test } from 'vitest'
import { addingPack, withPacks } from '../../../support/packs'

const tracks = [{ name: 'Doom' }, { name: 'Luck' }]
const tables = [
  { name: 'Gifts', die: '1d100', rows: { '1-50': '[[do Luck + 1d100]]', '51-100': 'Some: [[1d100]]' } },
]
const cast = (...lines) => ({ when: 'cast', do: lines })

/** Saves the pack as the editor does, where each rule and track that it had keeps its id. */
function edit(game, change) {
  const [{ id, name, about, tracks, rules }] = game.campaign.packs
  const pack = { name, about, tracks, rules }
  return game.do({ type: 'savePack', id, pack: { ...pack, ...change(pack) }, editing: true })
}
const added = (rule) => ({ if: '', else: [], ...rule })
const voidEdit = (game) =>
  game.amend(game.journal.findLast(({ command }) => command.type === 'savePack').seq, { command: null })
const facesOfCast = ({ journal }) =>
  journal.findLast(({ kind }) => kind === 'cast').rolls.flatMap(({ faces }) => faces)

describe.each([
  ['in the editor', (game, first) => edit(game, ({ rules }) => ({ rules: [added(first), ...rules] }))],
  [
    'from a file',
    (game, first, kept) => game.do(addingPack(game.campaign, { tracks, rules: [first, kept] })),
  ],
])('a rule keeps its dice when one that was put above it %s is voided', (_, putAbove) => {
  test.each([
    [cast('Luck + 1d100'), cast('Doom + 1d100'), [11, 77], [77]],
    [cast('Doom + 1d100 + 1'), cast('Doom + 1d100'), [11, 77], [77]],
    [cast('wound 1d6 + 1'), cast('wound 1d6'), [2, 5], [5]],
    [cast('is deaf 1d4r'), cast('is blind 1d4r'), [1, 3], [3]],
    [cast('roll Gifts', 'note Again'), cast('roll Gifts'), [1, 2, 3, 4], [3, 4]],
    [cast('roll Gifts', 'note Again'), cast('roll Gifts'), [61, 62, 63, 64], [63, 64]],
    [{ ...cast('Luck + 1'), if: '1d20 > 9' }, { ...cast('Doom + 1'), if: '1d20 > 9' }, [3, 18], [18]],
  ])('%j above %j', (first, kept, faces, left) => {
    const game = putAbove(withPacks({ tracks, tables, rules: [kept] }), first, kept)
    expect(facesOfCast(voidEdit(game.say('mira cast 1', ...faces)))).toEqual(left)
  })
})

test('two equal rules keep their own dice', () => {
  const game = withPacks({ tracks, rules: [cast('Doom + 1d100')] })
  edit(game, ({ rules }) => ({ rules: [added(cast('Doom + 1d100')), ...rules] })).say('mira cast 1', 11, 77)
  expect(voidEdit(game).gauges('mira').Doom).toBe(77)
})

test('so do the lines of one rule', () => {
  const game = withPacks({ tracks, rules: [cast('Doom + 1d100', 'is blind 1d4r')] })
  edit(game, ({ rules: [rule] }) => ({
    rules: [{ ...rule, do: ['Luck + 1d100', 'is deaf 1d4r', ...rule.do] }],
  }))
  expect(facesOfCast(voidEdit(game.say('mira cast 1', 11, 1, 77, 4)))).toEqual([77, 4])
})

test('and rules that change places as their pack and tracks are renamed', () => {
  const game = withPacks({ tracks, rules: [cast('Doom + 1d100'), cast('Luck + 1d100')] })
  edit(game, (pack) => ({
    name: 'Ours',
    tracks: pack.tracks.map((track) => ({ ...track, name: `Great ${track.name}` })).reverse(),
    rules: pack.rules.toReversed(),
  }))
  expect(voidEdit(game.say('mira cast 1', 11, 77)).gauges('mira')).toMatchObject({ Luck: 11, Doom: 77 })
})

test('a rule and a track that a later edit still holds outlive the edit that made them', () => {
  const game = withPacks({ tracks: [tracks[0]], rules: [cast('Doom + 1d100')] })
  game.do(addingPack(game.campaign, { tracks, rules: [cast('Luck + 1d100'), cast('Doom + 1d100')] }))
  const made = game.journal.at(-1).seq
  edit(game, () => ({ about: 'Two tracks' })).say('mira cast 1', 11, 77)
  expect(game.amend(made, { command: null }).gauges('mira')).toMatchObject({ Luck: 11, Doom: 77 })
})
