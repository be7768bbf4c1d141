import { durationAt, measureProblem, pointsAt, rangeAt } from '@shared/base/effects/measures'
import { describe, expect, test } from 'vitest'
import { hall } from '../../support/fight'

describe('as books write them, for a caster of level 3', () => {
  test.each([
    ['4 melees per level', '12 rounds'],
    ['2 rounds/level', '6 rounds'],
    ['2 rds./lvl.', '6 rounds'],
    ['1D6 minutes', '1d6 minutes'],
    ['One minute (4 melees)', '1 minutes'],
    ['One minute (4 melees) per level of experience.', '3 minutes'],
    ['1 minute per level (4 melees per level)', '3 minutes'],
    ['Two melee rounds per level of the spell caster', '6 rounds'],
    ['5 minutes (per level)', '15 minutes'],
    ['30 seconds', '30 seconds'],
    ['An hour', '1 hours'],
    ['Twenty minutes', '20 minutes'],
    ['24 hrs', '24 hours'],
    ['1 round + 1 round/level', '4 rounds'],
    ['10 minutes, plus one minute per level', '13 minutes'],
    ['1 day per caster level', '3 days'],
    ['A month per level', '3 months'],
  ])('a duration of %s is %s', (written, meant) => {
    const { formula, unit } = durationAt(written, 3)
    expect(`${formula} ${unit}`).toBe(meant)
  })

  test.each([
    ['1D6 per level', '3d6', false],
    ['1d6/level', '3d6', false],
    ['1d6 x level', '3d6', false],
    ['1d6+2 per level', '3d6+6', false],
    ['2d6 + 1 per level', '2d6+3', false],
    ['2D6+1D6 per level', '2d6+3d6', false],
    ['10+1d6 per level', '10+3d6', false],
    ['2d6 (+1d6 per level)', '2d6+3d6', false],
    ['4d6 M.D.', '4d6', true],
    ['4D6 (M.D.)', '4d6', true],
    ['3d6 Mega-Damage', '3d6', true],
    ['2D4x10 M.D.C.', '2d4*10', true],
    ['1D4 × 10 S.D.C.', '1d4*10', false],
    ['(1d4x10)', '(1d4*10)', false],
    ['10 M.D.C. per level of experience', '30', true],
    ['100 S.D.C. plus 10 per level', '130', false],
    ['2d6 fire damage', '2d6', false],
    ['2d6 points of damage', '2d6', false],
    ['1,000', '1000', false],
  ])('%s is %s', (written, formula, mega) => expect(pointsAt(written, 3)).toMatchObject({ formula, mega }))

  test.each([
    ['100 feet (30.5 m) per level of experience', '300 feet'],
    ['100 feet plus 10 feet per level', '130 feet'],
    ['1,200 ft', '1200 ft'],
    ["60'", "60'"],
    ['Self or touch', 'Self or touch'],
    ['Touch or 10 feet', 'Touch or 10 feet'],
  ])('a range of %s is %s', (written, meant) => expect(rangeAt(written, 3, 100)).toBe(meant))

  test.each(['', 'None', 'Instant', 'Instant (1 melee)', 'Special', 'Permanent', 'Half an hour', '—'])(
    '“%s” is only words',
    (written) => expect([durationAt(written, 3), pointsAt(written, 3)]).toEqual([null, null]),
  )

  test.each([
    ['duration', '4', 'Give rounds'],
    ['duration', '1 moon', 'Give rounds'],
    ['duration', '1-4 rounds', 'as dice'],
    ['duration', '1/2 hour', 'one number'],
    ['duration', '1 10 minutes', 'one number'],
    ['duration', '1 hour + 10 minutes per level', 'one unit'],
    ['damage', '2–12', 'as dice'],
    ['damage', '1d6 per level + 5', 'each level last'],
    ['damage', '1d6 per 2 levels', 'one number'],
    ['damage', '1d6 per melee', 'not understood'],
  ])('a %s of %s is not guessed at', (field, written, why) =>
    expect(measureProblem(field, written)).toContain(why),
  )
})

test.each([
  ['1 month per level', 9 * 28],
  ['2 years per level', 18 * 365],
])('a spell of %s lasts %i days at level 9', (duration, days) => {
  const table = hall().spell('Curse', { duration, condition: 'cursed', defence: 'none' }, 'vask')
  const { conditions, time } = table.say('vask cast curse at rook').campaign
  expect(Object.values(conditions).map(({ endsAt }) => (endsAt - time) / 86_400)).toEqual([days])
})
