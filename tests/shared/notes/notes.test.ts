import { GAME } from '@shared/game'
import { linker, namesIn } from '@shared/notes/links'
import { blocksOf, readMarkdown, sizeOf, startOf } from '@shared/notes/markdown'
import { referenceCards } from '@shared/views/reference'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Table } from '../../support/fight'
import { Game } from '../../support/game'

const textOf = (part) => (typeof part === 'string' ? part : part.children.map(textOf).join(''))
const partsIn = (parts) =>
  parts.flatMap((part) => (typeof part === 'string' ? [] : [part, ...partsIn(part.children)]))
const prepared = () =>
  Game.sample()
    .add('annabelle', { name: 'Sister Annabelle Grey' })
    .add('eo', { name: 'Éowyn' })
    .do({ type: 'addNoteCard', id: 'plan', name: 'Dara’s Debt', text: '' })
const links = (text) =>
  linker(namesIn(prepared().campaign))(text).flatMap((piece) =>
    piece.kind ? `${piece.kind} ${piece.id}` : [],
  )

test.each([
  ['<b onclick="go()">bold</b> <img src=a.png>', '<b onclick="go()">bold</b> <img src=a.png>'],
  ['<!-- the twist -->', '<!-- the twist -->'],
  ['![The map](maps/é 1.png) ![The map](maps/é.png)', '![The map](maps/é 1.png) The map (maps/é.png)'],
  ['[The *wiki*](wiki/page)', 'The wiki (wiki/page)'],
  ['[Mira]: spy', '[Mira]: spy'],
  ['1d4*10 gold and 1d6*10 silver', '1d4*10 gold and 1d6*10 silver'],
  ['    **indented**', 'indented'],
])('%s reads as text', (source, text) => {
  expect(readMarkdown(source).map(textOf).join('')).toBe(text)
})

test('no text makes an element that can load or run anything', () => {
  const harmless =
    /^(p|h[1-6]|ul|ol|li|blockquote|pre|code|hr|br|em|strong|s|span|small|table|thead|tbody|tr|th|td)$/
  const bits = [
    '<script>',
    '<a href=x>',
    '![a](b)',
    '[a](b)',
    '<x:y>',
    '[a]: b',
    '```js',
    '`',
    '# ',
    '> ',
    '- ',
  ]
  const source = fc.array(
    fc.constantFrom(...bits, '3. ', '|a|b|\n|-|-:|', '**', '~~', '---', '\n', '\n\n', 'a'),
  )
  fc.assert(
    fc.property(source, (all) => {
      for (const { tag } of partsIn(readMarkdown(all.join('')))) expect(tag).toMatch(harmless)
    }),
    { numRuns: 1000 },
  )
})

test('lists keep their numbers, and columns their alignment', () => {
  const parts = partsIn(readMarkdown('3. c\n\n|a|b|\n|-|-:|'))
  expect(parts.filter(({ start, align }) => start ?? align)).toMatchObject([
    { tag: 'ol', start: 3 },
    { tag: 'th', align: 'right' },
  ])
})

test.each([
  ['Take 2d6+1 damage, or d20.', ['dice 2d6+1', 'dice d20']],
  ['1D4×1,000 gold; 3d6 x 10 feet; 4d6kh3', ['dice 1D4×1,000', 'dice 3d6 x 10', 'dice 4d6kh3']],
  ['It deals 2d6! Then 1d4 - 2 of them flee', ['dice 2d6', 'dice 1d4']],
  ['[[2d6!]] or [[ 1d8 - 1 ]]', ['dice 2d6!', 'dice 1d8 - 1']],
  ['mod20, 2d6th, 0d0 and the 3rd door', []],
  [
    'Roll Bursts when Corvin’s Bone Spear hits in the Crypt',
    ['table bursts', 'character corvin', 'spell bone-spear', 'place crypt'],
  ],
  ['The dam bursts on Corvinus and Éowyna, not Éowyn', ['character eo']],
  ['Dara’s Debt, says Dara', ['note plan', 'character dara']],
  ['[[annabelle]], [[bursts|a mishap]] and [[Nobody]] and [[ ]]', ['character annabelle', 'table bursts']],
])('in “%s” these can be clicked', (text, expected) => {
  expect(links(text)).toEqual(expected)
})

