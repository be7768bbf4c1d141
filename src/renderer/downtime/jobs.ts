import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { defineJob } from '@shared/jobs'
import { forecast } from '@shared/views/forecast'
import type { Plan } from '@shared/world/downtime/schema'
import { gameFor, isLongExtent } from '../jobs/long-commands'
import { trialJob } from '../trial/trial-job'

interface Planning {
  campaign: Campaign
  plan: Plan
}

export const forecastDowntime = defineJob('forecastDowntime', {
  isLong: ({ campaign, plan }: Planning) => isLongExtent(campaign, plan),
  run: ({ campaign, plan }: Planning, progress) =>
    forecast(
      gameFor(progress, () => plan),
      campaign,
      plan,
    ),
})

export const tryDowntime = trialJob('tryDowntime', async ({ campaign, plan }: Planning) =>
  (await import('@shared/trials/downtime')).downtimeTrial(GAME, campaign, plan),
)
