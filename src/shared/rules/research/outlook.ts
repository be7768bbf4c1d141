import type { Rulings } from '../../engine/state'
import { term } from '../../engine/working'
import { percent } from '../../words'
import { gateChance, mean, mentorOutcomes, researchChance, retries } from './chance'
import { daysToRoll, retryHours, studyHours } from './duration'
import type { Inquiry } from './inquiry'

/** By this roll even the shortest months have filled the library's bonus, and the chance no longer changes. */
const SETTLED = 10
const MOST_CHARTED = 24

export type Outlook = ReturnType<typeof outlookOf>

/** The chance, from 0 to 1, of each roll up to the settled one. */
function rollChances(rulings: Rulings, inquiry: Inquiry): number[] {
  const first = studyHours(rulings, inquiry)
  return Array.from(
    { length: SETTLED + 1 },
    (_, failures) => researchChance(rulings, inquiry, first + failures * retryHours(rulings)).value / 100,
  )
}

const stillFailing = (chances: number[], rolls: number) =>
  Array.from({ length: rolls }, (_, roll) => 1 - (chances[Math.min(roll, SETTLED)] ?? 0)).reduce(
    (all, one) => all * one,
    1,
  )

/** The mean number of failed rolls: the chances of failing at least once, twice and so on, with a geometric tail. */
function meanFailures(chances: number[]): number {
  let failures = stillFailing(chances, SETTLED + 1) / (chances[SETTLED] ?? 0)
  for (let rolls = 1; rolls <= SETTLED; rolls++) failures += stillFailing(chances, rolls)
  return failures
}

export function outlookOf(rulings: Rulings, inquiry: Inquiry, hoursPerDay: number) {
  const chance = researchChance(rulings, inquiry)
  const gate = inquiry.stranger && gateChance(inquiry.researcher.iq, inquiry.level)
  const through = (gate?.value ?? 100) / 100
  const days = daysToRoll(rulings, inquiry, hoursPerDay)
  const again = retries(rulings, inquiry.approach.method)
  const between = Math.ceil(retryHours(rulings) / hoursPerDay)
  // A mentor is rolled once per project, so each result has its own run of rolls.
  const runs = mentorOutcomes(inquiry).map((outcome) => rollChances(rulings, outcome))

  // The chance, gate included, of having succeeded by the day of each roll.
  const successBy: { day: number; chance: number }[] = []
  for (let rolls = 1; rolls <= (again ? MOST_CHARTED : 1); rolls++) {
    const failing = mean(runs.map((chances) => stillFailing(chances, rolls)))
    successBy.push({ day: days.value + (rolls - 1) * between, chance: 100 * through * (1 - failing) })
    if (failing < 0.01) break
  }

  const failures = mean(runs.map(meanFailures))
  // The mean days to success once past the gate.
  const expectedDays = {
    value: days.value + failures * between,
    terms: [
      term('Days to the first roll', days.value),
      term(
        `${failures.toFixed(2)} failed rolls on average, ${between} days each`,
        Math.round(failures * between),
      ),
    ],
  }
  // Passing the gate and then the first roll.
  const overall = {
    value: chance.value * through,
    terms: [
      term('The first roll', percent(chance.value)),
      ...(gate ? [term('The gate', `× ${percent(gate.value)}`)] : []),
    ],
  }
  const sure = again && Number.isFinite(failures)
  return { chance, gate, overall, days, retries: again, expectedDays: sure ? expectedDays : null, successBy }
}
