import type { BoardChip } from '@shared/views/board-chips'

// Widths in pixels are guessed from the words, since measuring them would lay the page out.
const LETTER = 5.8
const AROUND = 18
const EYE = 16
const COUNT = 30
export const MEMBER = 38

const widthOf = ({ text, which, secret }: BoardChip) =>
  (text.length + (which ? which.length + 2 : 0)) * LETTER + AROUND + (secret ? EYE : 0)

/** The first chips that have room, beside the count of the rest. One is always shown. */
export function chipsThatFit(chips: BoardChip[], room: number): BoardChip[] {
  let left = room
  const fits = (chip: BoardChip, at: number) => (left -= widthOf(chip)) >= (at < chips.length - 1 ? COUNT : 0)
  return chips.slice(0, Math.max(1, chips.map(fits).lastIndexOf(true) + 1))
}
