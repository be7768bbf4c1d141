<!-- @component When the open campaign last reached a file. A browser's own storage can be cleared at a click. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import { session } from '../session/session.svelte'
  import { isAtRisk } from './erasing.svelte'
  import { openBackups } from './open'
  import { backups, dateText } from './status.svelte'

  const filed = $derived(backups.status?.filed[session.campaign.id] ?? 0)
  const downloaded = $derived(backups.status?.downloaded[session.campaign.id] ?? 0)
  const atRisk = $derived(isAtRisk())
  const lastFile = $derived.by(() => {
    if (downloaded > filed)
      return `A download of this campaign was started on ${dateText(downloaded)}. The browser does not say whether it was saved`
    return filed
      ? `This campaign last reached a file on ${dateText(filed)}`
      : 'This campaign exists only in this browser. Export it, or choose a backup folder'
  })

  const title = $derived(
    atRisk
      ? `This browser has not promised to keep its storage, and may erase it unasked. ${lastFile}`
      : lastFile,
  )

  function shortly(epochMs: number) {
    const date = new Date(epochMs)
    return date.toDateString() === new Date().toDateString()
      ? date.toLocaleTimeString(window.bridge.locale, { timeStyle: 'short' })
      : date.toLocaleDateString(window.bridge.locale, { day: 'numeric', month: 'short' })
  }
</script>

{#if window.bridge.edition === 'browser'}
  <button
    id="last-filed"
    class={['quiet small', atRisk ? 'warning' : 'soft']}
    style:visibility={backups.status ? null : 'hidden'}
    {title}
    onclick={openBackups}
  >
    {#if atRisk}
      <TriangleAlert size={14} />May be erased
    {:else if downloaded > filed}
      Download started {shortly(downloaded)}
    {:else if filed}
      In a file {shortly(filed)}
    {:else}
      No file yet
    {/if}
  </button>
{/if}

<style>
  button {
    gap: 0.2rem;
    padding-inline: 0.2rem;
    font-weight: 400;
    white-space: nowrap;
  }
</style>
