import type { GameNight } from '@shared/journal/nights'
import { session } from '../session/session.svelte'

/** The open campaign's game nights, oldest first. */
export async function gameNights(): Promise<GameNight[]> {
  await session.saving.flush()
  return window.bridge.gameNights(session.campaign.id, [...session.saving.unsaved])
}
