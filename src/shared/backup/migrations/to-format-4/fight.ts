import { remembered } from '../../../records'
import type { OldState } from '../migration'
import type { Part } from './part'

interface Fight {
  order: { rowId: string }[]
  turn: { rowId: string; lap: number }
}

/** Format 3 told whose turn had gone by from their place in the order alone. */
const withTurnsCounted = remembered((fight: Fight) => {
  const { order, turn } = fight
  const up = order.findIndex(({ rowId }) => rowId === turn.rowId)
  return {
    ...fight,
    order: order.map((slot, place) => ({ ...slot, past: turn.lap + (place <= up ? 1 : 0) })),
    taken: order.slice(0, up + 1).map(({ rowId }) => ({ rowId, lap: turn.lap })),
  }
})

export const fight: Part<OldState & { fight?: Fight | null }> = {
  state: (old) => (old.fight ? { ...old, fight: withTurnsCounted(old.fight) } : old),
}
