import type { InputsOf } from '../../engine/command'
import type { RuleSet } from '../../engine/rule-set'
import type { ValuesOf } from '../../engine/state'
import { counted } from '../../words'
import type { Due } from '../rule-set'
import { downtimeCommands } from './commands'
import { daysLeft } from './plan'
import { downtimeState, type PlanRow } from './schema'

declare module '../../engine/state' {
  interface Campaign extends ValuesOf<typeof downtimeState> {}
}
declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof downtimeCommands> {}
}

export const downtime: RuleSet = {
  id: 'downtime',
  name: 'Downtime',
  state: { campaign: downtimeState },
  *references({ downtime, characters }) {
    for (const id in downtime?.tallies) yield ['the downtime', id, characters]
  },
  commands: downtimeCommands,
  pace: { ends: ({ downtime }) => (downtime ? [downtime.untilDay] : []) },
  *dependents({ downtime }, { from, id, name }) {
    if (from === 'characters' && downtime?.tallies[id])
      yield [`The downtime goes on without ${name}.`, () => delete downtime.tallies[id]]
    const planned = ({ placeId, itemIds = [] }: PlanRow) => placeId === id || itemIds.includes(id)
    if (['places', 'items'].includes(from) && downtime?.changes.some(planned))
      yield ['It is left out of the plan for the rest of the downtime.']
  },
  due(campaign) {
    if (!campaign.downtime) return []
    const left = daysLeft(campaign)
    const actions: Due['actions'] = [{ label: 'End here', command: { type: 'endDowntime' } }]
    if (left > 0) actions.unshift({ label: 'Resume', command: { type: 'resumeDowntime' } })
    return [{ key: 'downtime', at: campaign.time, title: `Downtime: ${counted(left, 'day')} to go`, actions }]
  },
}
