import { GAME } from '@shared/game'
import { attempt } from '../notices/notices.svelte'
import { session } from '../session/session.svelte'

/** Raw, so that a player window which has been reloaded counts as a change and is sent the view again. */
let playerWindow = $state.raw({ open: false })

export const isPlayerWindowOpen = () => playerWindow.open

export const togglePlayerWindow = () => window.bridge.playerWindow(playerWindow.open ? 'close' : 'open')

window.bridge.onPlayerWindow((open) => (playerWindow = { open }))
void attempt(() => window.bridge.playerWindow('ask'))

$effect.root(() => {
  $effect(() => {
    if (!playerWindow.open) return
    const campaign = session.ledger?.campaign
    void attempt(async () => {
      const { playerView } = await import('@shared/players/view')
      await window.bridge.showPlayers(campaign ? playerView(GAME, campaign) : null)
    })
  })
})
