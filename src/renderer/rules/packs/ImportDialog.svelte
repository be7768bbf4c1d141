<script lang="ts">
  import { Refusal } from '@shared/refusal'
  import { submitIfBlank } from '../../files/blank-box'
  import { LONGEST_SHOWN, Reading } from '../../files/reading.svelte'
  import ReadingBar from '../../files/ReadingBar.svelte'
  import { newId, session } from '../../session/session.svelte'
  import FilePicker from '../../tables/FilePicker.svelte'
  import { openTryIt } from '../../trial/open'
  import Dialog from '../../ui/Dialog.svelte'
  import PackPreview from './PackPreview.svelte'
  import { trying } from './trying'

  const id = newId()
  let typed = $state('')
  /** A file, or a paste that is too long for the box. It is read until the GM types there. */
  let held = $state.raw<File | string>()
  const reading = new Reading(
    () => {
      const given = held ?? typed
      const input = { given, campaign: session.campaign, id }
      return given instanceof File || given.trim() ? { name: 'pack', input } : null
    },
    ({ text }) => {
      if (held && text.length <= LONGEST_SHOWN) typed = text
    },
  )
  const preview = $derived(reading.current?.preview)
  const problem = $derived(reading.current?.problem ?? reading.failure)
  const command = $derived(preview?.command)

  function hold(given: File | string) {
    ;[typed, held] = ['', given]
  }

  function paste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData('text/plain') ?? ''
    if (pasted.length <= LONGEST_SHOWN) return
    event.preventDefault()
    hold(pasted)
  }

  async function submit() {
    if (!(await reading.isReady())) return false
    if (!command) throw new Refusal(problem ? 'Nothing was imported.' : 'Choose a file, or paste a pack.')
    return session.perform(command)
  }
</script>

<Dialog
  title="Import rules"
  size="large"
  submit={command?.replacing ? 'Replace' : 'Import'}
  waits={reading.stage !== 'done'}
  onsubmit={submit}
>
  <div class="panes">
    <div class="stack tight">
      <div class="row"><FilePicker label="Choose a file…" onpick={([file]) => file && hold(file)} /></div>
      <textarea
        aria-label="The pack’s text"
        placeholder={held && reading.current
          ? 'The pack is too long to show here.'
          : 'or paste its YAML or JSON'}
        spellcheck="false"
        wrap="off"
        bind:value={typed}
        onpaste={paste}
        onkeydown={submitIfBlank}
        oninput={() => (held = undefined)}></textarea>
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
</Dialog>

<style>
  .panes {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 1.25rem;
  }
  textarea {
    field-sizing: fixed;
    height: min(24rem, 55vh);
    max-height: none;
    font:
      var(--small) / 1.4 ui-monospace,
      monospace;
  }
</style>
