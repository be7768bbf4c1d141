import type { CommandOf } from '../../engine/command'
import { middling } from '../../engine/rolling'
import { run } from '../../engine/run'
import type { Campaign } from '../../engine/state'
import { GAME } from '../../game'
import { columnsOf } from '../../world/columns'
import { importedId } from '../../world/import-characters'
import type { Foreseen } from '../preview'

/** The command is run, as the rules may not let a number be what the list says. */
export function foreseeParty(campaign: Campaign, command: CommandOf<'importCharacters'>): Foreseen {
  const result = run(GAME, campaign, command, middling)
  const after = result.status === 'done' ? result.campaign : campaign
  const columns = columnsOf(GAME, after, 'characters')
  const warnings: string[] = []
  const records = command.characters.flatMap(({ characterId, sheet, values }, at) => {
    const now = after.characters[characterId ?? importedId(command.id, at)]
    if (!now) return []
    for (const column of columns) {
      const asked = values[column.id]
      const kept = asked !== undefined && column.kind === 'number' ? column.get(after, now) : undefined
      if (kept !== undefined && kept !== asked)
        warnings.push(`${now.name}’s ${column.heading} will be ${kept}, not ${asked}.`)
    }
    return { now, was: campaign.characters[now.id], given: Object.keys({ ...sheet, ...values }) }
  })
  return { after, records, warnings }
}
