import * as v from 'valibot'
import type { RuleSet } from '../engine/rule-set'
import { field, type Campaign, type ValuesOf } from '../engine/state'
import { spanText } from '../engine/time'
import { Amount, Count, Id } from '../fields'

/** A passage of time as it was asked for. */
const Halt = v.object({
  until: Count,
  inRounds: v.optional(v.boolean()),
  /** `amounts` is what each sleeper regains at its end, by track. */
  sleep: v.optional(v.object({ awake: v.array(Id), refill: v.boolean(), amounts: v.record(Id, Amount) })),
})
export type Halt = v.InferOutput<typeof Halt>

/** Those that an alarm cut short. Each lies within the one before it, as a night does in a journey. */
const campaign = { halts: field(v.array(Halt), []) }

declare module '../engine/state' {
  interface Campaign extends ValuesOf<typeof campaign> {}
}

/** One lapses when the clock reaches its end, by whatever means. */
export const haltsToGo = ({ halts, time }: Campaign) => halts.filter(({ until }) => until > time)

export const halts: RuleSet = {
  id: 'halts',
  name: 'Time cut short',
  state: { campaign },
  pace: { ends: (campaign) => haltsToGo(campaign).map(({ until }) => until) },
  due: (campaign) =>
    haltsToGo(campaign)
      .reverse()
      .map(({ until }, outer) => ({
        key: `halt ${until}`,
        at: campaign.time,
        title: `Time stopped, with ${spanText(until - campaign.time)} to go`,
        actions: [
          { label: 'Go on', command: { type: 'goOn', outer } },
          { label: 'Stay here', command: { type: 'goOn', outer, stay: true } },
        ],
      })),
}
