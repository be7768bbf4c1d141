<script lang="ts">
  import { GAME } from '@shared/game'
  import { previewPack } from '@shared/pack-file/preview'
  import { contentsOf, importing } from '@shared/pack-file/contents'
  import { SHIPPED } from '@shared/pack-file/shipped'
  import { attempt } from '../../notices/notices.svelte'
  import { newId, session } from '../../session/session.svelte'
  import { openTryIt } from '../../trial/open'
  import Dialog from '../../ui/Dialog.svelte'
  import PackPreview from './PackPreview.svelte'
  import { trying } from './trying'

  const id = newId()
  const commands = SHIPPED.map((file) => importing(session.campaign, contentsOf(file), id))
  let command = $state.raw(commands[0] as (typeof commands)[number])
</script>

<Dialog
  title="Add a pack"
  size="large"
  submit={command.replacing ? 'Replace' : 'Add'}
  onsubmit={() => session.perform(command)}
>
  <div class="panes" style:--panes="11rem minmax(0, 1fr)">
    <div class="stack tight">
      {#each commands as one (one)}
        <button type="button" class="option" aria-pressed={one === command} onclick={() => (command = one)}>
          {one.pack.name}
        </button>
      {/each}
      <p class="small soft">Each is a starting point. Once it is added, edit it as you like.</p>
    </div>
    <PackPreview {...previewPack(GAME, session.campaign, command)} />
  </div>
  {#snippet actions()}
    <button type="button" onclick={() => attempt(() => openTryIt(trying(command).campaign))}>Try it…</button>
  {/snippet}
</Dialog>

<style>
  .panes {
    min-height: min(27rem, 60vh);
  }
</style>
