<!-- @component A night as the players may be told it. Show it with `openRecap`. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import { wrappingUp } from '../backups/erasing.svelte'
  import { attempt } from '../notices/notices.svelte'
  import { session } from '../session/session.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import { readNight, type NightChoice, type ReadNight } from './load'
  import RecapEditor from './RecapEditor.svelte'

  let { nights, first }: { nights: NightChoice[]; first: ReadNight } = $props()

  let night = $state.raw(untrack(() => first))
  let editor = $state<RecapEditor>()

  onDestroy(() => (wrappingUp.campaignId = session.campaign.id))

  async function choose(from: number) {
    const chosen = nights.find((one) => one.from === from)
    night = (chosen && (await attempt(() => readNight(chosen)))) ?? night
  }
</script>

<Dialog title="Recap for the players" size="full" savesItself>
  {#key night}
    <RecapEditor bind:this={editor} {night} />
  {/key}
  {#snippet actions()}
    <button type="button" class="primary" data-first onclick={() => attempt(() => editor?.copy())}>
      Copy
    </button>
    <button type="button" onclick={() => attempt(() => editor?.save())}>Save as Markdown…</button>
    <button type="button" onclick={() => attempt(() => editor?.print())}>Print…</button>
    {#if nights.length > 1}
      <div class="night">
        <SelectField
          label="Game night"
          unlabelled
          value={night.from}
          options={nights.map(({ from, name }) => [from, name] as const)}
          oncommit={choose}
        />
      </div>
    {/if}
  {/snippet}
</Dialog>

<style>
  .night {
    order: 1;
    max-width: 20rem;
  }
</style>
