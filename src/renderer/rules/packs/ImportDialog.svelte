<script lang="ts">
  import { Refusal } from '@shared/refusal'
  import ImportFrame from '../../files/ImportFrame.svelte'
  import PasteBox from '../../files/PasteBox.svelte'
  import { readPack } from '../../files/readers'
  import ReadingBar from '../../files/ReadingBar.svelte'
  import { LONGEST_SHOWN } from '../../files/sources'
  import { LiveJob } from '../../jobs/live-job.svelte'
  import { newId, session } from '../../session/session.svelte'
  import FilePicker from '../../files/FilePicker.svelte'
  import { openTryIt } from '../../trial/open'
  import PackPreview from './PackPreview.svelte'
  import { trying } from './trying'

  const id = newId()
  let typed = $state('')
  /** A file, or a paste that is too long for the box. It is read until the GM types there. */
  let held = $state.raw<File | string>()
  const reading = new LiveJob(
    readPack,
    () => {
      const given = held ?? typed
      const input = { given, campaign: session.campaign, id }
      return given instanceof File || given.trim() ? input : null
    },
    ({ text }) => {
      if (held && text.length <= LONGEST_SHOWN) typed = text
    },
  )
  const preview = $derived(reading.current?.preview)
  const problem = $derived(reading.current?.problem ?? reading.failure)
  const command = $derived(preview?.command)

  function take([given]: (File | string)[]) {
    ;[typed, held] = ['', given]
  }

  function submit() {
    if (!command) throw new Refusal(problem ? 'Nothing was imported.' : 'Choose a file, or paste a pack.')
    return reading.endWith(session.perform(command))
  }
</script>

<ImportFrame
  title="Import rules"
  size="large"
  submit={command?.replacing ? 'Replace' : 'Import'}
  {reading}
  onfiles={take}
  onsubmit={submit}
>
  <div class="panes" style:--panes="minmax(0, 2fr) minmax(0, 3fr)">
    <div class="stack tight">
      <div class="row"><FilePicker label="Choose a file…" onpick={take} /></div>
      <PasteBox
        aria-label="The pack’s text"
        placeholder={held && reading.current
          ? 'The pack is too long to show here.'
          : 'or paste its YAML or JSON'}
        bind:value={typed}
        ontake={(pasted) => take([pasted])}
        oninput={() => (held = undefined)}
      />
    </div>
    <div class="stack">
      <ReadingBar {reading} />
      {#if preview}
        <PackPreview {...preview} />
      {:else if problem}
        <p class="warning" role="alert">{problem}</p>
      {:else}
        <p class="soft">
          A pack is tracks, rules and tables in one file. It is only ever read as data, and you see all of it
          here before it comes in.
        </p>
      {/if}
    </div>
  </div>
  {#snippet actions()}
    {#if command}<button type="button" onclick={() => openTryIt(trying(command).campaign)}>
        Try it…
      </button>{/if}
  {/snippet}
</ImportFrame>

<style>
  .panes :global(textarea) {
    flex: none;
    height: min(24rem, 55vh);
    font:
      var(--small) / 1.4 ui-monospace,
      monospace;
  }
</style>
