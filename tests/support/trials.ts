import { GAME } from '@shared/game'
import { downtimeTrial } from '@shared/trials/downtime'
import { routineTrial } from '@shared/trials/routine'
import { runsOf } from '@shared/trials/trial'

export const reportOf = (trial, seed = undefined, runs = undefined) =>
  [...runsOf(trial, seed, runs)].at(-1).report()

/** Three level-3 spells a day for 30 days, but for what `more` says. */
export const routineOf = (characterId, more = {}) => ({
  characterId,
  days: 30,
  every: 1,
  night: 'refill',
  steps: [{ command: { type: 'cast', characterId, level: 3 }, times: 3 }],
  ...more,
})

export const tried = ({ campaign }, routine, seed = undefined, runs = undefined) =>
  reportOf(routineTrial(GAME, campaign, routine), seed, runs)

export const chancesOf = ({ campaign }, days, rows = []) =>
  reportOf(downtimeTrial(GAME, campaign, { days, rows }))

export const courseOf = ({ findings }, label) => findings.courses.find((course) => course.label === label)

export const stageOf = (report, label, name) =>
  courseOf(report, label).stages.find((one) => one.name === name)
