import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller'
import { fairDice } from '@shared/dice/fair'
import { FormulaError, namesIn } from '@shared/dice/formula'
import { oddsOf } from '@shared/dice/odds'
import { formulaEnd, parseFormula } from '@shared/dice/parse'
import { rollFormula } from '@shared/dice/roll'
import { Refusal } from '@shared/refusal'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { seededRoller } from '../../support/game'
import { formulas, pools, showing } from './support'

const seeded = (seed) => {
  const roller = seededRoller(seed)
  return (count, sides) => roller({ count, sides }).faces
}

describe('rolls', () => {
  test.each([
    ['1D4 + 1', [3], 4, '3 + 1'],
    ['d%', [87], 87, '87'],
    ['d66', [4, 2], 42, '42'],
    ['d666', [1, 2, 3], 123, '123'],
    ['d(66)', [17], 17, '17'],
    ['4dF', [1, 2, 3, 3], 1, '[−1, 0, 1, 1]'],
    ['4d6kh3', [1, 6, 4, 3], 13, '[(1), 6, 4, 3]'],
    ['4d6d1', [1, 6, 4, 3], 13, '[(1), 6, 4, 3]'],
    ['2d20kl − 8', [15, 2], -6, '[(15), 2] − 8'],
    ['2d6!', [6, 2, 6, 1], 15, '[6!+6!+1, 2]'],
    ['2d6!!kh1', [6, 5, 1], 7, '[6!+1, (5)]'],
    ['2d6r<3', [1, 4, 2, 5], 9, '[1→2→5, 4]'],
    ['1d6ro', [1, 1], 1, '[1→1]'],
    ['2d4x1,000', [1, 2], 3000, '[1, 2] × 1000'],
    ['-1d6/2', [3], -2, '−3 / 2'],
    ['1d100 + Will + (100 - ap)', [40], 99, '40 + 10 + (100 − 51)'],
    ['(level)d6', [2, 3], 5, '[2, 3]'],
    ['1d100oe', [95], 95, '95'],
    ['d%oe', [96, 100, 3], 199, '[96!+100!+3]'],
    ['1d100oe + 10', [5, 97, 2], -84, '[5!−97!−2] + 10'],
    ['2d100oekh1', [1, 6, 50], 6, '[(1!−50), 6]'],
    ['4d10cs>=8', [8, 7, 10, 1], 2, '[8✓, 7, 10✓, 1]'],
    ['1d6CS = 1', [1], 1, '[1✓]'],
    ['2d10!cs>=8', [10, 3, 9], 2, '[10✓!+9✓, 3]'],
    ['2d6!!cs>7', [6, 6, 2, 1], 1, '[6!+2✓, 6!+1]'],
    ['2d6rocs>4', [1, 5, 6], 2, '[1→6✓, 5✓]'],
    ['(1d4)d6', [3, 1, 2, 6], 9, '(3) dice: [1, 2, 6]'],
    ['(1d4-3)d6', [1], 0, '(1 − 3) dice: []'],
    ['ceil(1d10/2)', [7], 4, 'ceil(7 / 2)'],
    ['ceil(7/25*25)', [], 7, 'ceil(7 / 25 × 25)'],
    ['round(ap/2) + round(-1/2)', [], 26, 'round(51 / 2) + round(−1 / 2)'],
    ['floor(1/2 + 1/2)', [], 1, 'floor(1 / 2 + 1 / 2)'],
    ['ceil(max(1, ap/4))', [], 13, 'ceil(max(1, 51 / 4))'],
    ['ceil(level/3)d6', [4], 4, '4'],
    ['max(1,100)', [], 100, 'max(1, 100)'],
    ['Min (d66,40, will x 5)', [3, 2], 32, 'min(32, 40, 10 × 5)'],
  ])('%s', (text, faces, total, working) => {
    const roll = rollFormula(parseFormula(text), showing(...faces), { will: 10, ap: 51, level: 2 })
    expect(roll).toMatchObject({ total, working })
  })

  test('a group of dice is asked for at once, as a sum', () => {
    const dice = vi.fn(seeded(1))
    rollFormula(parseFormula('3d6 + 2d8'), dice)
    expect(dice.mock.calls).toEqual([
      [3, 6, true],
      [2, 8, true],
    ])
  })

  test('a die stops after ten explosions, where its odds stop too', () => {
    const formula = parseFormula('1d6!')
    expect(rollFormula(formula, (count) => Array(count).fill(6)).total).toBe(66)
    expect(oddsOf(formula).max).toBe(66)
  })

  test('an open-ended die stops after ten more rolls, up or down', () => {
    const formula = parseFormula('1d100oe')
    const hundreds = Array(10).fill(100)
    expect(rollFormula(formula, showing(100, ...hundreds)).total).toBe(1100)
    expect(rollFormula(formula, showing(1, ...hundreds)).total).toBe(-999)
    expect(oddsOf(formula)).toMatchObject({ min: -999, max: 1100 })
  })

  test.each([
    ['6d10cs>=8 >= 2', '>= 2'],
    ['1d20<=chaos', '<=chaos'],
    ['2d6r<3<7', '<7'],
    ['1d6 != 3', '!= 3'],
    ['ceil(level/2) or day', 'or day'],
  ])('the formula in %s ends before %s', (text, rest) => {
    expect(`if ${text}`.slice(formulaEnd(`if ${text}`, 3))).toBe(rest)
  })

  test('names are listed once, in lower case', () => {
    expect(namesIn(parseFormula('AP + (level)d6 - ap + day'))).toEqual(['ap', 'level', 'day'])
  })

  test('agree with rpg-dice-roller given the same faces', () => {
    const options = [
      '',
      '',
      'kh1',
      'kl1',
      'kh2',
      'dl1',
      'dh1',
      '!',
      '!!kh1',
      '!>=6',
      'r',
      'r<3',
      'ro=2',
      'rokh1',
    ]
    const pool = fc.oneof(
      { weight: 6, arbitrary: pools(5, [6, 8, 20, '%'], options).filter((text) => !/d(20|%)!>/.test(text)) },
      pools(4, ['F'], ['']),
    )
    const integer = vi.spyOn(NumberGenerator.generator, 'integer')
    fc.assert(
      fc.property(formulas(pool, 2), fc.nat(), ([ours, theirs], seed) => {
        // The peer throws each pool whole, and then finishes one die before the next.
        const queue = []
        const dice = seeded(seed)
        for (const term of ours.match(/\d+d[^ ()*x×/]+/g) ?? []) {
          const { working } = rollFormula(parseFormula(term), dice)
          const thrown = working.split(', ').map((die) => die.replace('−', '-').match(/-?\d+/g).map(Number))
          const shift = term.includes('F') ? 2 : 0
          queue.push(...thrown.map(([first]) => first + shift), ...thrown.flatMap((faces) => faces.slice(1)))
        }
        const roll = rollFormula(parseFormula(ours), seeded(seed))
        integer.mockImplementation(() => queue.shift())
        const total = new DiceRoll(theirs).total
        expect(roll.total).toBe(total + 0)
        expect(queue).toEqual([])
      }),
      { numRuns: 400 },
    )
    integer.mockRestore()
  })
})

