import { bodyPools, needsRepair } from '@shared/base/pools/health'
import { leftIn, poolOf, POOLS } from '@shared/base/pools/named'
import { wearing } from '@shared/base/pools/protection'
import type { Campaign } from '@shared/engine/state'
import type { BoardRow } from '@shared/world/board'
import { idsOf } from '@shared/world/phrase'
import { askingLine } from '../../slots/actions'
import type { Offered } from '../../slots/rule-views'
import { pointsIn } from './typed'

/** Temporary HP and armour. Repair has a button on the card once there is harm that nothing else mends. */
export function protectionActions(campaign: Campaign, { name, members }: BoardRow): Offered {
  const [first] = members
  const asking = (label: string, type: 'giveTempHp' | 'repair', submit: string, hint: string) =>
    askingLine(`${label}…`, {
      title: `${name}: ${label.replace(/^./, (first) => first.toLowerCase())}`,
      submit,
      label,
      hint,
      make: (text) => ({ type, characterIds: idsOf(members), amount: pointsIn(text).amount }),
    })
  const isDented = members.some((one) =>
    bodyPools(one).some((pool) => leftIn(one, pool) < pool.max && needsRepair(campaign, one, pool)),
  )
  return [
    { ...asking('Temporary HP', 'giveTempHp', 'Give', 'A number or dice. 0 takes them away.'), rare: true },
    bodyPools(first).length > 0 && {
      ...asking('Repair', 'repair', 'Repair', 'A number or dice.'),
      leads: isDented,
      rare: true,
    },
    members.length === 1 &&
      (poolOf(first, POOLS.mdc) ?? poolOf(first, POOLS.sdc)) && {
        ...askingLine('Change armour…', {
          title: `${name}: change armour`,
          submit: 'Change',
          label: 'M.D.C. of the suit',
          hint: 'Such as 80, or 12/35 for a damaged one, or none.',
          make: (text) => wearing(first.id, text),
        }),
        rare: true,
      },
  ]
}
