import type { Command } from '@shared/engine/command'
import type { BoardChip } from '@shared/views/board-chips'
import type { BoardRow } from '@shared/world/board'

/** What a button of the board opens beside itself. */
export type Opened =
  | { shows: 'gauge'; holderId: string; trackId: string }
  | { shows: 'member'; characterId: string }
  | { shows: 'chip'; chip: BoardChip }
  | { shows: 'initiative' | 'chips' | 'menu'; row: BoardRow }

type From<Happening, Target = HTMLElement> = Happening & { currentTarget: Target }
export type Press = From<MouseEvent, HTMLButtonElement>
type Drag = From<DragEvent>

/** Moving a row by dragging it, or by key. */
export interface Ordering {
  /** The edge of this row at which the dragged one would land. */
  landingAt(row: BoardRow): 'above' | 'below' | undefined
  startDrag(event: Drag, row: BoardRow): void
  dragOver(event: Drag, row: BoardRow): void
  leave(event: Drag): void
  drop(event: Drag, row: BoardRow): void
  endDrag(): void
  moveByKey(event: KeyboardEvent, row: BoardRow): void
}

/** All that the board does. It is drawn before the script that does it has loaded, and has none until then. */
export interface Controls {
  act(command: Command): void
  open(event: Press, opened: Opened): void
  goToPlace(id: string): void
  showOnCard(id: string): void
  isOnCard(row: BoardRow): boolean
  /** The line of quick entry is about it. */
  isPicked(row: BoardRow): boolean
  ordering: Ordering
}

export const pressChip = (controls: Controls | undefined, event: Press, chip: BoardChip) =>
  chip.command ? controls?.act(chip.command) : controls?.open(event, { shows: 'chip', chip })
