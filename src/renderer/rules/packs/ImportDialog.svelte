<script lang="ts">
  import { Refusal } from '@shared/refusal'
  import { refuseOversized } from '@shared/views/pack-file/schema'
  import { LONGEST_SHOWN, Reading } from '../../files/reading.svelte'
  import ReadingBar from '../../files/ReadingBar.svelte'
  import { doFileJob } from '../../files/work'
  import { messageOf } from '../../session/notices.svelte'
  import { newId, session } from '../../session/session.svelte'
  import FilePicker from '../../tables/FilePicker.svelte'
  import { openTryIt } from '../../trial/open'
  import Dialog from '../../ui/Dialog.svelte'
  import PackPreview from './PackPreview.svelte'
  import { trying } from './trying'

  const id = newId()
  let typed = $state('')
  /** A text that is too long for the box. */
  let held = $state('')
  const text = $derived(held || typed)
  let unread = $state('')
  const reading = new Reading(() => {
    const input = { text, campaign: session.campaign, id, seq: session.ledger?.cursor ?? 0 }
    return text.trim() ? { name: 'pack', input } : null
  })
  const command = $derived(reading.current?.command)
  const problem = $derived(text.trim() ? reading.failure : unread)

  function take(whole: string) {
    ;[typed, held] = whole.length > LONGEST_SHOWN ? ['', whole] : [whole, '']
  }

  function paste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData('text/plain') ?? ''
    if (pasted.length <= LONGEST_SHOWN) return
    event.preventDefault()
    take(pasted)
  }

  async function open([file]: File[]) {
    if (!file) return
    try {
      refuseOversized(file.size)
      const read = await doFileJob('Reading the pack', { name: 'text', input: { file } })
      if (read === null) return
      take(read)
      unread = 'This file is empty.'
    } catch (failure) {
      take('')
      unread = messageOf(failure)
    }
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
      <div class="row"><FilePicker label="Choose a file…" onpick={open} /></div>
      <textarea
        aria-label="The pack’s text"
        placeholder={held ? 'The pack is too long to show here.' : 'or paste its YAML or JSON'}
        spellcheck="false"
        wrap="off"
        bind:value={typed}
        onpaste={paste}
        oninput={() => (held = unread = '')}></textarea>
    </div>
    <div class="stack">
      <ReadingBar {reading} />
      {#if reading.current}
        <PackPreview {...reading.current} />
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
