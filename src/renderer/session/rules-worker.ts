// Runs the rules for whatever would hold up the screen.
import type { Command } from '@shared/engine/command'
import { Game } from '@shared/engine/game'
import { preview } from '@shared/engine/preview'
import type { RuleSet } from '@shared/engine/rule-set'
import type { Campaign } from '@shared/engine/state'
import { RULE_SETS } from '@shared/game'
import { forecast } from '@shared/views/forecast'
import type { Plan } from '@shared/world/downtime/schema'
import { attemptDeed, type Deed, type Throws } from './deeds'
import { reportProgress, serveJob } from './serve-job'

export type Job = { command: Command } | { plan: Plan } | { deed: Deed; throws: Throws }

const REPORT_EVERY = 30

/** A game that says how many of these days have passed. */
function reporting(days: number): Game {
  let dawns = 0
  const reporter: RuleSet = {
    id: 'progress',
    name: 'Progress',
    clock: () => ({ startDay: () => void (++dawns % REPORT_EVERY === 0 && reportProgress(dawns / days)) }),
  }
  return new Game([...RULE_SETS, reporter])
}

serveJob(({ campaign, job, days }: { campaign: Campaign; job: Job; days: number }) => {
  const game = reporting(Math.max(1, days))
  if ('plan' in job) return forecast(game, campaign, job.plan)
  if ('command' in job) return preview(game, campaign, job.command)
  // The screen makes the campaign from the patches, and so shares all that did not change with its last one.
  const outcome = { ...attemptDeed(game, campaign, job.deed, job.throws), campaign: undefined }
  return { outcome, answers: job.throws.answers }
})
