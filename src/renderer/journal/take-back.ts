import { AMEND_REACH } from '@shared/engine/amend'
import { GAME } from '@shared/game'
import { takingBack } from '@shared/journal/take-back'
import type { Plan } from '@shared/world/downtime/schema'
import { amendEntry } from '../jobs/rules'
import { withDice } from '../session/rolling'
import { session } from '../session/session.svelte'

/** Takes back the downtime of entry `seq`, or the last one, and hands its plan to `keep`. */
export const takeBack = (seq?: number, keep?: (plan: Partial<Plan>) => void) =>
  session.transact(async ({ campaign, cursor }) => {
    const amendment = takingBack(GAME, campaign, await session.entries(cursor - AMEND_REACH, cursor), seq)
    const done = await withDice(amendEntry, { campaign, ...amendment })
    if (done) keep?.(amendment.history[0]?.command as Partial<Plan>)
    return done
  })
