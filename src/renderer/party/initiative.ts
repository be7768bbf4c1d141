import { accepted, type Command } from '@shared/engine/command'
import { Bonus } from '@shared/fields'
import { wholeNumberIn } from '@shared/words'
import type { BoardRow } from '@shared/world/board'

export const initiativeCommand = ({ members }: BoardRow, text: string): Command => ({
  type: 'setInitiative',
  characterId: members[0].id,
  initiative: accepted(Bonus, wholeNumberIn(text)),
})
