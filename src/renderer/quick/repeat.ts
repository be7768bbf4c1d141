import type { Command, CommandOf } from '@shared/engine/command'
import type { Entry } from '@shared/engine/entry'
import { GAME } from '@shared/game'
import { Refusal } from '@shared/refusal'
import { inPlay } from '@shared/world/find'
import { EVERYTHING, searchJournal } from '../journal/search'
import { session } from '../session/session.svelte'

/** Each is a command and its kind of entry. */
const REPEATABLE = ['cast', 'attack']

const stands = ({ command, voided }: Entry) => REPEATABLE.includes(command.type) && !voided

async function earlier() {
  const found = await Promise.all(
    REPEATABLE.map((kind) => searchJournal({ ...EVERYTHING, kind }, session.cursor, 20)),
  )
  for (const { seq } of found.flat().sort((one, other) => other.seq - one.seq)) {
    const [entry] = await session.entries(seq, seq + 1)
    if (entry && stands(entry)) return entry
  }
  return undefined
}

/** What the GM gave for that once, such as an override or advantage, is left out. */
function repeated(last: Entry | undefined): Command {
  if (!last) throw new Refusal('Nothing has been cast yet.')
  const command = last.command as CommandOf<'cast'> | CommandOf<'attack'>
  const present = inPlay(session.campaign).map(({ id }) => id)
  const targetIds = command.targetIds?.filter((id) => present.includes(id))
  if (command.type === 'attack')
    return {
      type: 'attack',
      characterIds: command.characterIds,
      name: command.name,
      targetIds: targetIds ?? [],
    }
  const changes = GAME.ruleSets.map((ruleSet) => ruleSet.cast?.repeated?.(session.campaign, command))
  return Object.assign({ ...command, targetIds, outcome: undefined, levels: undefined }, ...changes)
}

/** The last cast or attack as it would be made now. It is given at once unless the journal has to be searched. */
export function again(): Command | Promise<Command> {
  const last = session.latest.find(stands)
  return last ? repeated(last) : earlier().then(repeated)
}

export const repeat = async () => session.perform(await again())
