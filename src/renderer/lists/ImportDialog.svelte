<script lang="ts">
  import { Refusal } from '@shared/refusal'
  import { few, type Mend } from '@shared/tables/coverage'
  import { firstChoices } from '@shared/lists/choices'
  import type { Collection } from '@shared/lists/transfer/read'
  import { capitalized, counted } from '@shared/words'
  import ImportFrame from '../files/ImportFrame.svelte'
  import PasteBox from '../files/PasteBox.svelte'
  import { readList } from '../files/readers'
  import ReadingBar from '../files/ReadingBar.svelte'
  import type { Given } from '../files/sources'
  import { LiveJob } from '../jobs/live-job.svelte'
  import { newId, session } from '../session/session.svelte'
  import FilePicker from '../files/FilePicker.svelte'
  import Findings from '../tables/Findings.svelte'
  import Chosen from '../ui/Chosen.svelte'
  import ListPreview from './ListPreview.svelte'
  import MatchHeadings from './MatchHeadings.svelte'
  import Questions from './Questions.svelte'

  let { collection }: { collection: Collection } = $props()

  const WORDS: Record<Collection, { noun: string; example: string; layout: string; more: string }> = {
    characters: {
      noun: 'character',
      example: 'Name, Class, Level, HP, Spells\nMira, Ley Line Walker, 6, 21/30, Bind (level 3); Fog',
      layout: 'with a row or a column for each character. Spells may be in a second list, sheet or file.',
      more: 'Paste any other list here, such as your spells.',
    },
    spells: {
      noun: 'spell',
      example: 'Name, Level, Cost, Duration, Save, Known by\nBind, 3, 12, 2 melees per level, Standard, Mira',
      layout: 'with a row for each spell. Only Name is needed.',
      more: 'Paste any other list of spells here.',
    },
  }
  const { noun, example, layout, more } = $derived(WORDS[collection])
  const PASTE = 'The paste'

  const MOST_WARNINGS = 50

  const id = newId()
  let text = $state('')
  let files = $state.raw<Given[]>([])
  let choices = $state(firstChoices())
  let isPlacing = $state(false)

  /** Files that have been read once. As text, a short one needs no worker when a choice changes. */
  const texts = new WeakMap<Given, Given>()
  const reading = new LiveJob(
    readList,
    () => {
      const opened = files.map((file) => texts.get(file) ?? file)
      const sources = [...(text.trim() ? [{ name: PASTE, content: text }] : []), ...opened]
      const input = { collection, sources, campaign: session.campaign, id, choices: $state.snapshot(choices) }
      return sources.length > 0 ? input : null
    },
    (found, { sources }) => sources.forEach((given, at) => texts.set(given, found.texts[at] ?? given)),
  )
  const {
    command,
    matching,
    questions,
    preview,
    problems = [],
    warnings = [],
  } = $derived({ ...reading.result })
  const count = $derived(preview?.count ?? 0)
  const slips = $derived(
    (questions?.misspelt ?? []).map((correction) => ({
      correction,
      text: `“${correction.written}” is not in the spell list. Is it ${correction.meant}?`,
      mend: { label: `Use ${correction.meant}` },
    })),
  )
  const findings = $derived.by(() => {
    const plain = (texts: string[]) => texts.flatMap((text) => (text ? { text } : []))
    return [...plain([reading.failure, ...problems]), ...slips, ...plain(warnings)]
  })

  function correct(mend: Mend) {
    for (const slip of slips) if (slip.mend === mend) choices.corrections.push(slip.correction)
  }

  /** A file that is opened again, perhaps mended, takes its own place. */
  function take(picked: Given[]) {
    files = [...files.filter(({ name }) => !picked.some((one) => one.name === name)), ...picked]
  }

  function add() {
    if (!command) throw new Refusal(findings[0]?.text ?? 'Paste a list or open a file first.')
    return reading.endWith(session.perform(command))
  }
</script>

<ImportFrame
  title="Import {collection}"
  size="full"
  submit={count > 0 ? `Import ${counted(count, noun)}` : preview?.besides ? 'Add to the books' : 'Import'}
  {reading}
  onfiles={take}
  onsubmit={add}
>
  <PasteBox
    aria-label="List of {collection}"
    placeholder={command ? more : `Paste from a spreadsheet, or drop files here. For example:\n\n${example}`}
    style={matching && `flex: 0 0 ${text ? 5.5 : 2.2}rem`}
    ontake={(content) => take([{ name: PASTE, content }])}
    bind:value={text}
  />
  <div class="row">
    <FilePicker label="Open files…" multiple onpick={take} />
    {#each files as file (file)}
      <Chosen name={file.name} onclick={() => (files = files.filter((one) => one !== file))} />
    {:else}
      <span class="small soft">
        CSV or xlsx, {layout}
      </span>
    {/each}
    {#if matching?.placings.length}
      <span class="grow"></span>
      <button
        type="button"
        class={['small', { primary: !command && !isPlacing }]}
        aria-expanded={isPlacing}
        onclick={() => (isPlacing = !isPlacing)}
      >
        {isPlacing ? 'Hide the headings' : 'Match the headings'}
      </button>
    {/if}
  </div>
  {#if matching && isPlacing}
    <MatchHeadings {...matching} onplace={(placing) => choices.placed.push(placing)} />
  {/if}
  {#if findings.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="findings" tabindex="0">
      <Findings findings={findings.slice(0, MOST_WARNINGS)} onmend={correct} />
      {#if findings.length > MOST_WARNINGS}<p class="small soft">
          And {findings.length - MOST_WARNINGS} more.
        </p>{/if}
    </div>
  {/if}
  <div class="choices row">
    {#if questions}<Questions {questions} bind:choices />{/if}
    {#if preview?.besides}<span>{preview.besides}</span>{/if}
    {#if choices.leftOut.length > 0}
      <div class="row">
        <span>Left out: <b>{few(choices.leftOut)}</b></span>
        <button type="button" class="small" onclick={() => (choices.leftOut = [])}>Put back</button>
      </div>
    {/if}
  </div>
  {#if preview && count > 0}
    <ListPreview
      label="{capitalized(collection)} to import"
      {preview}
      isStale={reading.stage === 'underWay'}
      onleave={(name) => choices.leftOut.includes(name) || choices.leftOut.push(name)}
    />
  {/if}
  <!-- Under the rows, so that they do not shift as the list is read again. -->
  <ReadingBar {reading} />
</ImportFrame>

<style>
  .findings {
    flex: none;
    max-height: 8.5rem;
    overflow: auto;
  }
  .choices {
    column-gap: 2rem;
  }
  .choices:not(:has(*)) {
    display: none;
  }
</style>
