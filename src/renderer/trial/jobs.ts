import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { routineTrial, type Routine } from '@shared/trials/routine'
import { trialJob } from './trial-job'

export const tryRoutine = trialJob('tryRoutine', (input: { campaign: Campaign; routine: Routine }) =>
  routineTrial(GAME, input.campaign, input.routine),
)
