<!-- @component Asks for an export when a night ends, if the browser may erase what was played. -->
<script lang="ts">
  import { exportCampaign } from '../session/campaigns'
  import { attempt } from '../notices/notices.svelte'
  import { session } from '../session/session.svelte'
  import { isAtRisk, wrappingUp } from './erasing.svelte'

  /** Nothing marks the end of a night, so this long without an entry is taken for it. */
  const QUIET_MS = 30 * 60_000

  const playedAt = $derived(session.latest[0]?.recordedAt)
  let isQuiet = $state(false)
  $effect(() => {
    isQuiet = false
    if (playedAt === undefined) return
    const timer = setTimeout(() => (isQuiet = true), Math.min(QUIET_MS, playedAt + QUIET_MS - Date.now()))
    return () => clearTimeout(timer)
  })

  function putAway() {
    isQuiet = false
    wrappingUp.campaignId = ''
  }

  const exportNow = () => attempt(() => exportCampaign().then(putAway))
  const chooseFolder = () => attempt(() => window.bridge.backupFolder('choose'))
</script>

{#if isAtRisk() && (isQuiet || wrappingUp.campaignId === session.campaign.id)}
  <div class="strip row" role="region" aria-label="Export reminder">
    <p class="grow">
      <b>Done for the night? Export the campaign.</b> This browser may erase it, backups and all, before you next
      play.
    </p>
    <button class="primary" onclick={exportNow}>Export now</button>
    {#if window.bridge.canChooseFolder}<button onclick={chooseFolder}>Choose a folder…</button>{/if}
    <button class="quiet" onclick={putAway}>Not now</button>
  </div>
{/if}
