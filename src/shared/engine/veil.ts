import type { Game } from './game'
import { valuesIn, type Campaign, type Holder } from './state'

/** The holder as the players know it: as it would be had no secret ever touched it. */
export function asKnown<Of extends Holder>(holder: Of): Of {
  return holder.secrets ? { ...holder, ...holder.secrets.known, secrets: undefined } : holder
}

/** Notes the holder's veiled fields as they stand, before a secret first changes them. */
export function veil(game: Game, campaign: Campaign, holder: Holder, causeId?: string): void {
  const keys = Object.keys(game.veiled(game.holder(campaign, holder.id)?.collection ?? ''))
  if (keys.length === 0) return
  // A draft cannot be given to structuredClone.
  const copied = (key: string) => [key, JSON.parse(JSON.stringify(valuesIn(holder)[key]))]
  holder.secrets ??= { causes: [], known: Object.fromEntries(keys.map(copied)) }
  const { causes } = holder.secrets
  if (causeId && !causes.includes(causeId)) causes.push(causeId)
}

/** Once its last secret cause is out, the players know the holder as it is. */
export function unveil(holder: Holder, causeId: string): void {
  if (!holder.secrets?.causes.includes(causeId)) return
  holder.secrets.causes = holder.secrets.causes.filter((id) => id !== causeId)
  if (holder.secrets.causes.length === 0) delete holder.secrets
}
