import type { Command, CommandOf } from '@shared/engine/command'
import type { Entry, EntryText } from '@shared/engine/entry'
import { GAME } from '@shared/game'
import { Refusal } from '@shared/refusal'
import { inPlay } from '@shared/world/find'
import { EVERYTHING, searchJournal } from '../journal/search'
import { session } from '../session/session.svelte'

const stands = ({ kind, voided }: EntryText) => kind === 'cast' && !voided

async function earlierCast() {
  const found = (await searchJournal({ ...EVERYTHING, kind: 'cast' }, session.cursor, 20)).find(stands)
  return found && (await session.entries(found.seq, found.seq + 1))[0]
}

function repeated(last: Entry | undefined): Command {
  if (!last) throw new Refusal('Nothing has been cast yet.')
  const cast = last.command as CommandOf<'cast'>
  const changes = GAME.ruleSets.map((ruleSet) => ruleSet.cast?.repeated?.(session.campaign, cast))
  const present = inPlay(session.campaign).map(({ id }) => id)
  const targetIds = cast.targetIds?.filter((id) => present.includes(id))
  // The GM's overrides belonged to that cast alone.
  return Object.assign({ ...cast, targetIds, outcome: undefined, levels: undefined }, ...changes)
}

/** The last cast as it would be made now. It is given at once unless the journal has to be searched. */
export function castAgain(): Command | Promise<Command> {
  const last = session.latest.find(stands)
  return last ? repeated(last) : earlierCast().then(repeated)
}

export const repeatCast = async () => session.perform(await castAgain())
