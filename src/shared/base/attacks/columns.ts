// A list keeps all of someone's attacks in one cell, each as it is typed.
import { accepted } from '../../engine/command'
import { attempt } from '../../tables/attempt'
import type { DetailColumn, ListPart } from '../../world/columns'
import type { Sheet } from '../../world/state'
import { Attacks } from './state'
import { ATTACK_EXAMPLE, attackText, readAttack } from './text'

const column: DetailColumn = {
  kind: 'detail',
  id: 'attacks',
  heading: 'Weapons',
  schema: Attacks,
  usual: [],
  read(cell, plain) {
    // Such as "none".
    if (!plain.fault) return {}
    const texts = cell.split(/[;\n]/).filter((text) => text.trim())
    const read = texts.flatMap((text) => attempt(() => readAttack(text)).value ?? [])
    const attacks = attempt(() => accepted(Attacks, read)).value ?? []
    return {
      values: attacks.length > 0 ? { attacks } : {},
      fault: attacks.length < texts.length ? `is not all attacks such as “${ATTACK_EXAMPLE}”` : undefined,
    }
  },
  write: (sheet) => (sheet as Sheet).attacks.map(attackText).join('; '),
}

export const attacksColumns: ListPart = {
  own: () => [column],
  aliases: { attacks: ['Weapon', 'Weapons and attacks'] },
}
