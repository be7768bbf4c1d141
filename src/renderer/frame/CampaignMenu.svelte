<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import { openLazyDialog } from '../ui/dialogs'
  import { preferences } from '../preferences/preferences.svelte'
  import { session } from '../session/session.svelte'
  import Popover from '../ui/Popover.svelte'
  import { invoke } from './actions.svelte'
  import { HIDE_KEYS, MODIFIER } from './keys'
</script>

<Popover menu class="quiet drops" title="Campaign menu">
  {#snippet trigger()}<h1 class="clipped">{session.campaign.name}</h1>{/snippet}
  <button onclick={() => invoke('campaigns')}>Switch campaign…</button>
  <button onclick={() => invoke('newCampaign')}>New campaign…</button>
  <button onclick={() => openLazyDialog(import('./NameCampaignDialog.svelte'), { renaming: true })}>
    Rename…
  </button>
  <hr />
  <button onclick={() => invoke('export')}>Export a backup…</button>
  <button onclick={() => invoke('import')}>Import a backup…</button>
  <button onclick={() => invoke('backups')}>Backups…</button>
  <button onclick={() => invoke('print')}>Print… <kbd>{MODIFIER}+P</kbd></button>
  <hr />
  <button onclick={() => invoke('theme')}>{preferences.theme === 'dark' ? 'Light' : 'Dark'} theme</button>
  <button
    aria-pressed={preferences.keepAwake}
    onclick={() => (preferences.keepAwake = !preferences.keepAwake)}
  >
    Keep the display awake {#if preferences.keepAwake}<Check size={15} />{/if}
  </button>
  <button onclick={() => invoke('hideScreen')}>Hide the screen <kbd>{HIDE_KEYS}</kbd></button>
  <button onclick={() => invoke('keys')}>Keys and quick entry <kbd>?</kbd></button>
  <button onclick={() => invoke('about')}>About Residuum</button>
</Popover>

<style>
  h1 {
    max-width: 24vw;
    color: var(--accent);
    font-size: 1.25rem;
  }
  @media (width < 56rem) {
    h1 {
      max-width: 30vw;
    }
  }
</style>
