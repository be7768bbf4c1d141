import type { Command } from '../../engine/command'
import { priceFor } from '../../world/cast/hint'
import type { Unattended } from '../../world/downtime/unattended'
import { hasPool } from './row'

/** Six-hourly saves move no track, so they are left owing. An echo strikes nobody. */
export const residueUnattended: Unattended = {
  owed({ bursts, residues, echoes, time }) {
    const owed: Command[] = []
    for (const burstId in bursts) owed.push({ type: 'resolveBurst', burstId })
    for (const holderId in residues)
      if (residues[holderId]?.rollDue) owed.push({ type: 'rollResidue', holderId })
    for (const id in echoes)
      if (Number(echoes[id]?.at) <= time) owed.push({ type: 'resolveEchoes', echoIds: [id], waive: true })
    return owed
  },
  bars: (game, campaign, caster, input) =>
    hasPool(caster) && (priceFor(game, campaign, caster, input)?.cost.value ?? 0) > caster.ppe,
}
