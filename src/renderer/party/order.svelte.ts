import type { Command } from '@shared/engine/command'
import type { Campaign } from '@shared/engine/state'
import { neighboursOf, type BoardRow } from '@shared/world/board'
import { tick } from 'svelte'
import type { Ordering } from '../board/controls'
import { act, session } from '../session/session.svelte'
import type { Offered } from '../slots/rule-views'

const moving = (row: BoardRow, to: BoardRow): Command => ({
  type: 'moveRow',
  characterId: row.members[0].id,
  toCharacterId: to.members[0].id,
})

async function move(row: BoardRow, to: BoardRow): Promise<void> {
  // An element that is moved in the page loses the focus.
  const focused = document.activeElement
  await act(moving(row, to))
  await tick()
  if (focused instanceof HTMLElement) focused.focus()
}

/** The row that is `step` away from this one, among those that it can change places with. */
function beside(campaign: Campaign, row: BoardRow, step: number): BoardRow | undefined {
  const rows = neighboursOf(campaign, row.members[0])
  return rows[rows.findIndex(({ id }) => id === row.id) + step]
}

export const orderItems = (campaign: Campaign, row: BoardRow): Offered =>
  Object.entries({ 'Move up': -1, 'Move down': 1 }).map(([label, step]) => {
    const to = beside(campaign, row, step)
    return to && { label, rare: true, command: moving(row, to), run: () => move(row, to) }
  })

let dragged = $state.raw<BoardRow>()
let target = $state.raw<{ id: string; side: 'above' | 'below' }>()

export const ordering: Ordering = {
  landingAt: ({ id }) => (target?.id === id ? target.side : undefined),

  startDrag({ dataTransfer, currentTarget }, row) {
    dragged = row
    // A type of its own, so that no text box takes the drop.
    dataTransfer?.setData('application/x-residuum-row', row.id)
    dataTransfer?.setDragImage(currentTarget.closest('li') ?? currentTarget, 20, 20)
  },

  dragOver(event, row) {
    const ids = dragged ? neighboursOf(session.campaign, dragged.members[0]).map(({ id }) => id) : []
    const [from, to] = [ids.indexOf(dragged?.id ?? ''), ids.indexOf(row.id)]
    target = to < 0 || to === from ? undefined : { id: row.id, side: to < from ? 'above' : 'below' }
    if (target) event.preventDefault()
  },

  leave({ currentTarget, relatedTarget }) {
    if (!(relatedTarget instanceof Node && currentTarget.contains(relatedTarget))) target = undefined
  },

  drop(event, row) {
    if (!dragged) return
    event.preventDefault()
    void move(dragged, row)
  },

  endDrag: () => (dragged = target = undefined),

  moveByKey(event, row) {
    const step = event.altKey && !event.defaultPrevented && { ArrowUp: -1, ArrowDown: 1 }[event.key]
    if (!step) return
    event.preventDefault()
    const to = beside(session.campaign, row, step)
    if (to) void move(row, to)
  },
}
