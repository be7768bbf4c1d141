import { session } from '../session/session.svelte'
import { backups } from './status.svelte'

/** The campaign whose recap the GM has just closed, which is how a night is wrapped up. */
export const wrappingUp = $state({ campaignId: '' })

/** The browser may erase its storage unasked, and no folder has a copy. */
export const mayBeErased = () => Boolean(backups.status?.erasable && !backups.status.chosen)

/** Whether that would lose something of the open campaign that no file has. */
export function isAtRisk(): boolean {
  const { status } = backups
  if (!status || !session.ledger || !mayBeErased()) return false
  const { id } = session.campaign
  const exportedAt = Math.max(status.filed[id] ?? 0, status.downloaded[id] ?? 0)
  return exportedAt <= (session.latest[0]?.recordedAt ?? 0)
}
