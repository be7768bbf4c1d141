import { actionsLeft } from '@shared/base/fight/actions'
import { actionsOf, slotOf } from '@shared/base/fight/order'
import { isDown } from '@shared/base/pools/health'
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { rowIdOf, type BoardRow } from '@shared/world/board'
import { idsOf } from '@shared/world/phrase'
import { doing } from '../../slots/actions'
import type { Offered } from '../../slots/rule-views'

/** Spending an action, delaying and coming back in. A group's member can only spend. */
export function turnActions(campaign: Campaign, { id, members }: BoardRow): Offered {
  const { fight } = campaign
  const [first] = members
  const slot = fight && slotOf(fight, rowIdOf(first))
  const standing = members.filter((one) => !isDown(GAME, one))
  if (!slot || slot.sitsOut || standing.length === 0) return []
  const able = standing.filter((one) => actionsLeft(campaign, one) > 0)
  const [characterId, isRow] = [first.id, id === slot.rowId]
  const [isUp, hasSeveral] = [fight.turn.rowId === id, actionsOf(campaign, first) > 1]
  return [
    isRow && slot.delayed && { ...doing('Come back in', { type: 'resumeTurn', characterId }), leads: true },
    isRow &&
      !slot.delayed && {
        ...doing('Delay', { type: 'delayTurn', characterId }),
        leads: isUp && hasSeveral,
        rare: !isUp,
      },
    able.length > 0 && {
      ...doing('Spend an action', { type: 'spendActions', characterIds: idsOf(able), count: 1 }),
      leads: hasSeveral,
      rare: true,
    },
  ]
}
