import { wordOf } from '../../world/names'
import type { Character } from '../../world/state'
import { effectOf } from '../effects/effect'
import type { Effect, EffectPart } from '../effects/state'
import type { Attack } from './state'

/** A save may halve its damage, but always wards off its condition. */
export function effectOfAttack({ id, level }: Character, attack: Attack): Effect {
  const { name, bonus, ranged, damage, extra, save, saveDamage, onSave, condition, duration } = attack
  const guarded = save && { needsSave: true }
  const parts: EffectPart[] = [{ name, damage }]
  if (extra) parts.push({ name, damage: extra })
  if (saveDamage) parts.push({ name, damage: saveDamage, onSave: onSave ?? 'negates', ...guarded })
  if (condition) parts.push({ name, condition, duration: duration ?? '', ...guarded })
  return effectOf(
    { name },
    {
      parts,
      level,
      casterId: id,
      defence: 'attack',
      attack: { bonus, ranged },
      mundane: true,
      knownAs: 'an attack',
      ...(save && { save: { ...save, stat: wordOf(save.stat) } }),
    },
  )
}
