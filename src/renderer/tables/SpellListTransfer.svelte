<!-- @component The buttons that import and export the campaign's spell list. -->
<script lang="ts">
  import { openLazyDialog } from '../session/dialogs'
  import { attempt } from '../session/notices.svelte'
  import { session } from '../session/session.svelte'
  import Popover from '../ui/Popover.svelte'
  import FilePicker from './FilePicker.svelte'

  async function bring([file]: File[]) {
    if (!file) return
    const { doFileJob } = await import('../files/work')
    const input = { file, campaign: session.campaign }
    const preview = await doFileJob('Reading the spell list', { name: 'spells', input })
    if (preview) await openLazyDialog(import('./SpellImportDialog.svelte'), { preview })
  }

  async function send(extension: 'csv' | 'xlsx') {
    const { exportFile } = await import('../files/work')
    const { campaign } = session
    await exportFile(`${campaign.name} spells.${extension}`, {
      name: 'spellsFile',
      input: { campaign, extension },
    })
  }
</script>

<FilePicker label="Import spells…" onpick={(files) => attempt(() => bring(files))} />
<Popover menu>
  {#snippet trigger()}Export spells{/snippet}
  <button onclick={() => attempt(() => send('csv'))}>CSV…</button>
  <button onclick={() => attempt(() => send('xlsx'))}>Excel workbook…</button>
</Popover>
