<!-- @component What the GM must know about copies and recovery, as strips under the top bar. -->
<script lang="ts">
  import { attempt } from '../notices/notices.svelte'
  import { session } from '../session/session.svelte'
  import { mayBeErased } from './erasing.svelte'
  import { openBackups } from './open'
  import { backups } from './status.svelte'
  import Work from './Work.svelte'

  const { status } = $derived(backups)

  const keepVersion = (id: string) =>
    attempt(() =>
      session.open(async () => {
        await window.bridge.keepVersion(id)
        return window.bridge.openCampaign(session.ledger?.campaign.id)
      }),
    )
</script>

{#if status?.notices.length}
  <div class="strip row" role="alert">
    <div class="grow">
      {#each status.notices as notice (notice)}<p>{notice}</p>{/each}
    </div>
    <button onclick={openBackups}>Backups…</button>
    <button onclick={() => attempt(window.bridge.dismissNotices)}>Got it</button>
  </div>
{/if}
{#each status?.splits ?? [] as { id, name } (id)}
  <div class="strip row" role="alert">
    <p class="grow">
      The backup folder held a different version of {name}, which is now among the backups. Restore that in
      place, or keep the one here.
    </p>
    <button onclick={openBackups}>Backups…</button>
    <button disabled={Boolean(status?.work)} onclick={() => keepVersion(id)}>Keep this version</button>
  </div>
{/each}
{#if status?.locked}
  <div class="strip row" role="status">
    <p class="grow">The browser needs your consent again before it copies campaigns to {status.chosen}.</p>
    <button class="primary" onclick={() => attempt(() => window.bridge.backupFolder('unlock'))}>
      Allow…
    </button>
  </div>
{:else if status?.trouble}
  <div class="strip trouble row" role="alert">
    <p class="grow">{status.trouble}</p>
    <button onclick={openBackups}>Backups…</button>
  </div>
{/if}
{#if mayBeErased()}
  {#await import('./ExportReminder.svelte') then { default: ExportReminder }}<ExportReminder />{/await}
{/if}
{#if status?.work}<div class="work card"><Work /></div>{/if}

<style>
  .work {
    position: fixed;
    inset: auto 1rem 4rem auto;
    z-index: 1;
    box-shadow: var(--shadow);
    /* Work that is over in a moment is never shown. */
    animation: wait 0.3s step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
