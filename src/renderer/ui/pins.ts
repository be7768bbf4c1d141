import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { referenceCards } from '@shared/views/reference'
import { pinnable, samePin } from '@shared/world/pins'
import type { Pin } from '@shared/world/state'
import { preferences } from '../preferences/preferences.svelte'
import { act, plain, session } from '../session/session.svelte'

/** A pin outlasts the deletion of its record, so that an undo brings both back. */
export function pins(): Pin[] {
  const cards = () => referenceCards(GAME, session.campaign)
  return session.campaign.pins.filter(({ kind, id }) =>
    kind === 'card' ? cards().some((card) => card.id === id) : pinnable(session.campaign, kind)[id],
  )
}

export const isPinned = (pin: Pin) => session.campaign.pins.some((pinned) => samePin(pinned, pin))

export const togglePin = (pin: Pin) => act({ type: 'pin', pin, pinned: !isPinned(pin) })

/** The first release kept pins among the preferences. They move into their campaign when it is next opened. */
export async function migratePins(campaignId: string): Promise<void> {
  const old = preferences.pins[campaignId]
  if (!old) return
  const withPins = (campaign: Campaign) =>
    campaign.pins.length > 0 ? campaign : { ...campaign, pins: plain(old) }
  if (await session.upgrade(withPins)) delete preferences.pins[campaignId]
}
