<script lang="ts">
  import type { Bridge } from '@shared/bridge'
  import { backups } from './status.svelte'

  let { act }: { act: (action: Parameters<Bridge['backupFolder']>[0]) => void } = $props()

  const { edition, canChooseFolder } = window.bridge
  const { status } = $derived(backups)
</script>

<section class="row washed" aria-label="Backup folder">
  <p class="grow">
    {#if status?.chosen}
      Every change is copied to <b>{status.chosen}</b>, with dated backups beside it.
    {:else if edition === 'desktop'}
      Every change is copied to the default folder, with dated backups beside it.
      <span class="soft">A synced folder would also outlast this computer.</span>
    {:else}
      Copies and backups are inside this browser, and clearing its data would erase them.
      {#if status?.erasable}
        <b>
          It may also erase them unasked: when the disk is low or, in Safari, after a week without a visit.
        </b>
      {/if}
      <span class="soft">
        {canChooseFolder
          ? 'Choose a folder to keep them as files.'
          : 'It cannot write to a folder, so export after each game night.'}
      </span>
    {/if}
  </p>
  {#if status?.locked}<button type="button" class="primary" onclick={() => act('unlock')}>Allow…</button>{/if}
  {#if edition === 'desktop'}<button type="button" onclick={() => act('reveal')}>Open folder</button>{/if}
  {#if canChooseFolder}<button type="button" onclick={() => act('choose')}>Choose folder…</button>{/if}
  {#if status?.chosen}<button type="button" onclick={() => act('useDefault')}>Use the default</button>{/if}
  {#if status?.trouble}<p class="trouble warning">{status.trouble}</p>{/if}
</section>

<style>
  section {
    background: var(--page);
    overflow-wrap: anywhere;
  }
  .grow {
    min-width: min(18rem, 100%);
  }
  .trouble {
    width: 100%;
  }
</style>
