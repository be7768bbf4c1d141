import { amend, AMEND_REACH } from '../../engine/amend'
import type { Entry } from '../../engine/entry'
import type { Game } from '../../engine/game'
import { isRecord } from '../../engine/patches'
import type { Done, Waiting } from '../../engine/run'
import type { Roller } from '../../engine/rolling'
import type { Campaign } from '../../engine/state'
import { Refusal } from '../../refusal'
import { counted } from '../../words'
import { downtimeCommands } from './commands'

/** The first day of the downtime that is under way or that ended today, which is the one that can be taken back. */
export function takenBackTo({ downtime, downtimeReport, day }: Campaign): number | undefined {
  return downtime?.fromDay ?? (downtimeReport?.toDay === day ? downtimeReport.fromDay : undefined)
}

/** A plan that is given while another has stopped carries that one on. Days cannot tell, since several downtimes may begin on one. */
function begins({ command, voided, patches }: Entry): boolean {
  if (command.type !== 'downtime' || voided) return false
  const plan = patches.find(({ path }) => path[0] === 'downtime')
  return plan
    ? plan.path.length === 1 && isRecord(plan.value)
    : patches.some(({ path }) => path[0] === 'downtimeReport')
}

/** The entry that began the downtime, among `recent` ones that run up to the cursor. */
export function firstStretch(present: Campaign, recent: Entry[]): Entry {
  if (takenBackTo(present) === undefined) throw new Refusal('There is no downtime to take back.')
  const first = recent.findLast(begins)
  if (!first)
    throw new Refusal(`This downtime began more than ${AMEND_REACH} entries ago, so only Undo reaches it.`)
  return first
}

/** Voids the whole downtime as one amendment. Whatever else was done while it was stopped stays. */
export function takeBack(game: Game, present: Campaign, recent: Entry[], roller: Roller): Done | Waiting {
  const first = firstStretch(present, recent)
  const history = recent.filter(({ seq }) => seq >= first.seq)
  const parts: string[] = [
    ...Object.keys(downtimeCommands),
    ...game.ruleSets.flatMap(({ downtime }) => downtime?.brings ?? []),
  ]
  const along = history.flatMap(({ seq, command, voided }) =>
    parts.includes(command.type) && !voided ? seq : [],
  )
  const result = amend(game, present, history, { command: null, rolls: [], along }, roller)
  if (result.status === 'waiting') return result
  const title = `Taken back: ${counted(present.day - result.campaign.day, 'day')} of downtime`
  return { ...result, entry: { ...result.entry, title } }
}
