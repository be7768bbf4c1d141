<script lang="ts">
  import type { MenuAction } from '@shared/bridge'
  import { openLazyDialog } from '../ui/dialogs'
  import { preferences } from '../preferences/preferences.svelte'
  import { session } from '../session/session.svelte'
  import MenuItems from '../slots/MenuItems.svelte'
  import Popover from '../ui/Popover.svelte'
  import { invoke } from './actions.svelte'
  import { HIDE_KEYS, MODIFIER } from './keys'

  const item = (label: string, action: MenuAction, keys?: string) => ({
    label,
    keys,
    run: () => invoke(action),
  })

  const parts = $derived([
    [item('Switch campaign…', 'campaigns'), item('New campaign…', 'newCampaign')],
    [
      item('Export a backup…', 'export'),
      item('Import a backup…', 'import'),
      item('Backups…', 'backups'),
      item('Print…', 'print', `${MODIFIER}+P`),
    ],
    [item('Keys and quick entry', 'keys', '?')],
    [
      {
        label: 'Rename…',
        run: () => openLazyDialog(import('./NameCampaignDialog.svelte'), { renaming: true }),
      },
      item(`${preferences.theme === 'dark' ? 'Light' : 'Dark'} theme`, 'theme'),
      {
        label: 'Keep the display awake',
        pressed: preferences.keepAwake,
        run: () => (preferences.keepAwake = !preferences.keepAwake),
      },
      item('Hide the screen', 'hideScreen', HIDE_KEYS),
      item('About Residuum', 'about'),
    ],
  ])
</script>

<Popover menu class="quiet drops" title="Campaign menu">
  {#snippet trigger()}<h1 class="clipped">{session.campaign.name}</h1>{/snippet}
  <MenuItems {parts} />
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
