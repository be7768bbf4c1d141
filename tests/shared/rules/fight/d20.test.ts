import { chanceToReach, NATURALS, plainD20, type Sway } from '@shared/base/d20/test'
import { pointsAt } from '@shared/base/effects/measures'
import { term } from '@shared/engine/working'
import { expect, test } from 'vitest'

const helped: Sway = { label: 'helped', edge: 'advantage' }
const prone: Sway = { label: 'prone', edge: 'disadvantage' }
const first = (face: number) => face

test.each<[string, Sway[], (one: number, other: number) => number]>([
  ['one die', [], first],
  ['advantage', [helped], Math.max],
  ['disadvantage', [prone], Math.min],
  ['both, which cancel', [helped, helped, prone], first],
])('the chance with %s is a count over all faces', (_, sways, keep) => {
  const d20 = plainD20(term('Their bonus', 3), [...sways, { label: 'blessed', bonus: 2 }])
  const kept = NATURALS.flatMap((one) => NATURALS.map((other) => keep(one, other)))
  for (let target = 4; target <= 27; target++)
    expect(chanceToReach(d20, target)).toBe(kept.filter((face) => face + 5 >= target).length / 4)
})

test.each([
  ['2d4+2 slashing', 'slashing', false],
  ['8d6 Fire damage', 'fire', false],
  ['4d6 M.D. fire', 'fire', true],
  ['1d6 holy damage', 'holy', false],
  ['4d6 mega damage', undefined, true],
  ['4d6 mega-damage', undefined, true],
  ['3 points of damage', undefined, false],
  ['2d6 S.D.C. damage', undefined, false],
])('“%s” has the type %s', (text, type, mega) => {
  const points = pointsAt(text, 1)
  expect([points?.type, points?.mega]).toEqual([type, mega])
})
