import { GAME } from '@shared/game'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { mergedList, mergedText } from '../../src/renderer/merging/edits'
import { keepingNewer, movedCaret } from '../../src/renderer/merging/merging'
import { Game } from '../support/game'
import { addingPack } from '../support/packs'

/** Does `theirs`, and then `mine` as it was typed before that. */
function both(game, theirs, mine, ...texts) {
  const { campaign } = game
  game.do(theirs)
  return game.do(keepingNewer(mine, { campaign, texts }, game.campaign)).campaign
}

test('two additions to one text are both kept, wherever they are', () => {
  const at = fc.nat(12)
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('a', 'b', ' ', '🜁'), { maxLength: 12 }),
      at,
      at,
      (base, one, other) => {
        const adding = (where, word) => base.toSpliced(where, 0, word).join('')
        const text = mergedText(base.join(''), adding(one, 'MINE'), adding(other, 'YOURS'))
        expect(text.match(/MINE|YOURS/g).sort()).toEqual(['MINE', 'YOURS'])
        expect(text.replace(/MINE|YOURS/g, '')).toBe(base.join(''))
      },
    ),
  )
})

test('a deletion is kept beside an addition, and words that replace the same words are both kept', () => {
  expect(mergedText('old cold door', 'cold door', 'old cold door, shut')).toBe('cold door, shut')
  expect(mergedText('a cat', 'a dog ', 'a hen ')).toBe('a hen dog ')
})

test('edits in several places of one text each stay in their place', () => {
  expect(
    mergedText(
      'Owes the guild. Fears deep water. Has a sister.',
      'Owes the guild 50. Fears deep water. Has a twin sister.',
      'Spy! Owes the guild. Fears deep water. Has a sister. In Tarn.',
    ),
  ).toBe('Spy! Owes the guild 50. Fears deep water. Has a twin sister. In Tarn.')
})

test('any edits of different words give the text with all of them', () => {
  const edit = fc.record({
    by: fc.constantFrom('mine', 'theirs'),
    to: fc.constantFrom('', '#', '# x#', 'y#'),
  })
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 20 }), (edits) => {
      const text = (...who) =>
        edits
          .map(({ by, to }, at) => ` w${at} ${(who.includes(by) ? to : '#').replaceAll('#', `${at}`)}`)
          .join('')
      expect(mergedText(text(), text('mine'), text('theirs'))).toBe(text('mine', 'theirs'))
    }),
  )
})

test('two new numbers are not run into a third, and the same edit is made once', () => {
  expect(mergedText('owes 50 gold', 'owes 60 gold', 'owes 70 gold')).toBe('owes 70 60 gold')
  expect(mergedText('teh old door', 'the old door, shut', 'the old door')).toBe('the old door, shut')
})

test('a list that both changed in several places has nothing twice', () => {
  expect(mergedList([...'abcd'], [...'xabcdz'], [...'bcdzy']).join('')).toBe('xbcdzy')
})

describe('a pack that both edited', () => {
  const rule = (amount) => ({ when: 'cast', if: '', do: [`Doom + ${amount}`], else: [] })
  /** The lines of its rules, after each tab has saved its own change of them. */
  function linesAfter(theirs, mine) {
    const game = Game.sample()
    game.do(addingPack(game.campaign, { tracks: [{ name: 'Doom' }], rules: [rule(1), rule(2), rule(3)] }))
    const { id, name, about, tracks, rules } = game.campaign.packs.at(-1)
    const saving = (change) => ({
      type: 'savePack',
      id,
      editing: true,
      pack: { name, about, tracks, rules: change(rules) },
    })
    return both(game, saving(theirs), saving(mine))
      .packs.at(-1)
      .rules.map((one) => one.do.join())
  }

  test('an edit follows its rule to where the other tab moved it', () => {
    expect(
      linesAfter(
        (rules) => rules.toReversed(),
        (rules) => rules.with(0, { ...rules[0], ...rule(9) }),
      ),
    ).toEqual(['Doom + 3', 'Doom + 2', 'Doom + 9'])
  })

  test('a rule that one deleted stays only if the other edited it', () => {
    expect(
      linesAfter(
        (rules) => rules.slice(0, 1),
        (rules) => rules.with(2, { ...rules[2], ...rule(9) }),
      ),
    ).toEqual(['Doom + 1', 'Doom + 9'])
  })

  test('a new rule from each is kept', () => {
    expect(
      linesAfter(
        (rules) => [...rules, rule(4)],
        (rules) => [...rules, rule(5)],
      ),
    ).toEqual([1, 2, 3, 4, 5].map((amount) => `Doom + ${amount}`))
  })
})

test('the caret stays with the words that it followed', () => {
  expect(movedCaret(3, 'one two', 'one two three')).toBe(3)
  expect(movedCaret(7, 'one two', 'one two three')).toBe(13)
  expect(movedCaret(5, 'one two', 'and one two')).toBe(9)
})

test('a form that holds a whole record changes only what was changed in it', () => {
  const game = Game.sample()
  const spell = { ...GAME.blank<object>('spells'), name: 'Fog', level: 2, cost: 5, notes: 'Thick.' }
  const saving = (changes) => ({ type: 'saveSpell', id: 'fog', spell: { ...spell, ...changes } })
  const mine = saving({ level: 4, name: 'Haze', notes: 'Grey. Thick.' })
  const theirs = saving({ level: 3, cost: 9, name: 'Mist', notes: 'Thick. Cold.' })
  expect(both(game.do(saving({})), theirs, mine, mine.spell.notes).spells.fog).toMatchObject({
    name: 'Haze',
    level: 4,
    cost: 9,
    notes: 'Grey. Thick. Cold.',
  })
})

test('two first edits of a drafted recap keep the draft once', () => {
  const saving = (text) => ({ type: 'saveRecap', night: 0, text })
  const { recaps } = both(
    Game.sample(),
    saving('They fled. Far'),
    saving('They fled. Fast'),
    'They fled. Fast',
  )
  expect(Object.values(recaps)).toEqual(['They fled. Far Fast'])
})

test('an order is carried out as given, whatever the other tab did', () => {
  const game = Game.sample()
  const { id, placeId } = Object.values(game.party).find((one) => one.placeId)
  const moving = (to) => ({ type: 'move', characterIds: [id], placeId: to })
  expect(both(game, moving(null), moving(placeId)).characters[id].placeId).toBe(placeId)
})
