<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import { GAME } from '@shared/game'
  import { Refusal } from '@shared/refusal'
  import { nameKey } from '@shared/tables/coverage'
  import { hasLayout, PASTED } from '@shared/tables/read/pasted'
  import { counted } from '@shared/words'
  import { tableNames } from '@shared/world/values'
  import { onMount, tick, untrack } from 'svelte'
  import ImportFrame from '../files/ImportFrame.svelte'
  import PasteBox from '../files/PasteBox.svelte'
  import { readPaste, readTables } from '../files/readers'
  import ReadingBar from '../files/ReadingBar.svelte'
  import { LONGEST_SHOWN, type Given } from '../files/sources'
  import { doJob } from '../jobs/do-job.svelte'
  import { LiveJob } from '../jobs/live-job.svelte'
  import { attempt } from '../notices/notices.svelte'
  import { session } from '../session/session.svelte'
  import Empty from '../ui/Empty.svelte'
  import LongList from '../ui/LongList.svelte'
  import FilePicker from '../files/FilePicker.svelte'
  import { checking } from './checking.svelte'
  import Findings from './Findings.svelte'
  import OfferPreview from './OfferPreview.svelte'

  let given: { text?: string; html?: string; files?: File[]; onadd: (tableId: string | undefined) => void } =
    $props()

  const EXAMPLE = 'Paste a table here, or drop files.\n\n01–40 Fog\n41–90 Rain\n91–00 Hail'

  let text = $state('')
  let files = $state.raw<Given[]>(untrack(() => given.files ?? []))
  const reading = new LiveJob(readTables, () => {
    const sources = files.length > 0 ? files : text.trim() ? [{ name: PASTED, content: text }] : []
    const input = { sources, names: untrack(() => tableNames(GAME, session.campaign)) }
    return sources.length > 0 ? input : null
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
    const pasted = await attempt(() => doJob('Reading the paste', readPaste, { plain, html }))
    if (pasted === null) return
    const content = text.slice(0, start) + pasted + text.slice(end)
    if (content.length > LONGEST_SHOWN) take([{ name: PASTED, content }])
    else [text, files] = [content, []]
  }
  let inserting: Promise<void> | undefined
  onMount(() => {
    if (given.text) inserting = insert(given.text, given.html)
  })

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

<ImportFrame
  title="Import tables"
  size="full"
  submit={chosen.length > 1 ? `Import ${counted(chosen.length, 'table')}` : 'Import'}
  {reading}
  onfiles={take}
  onsubmit={add}
>
  <div class="sides">
    <div class="stack">
      <PasteBox
        aria-label="Table text"
        placeholder={files[0]?.name === PASTED ? 'The paste is too long to show here.' : EXAMPLE}
        needsReading={hasLayout}
        ontake={(...paste) => (inserting = insert(...paste))}
        bind:value={text}
        oninput={() => (files = [])}
      />
      <div class="row">
        <FilePicker label="Open files…" multiple onpick={take} />
        <span class="small soft grow">
          {files.length > 1 ? counted(files.length, 'file') : (files[0]?.name ?? '')}
        </span>
      </div>
      {#if offers.length > 1}
        <LongList label="Tables found" items={offers} keyOf={(_, index) => index}>
          {#snippet line({ table, warnings }, index)}
            <label class="tick lit">
              <input
                type="checkbox"
                aria-label="Import {table.name}"
                bind:checked={() => ticked[index], (on) => (ticked = ticked.with(index, Boolean(on)))}
              />
            </label>
            <button
              type="button"
              class="quiet small option grow"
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

    <div class="stack" aria-busy={reading.stage === 'underWay'}>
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
        <Empty
          title="The preview shows here"
          text="Bring text from a book or PDF, a plain list, Markdown, CSV, an Excel workbook, or a Foundry VTT table as JSON or YAML. An import only adds, and one undo takes it back."
        />
      {/if}
    </div>
  </div>
</ImportFrame>

<style>
  .sides {
    --behind: var(--card);
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(13rem, 30%) minmax(22rem, 1fr);
    gap: 1.125rem;
    min-height: 18rem;
  }
</style>