describe('errors', () => {
  test.each([
    ['', 0, 'the formula ends'],
    ['2d', 2, 'the number of sides'],
    ['1d6 + * 2', 6, 'found “*”'],
    ['(1d6', 4, '“)”'],
    ['1d6 2', 4, 'found “2”'],
    ['1.5', 1, 'found “.”'],
    ['1 + d0', 4, 'from 1 to'],
    ['10001d6', 0, 'at most 10,000 dice'],
    ['1d1!', 0, 'Every face would explode'],
    ['1d6r<7', 0, 'Every face would be rerolled'],
    ['4d6!kh3', 3, 'write !!'],
    ['1d(1d4)', 3, 'cannot itself be rolled'],
    ['(1d4)d0', 0, 'from 1 to'],
    ['(1d4 + 10000)d6', 0, 'at most 10,000 dice'],
    ['6d10>=8', 4, 'To count the dice that reach 8, write 6d10cs>=8'],
    ['6d10 < 3', 5, 'write 6d10cs<3'],
    ['6d10cs', 6, 'the faces to count'],
    ['6d10kh3cs>7', 7, 'cannot also be kept'],
    ['1d20oe', 0, 'Only a d100'],
    ['1d100oe!', 7, 'cannot also explode'],
    ['max(1d6)', 7, 'another value for max'],
    ['max(1,000, 2)', 5, 'with no comma'],
    ['ceil(1, 2)', 6, '“)”'],
    ['ceil(1/0)', 6, 'divides by zero'],
    ['cieling(1)', 0, 'none of min, max, ceil, floor, round'],
    ['1d6 + luck', 6, '“luck” has no value'],
    ['1 + constructor', 4, 'has no value'],
    ['1d6/0', 3, 'divides by zero'],
    ['6000d6 + 6000d6', 9, 'at most 10,000 dice'],
    ['999999999*999999999', 9, 'too large'],
    ['('.repeat(5000), 200, 'at most 200 characters'],
  ])('case %# points at its character', (text, position, words) => {
    expect(() => rollFormula(parseFormula(text), seeded(1))).toThrow(
      expect.objectContaining({ position, message: expect.stringContaining(words) }),
    )
  })

  test('any text is rolled within its odds, or refused', () => {
    const pieces = fc.constantFrom(
      ...'0126dDF%!rokhl<>=+-*x×/() ',
      '66',
      '20',
      'ap',
      'd6',
      '2d',
      'd%oe',
      'cs',
      'max(',
      'ceil(',
      ',',
    )
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: pieces, maxLength: 7 }), fc.string({ unit: 'binary' })),
        (text) => {
          try {
            const formula = parseFormula(text)
            const { total } = rollFormula(formula, seeded(1), { ap: 3 })
            expect(oddsOf(formula, { ap: 3 }).totals.includes(total)).toBe(true)
          } catch (error) {
            if (!(error instanceof Refusal)) throw error
            if (error instanceof FormulaError) expect(error.position).toBeLessThanOrEqual(text.length)
          }
        },
      ),
      { numRuns: 4000 },
    )
  })
})

describe('fair dice', () => {
  test('pass over the words that would favour low faces', () => {
    const dice = fairDice((buffer) => buffer.set([2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5, 0]))
    expect(dice(2, 6)).toEqual([6, 1])
  })

  test('use every word once', () => {
    let word = 0
    const dice = fairDice((buffer) => buffer.forEach((_, index) => (buffer[index] = word++)))
    expect(dice(1000, 1000)).toEqual(Array.from({ length: 1000 }, (_, index) => index + 1))
  })
})
