import { defineJob } from '@shared/jobs'
import { runsOf, type Report, type Trial } from '@shared/trials/trial'

const FIRST_REPORT_MS = 100
const REPORT_EVERY_MS = 250

/** A job that plays a trial, and gives its report again and again as the runs add up. */
export const trialJob = <Input, Findings>(
  name: string,
  trialOf: (input: Input) => Trial<Findings> | Promise<Trial<Findings>>,
) =>
  defineJob<Input, Report<Findings>>(name, {
    isLong: () => true,
    async run(input, progress) {
      const trial = await trialOf(input)
      let due = performance.now() + FIRST_REPORT_MS
      for (const { finished, report } of runsOf(trial)) {
        if (finished) return report()
        if (performance.now() < due) continue
        progress?.(0, report())
        due = performance.now() + REPORT_EVERY_MS
      }
      throw new Error('The trial ended with no report.')
    },
  })
