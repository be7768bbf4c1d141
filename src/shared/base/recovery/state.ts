import * as v from 'valibot'
import { field, type ValuesOf } from '../../engine/state'
import { Amount, titled, whole } from '../../fields'

export const Manner = v.picklist(['rest', 'meditation'])
export type Manner = v.InferOutput<typeof Manner>

/** How one pool comes back. */
const Rates = v.object({
  rest: titled('An hour of rest', Amount),
  meditation: titled('An hour of meditation', Amount),
  /** A night gives as much as its hours of rest would, or everything, or a set amount. */
  sleep: v.union([v.picklist(['hours', 'all']), titled('A night’s sleep', Amount)]),
})
export type Rates = v.InferOutput<typeof Rates>

export const RecoveryRule = v.object({
  /** Every night is this long, so that neither a late start nor an alarm at midnight changes what it gives. */
  sleepHours: titled('Hours in a night’s sleep', whole(1, 24)),
  /** By the pool's id. One that is left out never comes back by itself. */
  pools: v.record(v.pipe(v.string(), v.maxLength(1000)), Rates),
})
export type RecoveryRule = v.InferOutput<typeof RecoveryRule>

export const NO_RATES: Rates = { rest: 0, meditation: 0, sleep: 'hours' }

export const STANDARD_RECOVERY: RecoveryRule = {
  sleepHours: 8,
  pools: { ppe: { rest: 5, meditation: 10, sleep: 'hours' }, drain: { ...NO_RATES, sleep: 'all' } },
}

/** With a null, people regain only what the GM enters. */
const campaign = { recovery: field(v.nullable(RecoveryRule), STANDARD_RECOVERY) }

declare module '../../engine/state' {
  interface Campaign extends ValuesOf<typeof campaign> {}
}

export const recoveryState = { campaign }
