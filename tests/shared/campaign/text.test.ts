import { GAME } from '@shared/game'
import { readFaces } from '@shared/engine/faces'
import { journalMarkdown, journalRows } from '@shared/players/transcript'
import { wholeNumberIn } from '@shared/words'
import { expect, test } from 'vitest'
import { Game } from '../../support/game'

test.each([
  ['17', 1, 20, [17]],
  [' 3, 4+5 ', 3, 6, [3, 4, 5]],
  ['00', 1, 100, [100]],
  ['07', 1, 100, [7]],
  ['0', 1, 10, [10]],
  ['21', 1, 20, 'A d20 shows 1 to 20.'],
  ['0', 1, 20, 'A d20 shows 1 to 20.'],
  ['-1', 1, 100, 'A d100 shows 1 to 100.'],
  ['six', 1, 6, 'A d6 shows 1 to 6.'],
  ['3 4', 3, 6, 'Enter 3 faces, with spaces between.'],
])('real dice typed as “%s”', (text, count, sides, faces) => {
  expect(readFaces(text, count, sides)).toEqual(faces)
})

test.each([
  ['14', [4, 5, 5]],
  ['18', [6, 6, 6]],
  ['1 2 6', [1, 2, 6]],
  ['2', 'The total of 3d6 is 3 to 18.'],
])('3d6 of which only the sum counts, typed as “%s”', (text, faces) => {
  expect(readFaces(text, 3, 6, true)).toEqual(faces)
})

test.each([
  ['12', 12],
  [' +3 ', 3],
  ['−4', -4],
  ['-0', 0],
  ['25,000', 25_000],
  ['1,5', NaN],
  ['1.5', NaN],
  ['1e3', NaN],
  ['', NaN],
])('the number “%s”', (text, value) => {
  expect(wholeNumberIn(text)).toBe(value)
})

test('the journal as Markdown and as rows keeps users’ text as text', () => {
  const game = Game.sample()
    .do({ type: 'gameNight', name: 'First' })
    .do({ type: 'note', text: '<b>[a](b)</b>\n# *loud*' })
    .do({ type: 'cast', characterId: 'brann', level: 1 }, 4)
  expect(journalMarkdown(game.campaign, game.journal).split('\n')).toEqual([
    '# Ashen Coast',
    '',
    '## Game night: First',
    '',
    '### Day 11',
    '',
    '- 22:00 **\\<b\\>\\[a\\](b)\\</b\\> \\# \\*loud\\***',
    '- 22:00 **Brann casts a level-1 spell: it misses**',
    '  - Check 4 against 5: a miss, at no cost.',
    '  - Brann’s casting check (needs 5), d20: 4',
    '',
  ])
  expect(journalRows(GAME, game.campaign, game.journal)[2]).toEqual([
    '2',
    '11',
    '22:00',
    'Notes',
    '<b>[a](b)</b>\n# *loud*',
    '',
    '',
    '',
  ])
})
