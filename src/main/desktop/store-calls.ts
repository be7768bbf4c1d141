import * as v from 'valibot'
import { Entry } from '@shared/engine/entry'
import { Count, Id, Signed } from '@shared/fields'
import { ChangeSent, checkArguments, type Arguments } from './arguments'
import type { StoreCalls } from './contract'

const Query = v.object({
  text: v.string(),
  about: v.array(Id),
  kind: v.nullable(Entry.entries.kind),
  seqs: v.optional(v.object({ from: Count, to: Count })),
  days: v.optional(v.object({ first: Signed, last: Signed })),
  hideSetUp: v.optional(v.boolean()),
  before: v.number(),
  limit: v.number(),
  oldestFirst: v.optional(v.boolean()),
})

const ARGUMENTS: Record<keyof StoreCalls, Arguments> = {
  openCampaign: [v.optional(Id)],
  latestRevision: [Id],
  commit: [ChangeSent],
  readEntries: [Id, v.number(), v.number()],
  searchJournal: [Id, Query],
  gameNights: [Id, v.array(ChangeSent)],
}

/** All that the storage page offers to the GM's screen. The rest of the keeper is for the main process alone. */
export function storeCalls(keeper: StoreCalls): StoreCalls {
  const calls = Object.entries(ARGUMENTS).map(([name, wanted]) => [
    name,
    async (...args: unknown[]) => {
      await checkArguments(name, wanted, args)
      return Reflect.apply(keeper[name as keyof StoreCalls], keeper, args)
    },
  ])
  return Object.fromEntries(calls) as StoreCalls
}
