// Parts of a command that are amended in the words in which they are typed at the table.
import type { Entry } from '../../engine/entry'
import type { Attack } from '../../base/attacks/state'
import { ATTACK_EXAMPLE, attackText, readAttack } from '../../base/attacks/text'
import { holdingIn, lengthIn, type Length } from '../../base/conditions/span'
import { readPoints } from '../../base/pools/commands'
import { wordsOf } from '../../world/match'

type Command = Entry['command']

export interface Phrase {
  /** The fields of the command that it stands for. */
  keys: string[]
  label?: string
  hint: string
  write(command: Command): string
  /** Throws a `Refusal` for what cannot be read. */
  read(text: string): Record<string, unknown>
}

function lengthText(length: unknown): string {
  if (!length) return ''
  const { count, unit } = length as Length
  return `${count} ${count === 1 ? unit.slice(0, -1) : unit}`
}

const length = (key: string, label: string): Phrase => ({
  keys: [key],
  label,
  hint: 'Such as 3r, 10 min or 1h',
  write: (command) => lengthText(command[key]),
  read: (text) => ({ [key]: text.trim() ? lengthIn(text) : undefined }),
})

/** The first whose keys a command all has is the one that applies. */
export const PHRASES: Phrase[] = [
  {
    keys: ['amount', 'mega'],
    hint: 'A number or dice, with md for M.D.',
    write: ({ amount, mega }) => `${amount}${mega ? ' md' : ''}`,
    read(text) {
      const { amount, mega } = readPoints(wordsOf(text))
      return { amount, mega: mega || undefined }
    },
  },
  {
    keys: ['lasts', 'until'],
    label: 'How long',
    hint: 'Such as 3r or until dawn; blank for no end',
    write: ({ lasts, until }) => (until ? `until ${until}` : lengthText(lasts)),
    read: holdingIn,
  },
  {
    keys: ['attack'],
    hint: `Such as ${ATTACK_EXAMPLE}`,
    write: ({ attack }) => attackText(attack as Attack),
    read: (text) => ({ attack: readAttack(text) }),
  },
  length('longer', 'Longer by'),
  length('wait', 'How long'),
]
