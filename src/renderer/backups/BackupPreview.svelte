<script lang="ts">
  import type { DatedBackup } from '@shared/backup/dated'
  import { momentText } from '@shared/engine/time'
  import { counted, listed } from '@shared/words'
  import { messageOf } from '../notices/notices.svelte'
  import { dateText } from './status.svelte'

  interface Props {
    backup: DatedBackup
    /** Its campaign has been deleted. */
    gone: boolean
    busy: boolean
    restore: (how: 'asCopy' | 'inPlace') => void
  }

  let { backup, gone, busy, restore }: Props = $props()
  const preview = $derived(
    window.bridge.previewBackup({ campaignId: backup.campaignId, savedAt: backup.savedAt }),
  )
</script>

<section class="stack" aria-label="Preview">
  {#await preview then campaign}
    <div>
      <h3>{campaign.name}</h3>
      <p class="small soft">As it was on {dateText(backup.savedAt)}</p>
    </div>
    <dl>
      <dt class="eyebrow">Game date</dt>
      <dd>{momentText(campaign)}</dd>
      <dt class="eyebrow">Party</dt>
      <dd>{listed(campaign.party) || 'No characters yet'}</dd>
      <dt class="eyebrow">Journal</dt>
      <dd>
        {counted(campaign.entries, 'entry', 'entries')}
        {#each campaign.latest as title, index (index)}<p class="clipped small soft">{title}</p>{/each}
      </dd>
    </dl>
    <div class="row">
      {#if gone}
        <button type="button" class="primary" disabled={busy} onclick={() => restore('inPlace')}>
          Bring it back
        </button>
      {:else}
        <button type="button" class="primary" disabled={busy} onclick={() => restore('asCopy')}>
          Restore as a copy
        </button>
        <button type="button" disabled={busy} onclick={() => restore('inPlace')}>Restore in place</button>
        <p class="small soft">Restoring in place first backs up the campaign as it is now.</p>
      {/if}
    </div>
  {:catch failure}
    <p class="warning" role="alert">{messageOf(failure)}</p>
  {/await}
</section>

<style>
  section {
    overflow-wrap: anywhere;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0.35rem 0.875rem;
  }
  .row p {
    width: 100%;
  }
</style>
