import type { Campaign } from '@shared/engine/state'
import { mount, unmount } from 'svelte'
import { afterPaint } from '../paint/after-paint'
import { remembered } from '../preferences/remembered'
import '../ui/base.css'
import { holdKeys, type HeldKeys } from './early-keys'
import StandIn from './StandIn.svelte'

/** What the first step hands to the second. */
export interface FirstStep {
  /** The campaign whose board is on the screen. */
  campaign: Campaign | null
  keys: HeldKeys
  /** Takes that board away. */
  makeRoom(): void
}

/** Paints the board with the least script that can, and only then loads the rest. Keys that come meanwhile wait. */
export async function start(
  glance: (id?: string) => Promise<Campaign | null>,
  loadRest: () => Promise<{ openScreen(first: FirstStep): Promise<void> }>,
): Promise<void> {
  const { isLight, isHidden, showsParty, campaignId } = remembered()
  const glancing = showsParty && !isHidden ? glance(campaignId) : null
  const keys = holdKeys()
  if (isLight) document.documentElement.dataset.theme = 'light'

  const campaign = await glancing
  const standIn = campaign && mount(StandIn, { target: document.body, props: { campaign } })
  if (standIn) await afterPaint().then(() => performance.mark('painted'))

  const rest = await loadRest().catch(console.error)
  if (rest) return rest.openScreen({ campaign, keys, makeRoom: () => standIn && void unmount(standIn) })
  document.body.textContent = 'Part of Residuum did not load. Reload the page.'
  keys.letGo()
}
