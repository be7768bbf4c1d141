import * as v from 'valibot'
import { Entry } from '@shared/engine/entry'
import { checkPlain } from '@shared/engine/plain'
import { Count, Id } from '@shared/fields'
import { Refusal } from '@shared/refusal'

export const ChangeSent = v.object({
  campaignId: Id,
  revision: Count,
  mark: Id,
  after: Id,
  patches: Entry.entries.patches,
  entries: v.array(Entry),
  cursor: Count,
  length: Count,
})

/** What a call must be given. */
export type Arguments = (v.GenericSchema | v.GenericSchemaAsync)[]

/** Nothing that the screen sends is used before it has passed this. */
export async function checkArguments(name: string, wanted: Arguments, args: unknown[]): Promise<void> {
  const { issues } = await v.safeParseAsync(v.strictTupleAsync(wanted), args, { abortEarly: true })
  if (issues) throw new Refusal(`Residuum refused a malformed ${name}, at ${v.getDotPath(issues[0])}.`)
  checkPlain(args.filter((arg) => !(arg instanceof Uint8Array)))
}
