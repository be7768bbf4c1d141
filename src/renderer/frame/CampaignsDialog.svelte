<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import { momentText } from '@shared/engine/time'
  import { counted, listed } from '@shared/words'
  import { createSample, deleteCampaign, openCampaign } from '../session/campaigns'
  import { closerOfDialog } from '../ui/dialogs'
  import { attempt, notify } from '../notices/notices.svelte'
  import { session } from '../session/session.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { invoke } from './actions.svelte'

  const close = closerOfDialog()
  const list = () => session.saving.flush().then(() => window.bridge.listCampaigns())
  let listing = $state.raw(list())

  async function remove(id: string, name: string) {
    await deleteCampaign(id)
    listing = list()
    notify(`${name} is deleted. Backups can bring it back.`)
  }
</script>

<Dialog title="Campaigns">
  {#await listing then campaigns}
    <ul class="bare stack tight">
      {#each campaigns as campaign (campaign.id)}
        {const { id, name, party, entries } = $derived(campaign)}
        <li class="row single">
          <button
            type="button"
            class="option tall grow"
            aria-pressed={id === session.ledger?.campaign.id}
            onclick={() => attempt(() => openCampaign(id).then(close))}
          >
            <b>{name}</b>
            <span class="small soft">
              {momentText(campaign)} · {counted(entries, 'entry', 'entries')} · {listed(party) ||
                'no characters yet'}
            </span>
          </button>
          <IconButton
            icon={Trash}
            label="Delete {name}"
            title="Delete"
            onclick={() => attempt(() => remove(id, name))}
          />
        </li>
      {:else}
        <li class="soft">There are no campaigns yet.</li>
      {/each}
    </ul>
  {:catch failure}
    <p class="warning">{failure.message}</p>
  {/await}
  {#snippet actions()}
    <button type="button" onclick={() => invoke('newCampaign')}>New campaign…</button>
    <button type="button" onclick={() => invoke('import')}>Import a backup…</button>
    <button type="button" onclick={() => attempt(createSample)}>Add the sample campaign</button>
  {/snippet}
</Dialog>

<style>
  b {
    font: 560 1.0625rem var(--serif);
  }
</style>
