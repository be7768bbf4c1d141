import type { Command } from '@shared/engine/command'
import { Refusal } from '@shared/refusal'
import { readPoints } from '@shared/base/pools/commands'
import type { Gauge } from '@shared/views/gauges'

export const isHp = ({ track }: Gauge) => ['hp', 'damage'].includes(track.id)

export const pointsIn = (text: string) => readPoints(text.toLowerCase().split(/\s+/))

/** Reads "7", "-7", "+2d6" or "4d6 md", typed on one gauge or, with none, on a character as a whole. */
export function poolCommand(characterId: string, gauge: Gauge | undefined, text: string): Command {
  const gains = text.startsWith('+')
  const { amount, mega } = pointsIn(text.replace(/^[-−+]\s*/, ''))
  const characterIds = [characterId]
  if (mega && gauge && gauge.track.role !== 'health')
    throw new Refusal(`${gauge.track.label} takes no mega-damage.`)
  if (gauge && (gains || !(mega || isHp(gauge))))
    return { type: 'movePool', characterId, trackId: gauge.track.id, amount, gains }
  return gains
    ? { type: 'heal', characterIds, amount }
    : { type: 'wound', characterIds, amount, ...(mega && { mega }) }
}