test('a group is found by its plural too', () => {
  const { campaign } = new Table().say('add @Cultist x3')
  const found = linker(namesIn(campaign))('Two Cultists, [[cultist]]').filter(({ kind }) => kind)
  expect(found.map(({ text }) => text)).toEqual(['Cultists', 'cultist'])
})

test('a new block redraws none of those around it', () => {
  const before = blocksOf('a\n\nb\n\nb\n\nc', [])
  const after = blocksOf('a\n\nnew\n\nb\n\nb\n\nc', before)
  expect(after.map((block) => before.indexOf(block))).toEqual([0, -1, 1, 2, 3])
  const text = fc.array(fc.constantFrom('a', 'b', '- c')).map((all) => all.join('\n\n'))
  fc.assert(
    fc.property(fc.array(text), (texts) => {
      let blocks = []
      for (const one of texts) {
        blocks = blocksOf(one, blocks)
        expect(blocks.map(({ part }) => part)).toEqual(readMarkdown(one))
        expect(new Set(blocks.map(({ key }) => key)).size).toBe(blocks.length)
      }
    }),
  )
})

test('the start of a text has the size asked for, may stop inside a list, and grows into the whole', () => {
  expect(startOf(readMarkdown('a\n\n- b\n- c\n\nd'), 5)).toEqual(readMarkdown('a\n\n- b'))
  const lines = fc.array(fc.constantFrom('', 'a **b**', '- c', '  - d', '> e', '|f|g|\n|-|-|', '|1|2|'))
  fc.assert(
    fc.property(lines, fc.nat(60), (all, size) => {
      const parts = readMarkdown(all.join('\n'))
      const start = startOf(parts, size)
      expect(sizeOf(start)).toBe(Math.min(size, sizeOf(parts)))
      expect(parts.map(textOf).join('').startsWith(start.map(textOf).join(''))).toBe(true)
      expect(startOf(parts, sizeOf(parts))).toEqual(parts)
    }),
  )
})

test('finding the links changes no word outside double brackets', () => {
  const split = linker(namesIn(prepared().campaign))
  const words = fc.array(
    fc.constantFrom('Dara', 'The ', 'Crypt', '2d6', '+', '1', ' ', 'd', '’s Debt', '[[', '𝔞', '.'),
  )
  fc.assert(
    fc.property(words, (all) => {
      expect(
        split(all.join(''))
          .map((piece) => piece.text ?? piece)
          .join(''),
      ).toBe(all.join(''))
    }),
    { numRuns: 500 },
  )
})

test('a scene pins its note card, pins keep the GM’s order, and a deleted card leaves its scenes', () => {
  const [note, table, place] = [
    ['note', 'plan'],
    ['table', 'bursts'],
    ['place', 'camp'],
  ].map(([kind, id]) => ({ kind, id }))
  const scene = { name: 'Ambush', placeId: null, npcIds: [], pins: [table, note], movesParty: false }
  const game = prepared().do({ type: 'pin', pin: place, pinned: true })
  game.do({ type: 'saveScene', id: 'ambush', scene }).do({ type: 'stageScene', sceneId: 'ambush' })
  expect(game.do({ type: 'movePin', pin: note, past: place }).campaign.pins).toEqual([note, place, table])
  expect(game.do({ type: 'movePin', pin: place, past: table }).campaign.pins).toEqual([note, table, place])
  expect(game.do({ type: 'removeNoteCard', noteId: 'plan' }).campaign.scenes.ambush.pins).toEqual([table])
  expect(game.undo().campaign.scenes.ambush.pins).toEqual([table, note])
})

test('no two reference cards share an id, by which they are pinned', () => {
  const ids = referenceCards(GAME, Game.sample().campaign).map(({ id }) => id)
  expect(ids).toEqual([...new Set(ids)])
})
