import type { Command } from '@shared/engine/command'
import { Refusal } from '@shared/refusal'
import { readDamage, readPoints } from '@shared/base/pools/commands'
import type { Gauge } from '@shared/views/gauges'
import { wordsOf } from '@shared/world/match'

export const isHp = ({ track }: Gauge) => ['hp', 'damage'].includes(track.id)

export const pointsIn = (text: string) => readPoints(wordsOf(text))

/** Reads "7", "-7", "+2d6", "9 fire" or "4d6 md", typed on one gauge or, with none, on a character as a whole. */
export function poolCommand(characterId: string, gauge: Gauge | undefined, text: string): Command {
  const gains = text.startsWith('+')
  const words = wordsOf(text.replace(/^[-−+]\s*/, ''))
  const { amount, mega, type } = gains ? { ...readPoints(words), type: undefined } : readDamage(words)
  const characterIds = [characterId]
  if ((mega || type) && gauge && gauge.track.role !== 'health')
    throw new Refusal(`${gauge.track.label} takes no ${mega ? 'mega-damage' : 'damage'}.`)
  if (gauge && (gains || !(mega || type || isHp(gauge))))
    return { type: 'movePool', characterId, trackId: gauge.track.id, amount, gains }
  return gains
    ? { type: 'heal', characterIds, amount }
    : { type: 'wound', characterIds, amount, ...(mega && { mega }), ...(type && { damageType: type }) }
}
