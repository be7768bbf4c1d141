import type { Campaign } from '@shared/engine/state'
import { mount, unmount } from 'svelte'
import { afterPaint } from '../paint/after-paint'
import { remembered } from '../preferences/remembered'
import '../ui/base.css'
import { holdKeys } from './early-keys'
import StandIn from './StandIn.svelte'

/** Opens the campaign, and calls `makeRoom` just before it draws the whole screen. */
type OpenScreen = (makeRoom: () => void) => Promise<void>

/** Paints the board with the least script that can, and only then loads the rest. Keys that come meanwhile wait. */
export async function start(
  glance: (id?: string) => Promise<Campaign | null>,
  loadRest: () => Promise<{ openScreen: OpenScreen }>,
): Promise<void> {
  const { isLight, showsParty, campaignId } = remembered()
  const glancing = showsParty ? glance(campaignId) : null
  const releaseKeys = holdKeys()
  if (isLight) document.documentElement.dataset.theme = 'light'

  const campaign = await glancing
  const standIn = campaign && mount(StandIn, { target: document.body, props: { campaign } })
  if (standIn) await afterPaint().then(() => performance.mark('painted'))

  const rest = await loadRest().catch(console.error)
  if (rest) await rest.openScreen(() => standIn && void unmount(standIn))
  else document.body.textContent = 'Part of Residuum did not load. Reload the page.'
  await releaseKeys()
}
