<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import { GAME } from '@shared/game'
  import { Refusal } from '@shared/refusal'
  import { nameKey } from '@shared/tables/coverage'
  import { hasTable, PASTED } from '@shared/tables/read/pasted'
  import { counted } from '@shared/words'
  import { tableNames } from '@shared/world/values'
  import { onMount, tick, untrack } from 'svelte'
  import { submitIfBlank } from '../files/blank-box'
  import type { Given } from '../files/readers'
  import { LONGEST_SHOWN, Reading } from '../files/reading.svelte'
  import ReadingBar from '../files/ReadingBar.svelte'
  import { doFileJob } from '../files/work'
  import { attempt } from '../session/notices.svelte'
  import { session } from '../session/session.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import LongList from '../ui/LongList.svelte'
  import FilePicker from './FilePicker.svelte'
  import { checking } from './findings.svelte'
  import Findings from './Findings.svelte'
  import OfferPreview from './OfferPreview.svelte'

  let given: { text?: string; html?: string; files?: File[]; onadd: (tableId: string | undefined) => void } =
    $props()

  const EXAMPLE = 'Paste a table here, or drop files.\n\n01–40 Fog\n41–90 Rain\n91–00 Hail'

  let text = $state('')
  let files = $state.raw<Given[]>(untrack(() => given.files ?? []))
  const reading = new Reading(() => {
    const sources = files.length > 0 ? files : text.trim() ? [{ name: PASTED, content: text }] : []
    const input = { sources, names: untrack(() => tableNames(GAME, session.campaign)) }
    return sources.length > 0 ? { name: 'tables', input } : null
  })
  // The GM's changes to these last until something else is read.
  let offers = $derived(reading.current?.offers ?? [])
  let ticked = $derived(reading.current?.ticks ?? [])
  let shown = $derived((void reading.current, 0))
  const problems = $derived(reading.failure ? [reading.failure] : (reading.current?.problems ?? []))

  const offer = $derived(offers[shown])
  const chosen = $derived(offers.filter((_, index) => ticked[index]).map(({ table }) => table))
  // Not kept up, or the import itself would have its own preview worked out again.
  const present = Object.values(session.campaign.tables)
  const names = $derived(new Set([...present, ...chosen].map(({ name }) => nameKey(name))))
  const findingsAt = checking(
    () => offers.map(({ table }) => table),
    () => names,
  )

  function take(picked: Given[]) {
    files = picked
    text = ''
  }

  /** Puts a paste in place of the text from `start` to `end`. */
  async function insert(plain: string, html = '', start = 0, end = 0) {
    const input = { plain, html }
    const pasted = await attempt(() => doFileJob('Reading the paste', { name: 'clipboard', input }))
    if (pasted === null) return
    const content = text.slice(0, start) + pasted + text.slice(end)
    if (content.length > LONGEST_SHOWN) take([{ name: PASTED, content }])
    else [text, files] = [content, []]
  }
  let inserting: Promise<void> | undefined
  onMount(() => {
    if (given.text) inserting = insert(given.text, given.html)
  })

  function paste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) {
    const [plain = '', html = ''] = ['text/plain', 'text/html'].map((type) =>
      event.clipboardData?.getData(type),
    )
    if (!hasTable(html) && plain.length <= LONGEST_SHOWN) return
    event.preventDefault()
    inserting = insert(plain, html, event.currentTarget.selectionStart, event.currentTarget.selectionEnd)
  }

  function drop(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return
    event.preventDefault()
    take([...event.dataTransfer.files])
  }

  async function add() {
    await inserting
    await tick()
    if (!(await reading.isReady())) return false
    if (chosen.length === 0)
      throw new Refusal(offers.length > 0 ? 'Tick a table to import.' : 'Paste a table or open a file first.')
    const entry = await session.perform({ type: 'addTables', tables: chosen })
    if (entry) given.onadd(entry.about[0])
    return entry
  }
</script>

<svelte:window ondrop={drop} />

<Dialog
  title="Import tables"
  size="full"
  submit={chosen.length > 1 ? `Import ${counted(chosen.length, 'table')}` : 'Import'}
  waits={reading.stage !== 'done'}
  onsubmit={add}
>
  <div class="panes">
    <div class="pane source">
      <textarea
        aria-label="Table text"
        placeholder={files[0]?.name === PASTED ? 'The paste is too long to show here.' : EXAMPLE}
        spellcheck="false"
        wrap="off"
        class={{ short: offers.length > 1 }}
        bind:value={text}
        onpaste={paste}
        onkeydown={submitIfBlank}
        oninput={() => (files = [])}></textarea>
      <div class="row">
        <FilePicker label="Open files…" multiple onpick={take} />
        <span class="small soft grow">
          {files.length > 1 ? counted(files.length, 'file') : (files[0]?.name ?? '')}
        </span>
      </div>
      {#if offers.length > 1}
        <LongList label="Tables found" items={offers} keyOf={(_, index) => index}>
          {#snippet line({ table, warnings }, index)}
            <label>
              <input
                type="checkbox"
                aria-label="Import {table.name}"
                bind:checked={() => ticked[index], (on) => (ticked = ticked.with(index, Boolean(on)))}
              />
            </label>
            <button
              type="button"
              class="quiet small grow"
              aria-pressed={index === shown}
              onclick={() => (shown = index)}
            >
              <span class="grow">{table.name}</span>
              {#if warnings.length > 0 || findingsAt(index).length > 0}
                <TriangleAlert class="warning" size={14} role="img" aria-label="Has warnings" />
              {/if}
              <span class="small">{table.formula}</span>
            </button>
          {/snippet}
        </LongList>
      {/if}
    </div>

    <div class="pane" aria-busy={reading.stage === 'underWay'}>
      <ReadingBar {reading} />
      <div role="alert" hidden={problems.length === 0}>
        <Findings findings={problems.map((problem) => ({ text: problem }))} />
      </div>
      {#if offer}
        {#key shown}
          <OfferPreview
            {offer}
            found={findingsAt(shown)}
            onchange={(changed) => (offers = offers.with(shown, changed))}
          />
        {/key}
      {:else}
        <div class="stack soft waiting">
          <h3>The preview shows here</h3>
          <p>
            Bring text from a book or PDF, a plain list, Markdown, CSV, an Excel workbook, or a Foundry VTT
            table as JSON or YAML. An import only adds, and one undo takes it back.
          </p>
        </div>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .panes {
    --behind: var(--card);
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(13rem, 30%) minmax(22rem, 1fr);
    gap: 1.125rem;
    min-height: 18rem;
  }
  .pane {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  textarea {
    flex: 1;
    field-sizing: fixed;
    max-height: none;
    font-size: 0.875rem;
    resize: none;
  }
  textarea.short {
    flex: 0 0 25%;
  }
  label {
    display: flex;
    padding: 0.3rem;
  }
  label + button {
    padding-block: 0.3rem;
    font-weight: 450;
    text-align: start;
    outline-offset: -2px;
  }
  .waiting {
    max-width: 26rem;
    margin: auto;
    text-align: center;
  }
</style>
