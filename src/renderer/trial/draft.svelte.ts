import { BARE_SPELL, type StepDraft } from '@shared/trials/activities'
import type { Routine } from '@shared/trials/routine'

interface Draft {
  characterId: string
  days: number
  daysOff: number
  steps: StepDraft[]
  /** Until the GM chooses, it follows the campaign's rule for recovery. */
  night?: Routine['night']
}

export const newStep = (times: number): StepDraft => ({ activityId: BARE_SPELL, times, numbers: {} })

/** It outlasts the dialog, so that the GM can change a rule and try the same routine again. */
export const draft: Draft = $state({ characterId: '', days: 30, daysOff: 0, steps: [newStep(3)] })
