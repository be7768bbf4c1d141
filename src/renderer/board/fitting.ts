import type { Column } from '@shared/views/board'
import type { BoardChip } from '@shared/views/board-chips'

// Widths in pixels are guessed from the words, since measuring them would lay the page out.
const LETTER = 5.8
const AROUND = 18
const EYE = 18
const COUNT = 30
export const MEMBER = 41
export const ACTIONS = 44

const widthOf = ({ text, which, secret }: BoardChip) =>
  (text.length + (which ? which.length + 2 : 0)) * LETTER + AROUND + (secret ? EYE : 0)

/** The first chips that have room, beside the count of the rest. One is always shown. */
export function chipsThatFit(chips: BoardChip[], room: number): BoardChip[] {
  let left = room
  const fits = (chip: BoardChip, at: number) => (left -= widthOf(chip)) >= (at < chips.length - 1 ? COUNT : 0)
  return chips.slice(0, Math.max(1, chips.map(fits).lastIndexOf(true) + 1))
}

const COLUMNS = { health: 116, magic: 80, price: 64 }
const WIDEST_COLUMN = 116
const CAPITAL = 8.5

/** Figures that are named need more. Health always has it, so nothing moves when a hit bares another layer. */
export const columnWidth = ({ role, name, mixed }: Column) =>
  mixed ? WIDEST_COLUMN : Math.min(WIDEST_COLUMN, Math.max(COLUMNS[role], name.length * CAPITAL + AROUND))

const NAME_LETTER = 9.6
const SMALL_NAME_LETTER = 7.9
const AROUND_NAME = 10

/** Such a name is set smaller, on two lines if need be. */
export const isLong = (name: string) => name.length > 16

/** A long name is broken after the space or hyphen that leaves its longer line shortest. */
export function nameWidth(name: string): number {
  if (!isLong(name)) return name.length * NAME_LETTER + AROUND_NAME
  const lines = [...name.matchAll(/[ -]/g)].map(({ index }) => Math.max(index + 1, name.length - index - 1))
  return Math.min(name.length, ...lines) * SMALL_NAME_LETTER + AROUND_NAME
}
