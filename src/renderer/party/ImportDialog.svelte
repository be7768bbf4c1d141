<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { Refusal } from '@shared/refusal'
  import { few, type Mend } from '@shared/tables/coverage'
  import { firstChoices } from '@shared/views/party-list/read'
  import { counted } from '@shared/words'
  import { submitIfBlank } from '../files/blank-box'
  import type { Given } from '../files/readers'
  import { LONGEST_SHOWN, Reading } from '../files/reading.svelte'
  import ReadingBar from '../files/ReadingBar.svelte'
  import { newId, session } from '../session/session.svelte'
  import FilePicker from '../tables/FilePicker.svelte'
  import Findings from '../tables/Findings.svelte'
  import CheckField from '../ui/CheckField.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { labelled } from '../ui/options'
  import SelectField from '../ui/SelectField.svelte'
  import ImportColumns from './ImportColumns.svelte'
  import ImportPreview from './ImportPreview.svelte'

  const EXAMPLE = `Paste from a spreadsheet, or drop files here. For example:

Name, Class, Level, P.P.E., HP, Spells
Mira, Ley Line Walker, 6, 61/110, 30, Bind (level 3); Fog`
  const NAMESAKES = { update: 'Update from the list', skip: 'Leave as they are', add: 'Add as someone new' }
  const FIGURES = { cost: 'its cost', level: 'its level' }
  const PASTE = 'The paste'

  const MOST_WARNINGS = 50

  const id = newId()
  let text = $state('')
  let files = $state.raw<Given[]>([])
  const choices = $state(firstChoices())
  let isPlacing = $state(false)

  /** Files that have been read once. As text, a short one needs no worker when a choice changes. */
  const texts = new WeakMap<Given, Given>()
  const reading = new Reading(
    () => {
      const opened = files.map((file) => texts.get(file) ?? file)
      const sources = [...(text.trim() ? [{ name: PASTE, content: text }] : []), ...opened]
      const input = { sources, campaign: session.campaign, id, choices: $state.snapshot(choices) }
      return sources.length > 0 ? { name: 'party', input } : null
    },
    (found, { sources }) => sources.forEach((given, at) => texts.set(given, found.texts[at] ?? given)),
  )
  const { list, preview, problems = [] } = $derived({ ...reading.found })
  const rows = $derived(preview?.rows ?? [])
  const slips = $derived(
    (list?.misspelt ?? []).map((correction) => ({
      correction,
      text: `“${correction.written}” is not in the spell list. Is it ${correction.meant}?`,
      mend: { label: `Use ${correction.meant}` },
    })),
  )
  const findings = $derived.by(() => {
    const plain = (texts: string[]) => texts.flatMap((text) => (text ? { text } : []))
    return [
      ...plain([reading.failure, ...problems]),
      ...slips,
      ...plain([...(list?.warnings ?? []), ...(preview?.warnings ?? [])]),
    ]
  })

  function correct(mend: Mend) {
    for (const slip of slips) if (slip.mend === mend) choices.corrections.push(slip.correction)
  }

  function paste(event: ClipboardEvent) {
    const content = event.clipboardData?.getData('text/plain') ?? ''
    if (content.length <= LONGEST_SHOWN) return
    event.preventDefault()
    take([{ name: PASTE, content }])
  }

  /** A file that is opened again, perhaps mended, takes its own place. */
  function take(picked: Given[]) {
    files = [...files.filter(({ name }) => !picked.some((one) => one.name === name)), ...picked]
  }

  function drop(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return
    event.preventDefault()
    take([...event.dataTransfer.files])
  }

  async function add() {
    if (!(await reading.isReady())) return false
    if (!list) throw new Refusal(findings[0]?.text ?? 'Paste a list or open a file first.')
    return session.perform(list.command)
  }
</script>

<svelte:window ondrop={drop} ondragover={(event) => event.preventDefault()} />

<Dialog
  title="Import characters"
  size="full"
  submit={rows.length > 0 ? `Import ${counted(rows.length, 'character')}` : 'Import'}
  waits={reading.stage !== 'done'}
  onsubmit={add}
>
  <textarea
    aria-label="List of characters"
    placeholder={list ? 'Paste any other list here, such as your spells.' : EXAMPLE}
    spellcheck="false"
    wrap="off"
    class={{ short: list, unused: list && (!text || isPlacing) }}
    bind:value={text}
    onpaste={paste}
    onkeydown={submitIfBlank}></textarea>
  <div class="row">
    <FilePicker label="Open files…" multiple onpick={take} />
    {#each files as file (file)}
      <button
        type="button"
        class="small quiet"
        aria-label="Leave out {file.name}"
        onclick={() => (files = files.filter((one) => one !== file))}
      >
        {file.name}<X size={14} />
      </button>
    {:else}
      <span class="small soft">
        CSV or xlsx, with a row or a column for each character. Spells may be in a second list, sheet or file.
      </span>
    {/each}
    {#if list?.placings.length}
      <span class="grow"></span>
      <button type="button" class="small" aria-expanded={isPlacing} onclick={() => (isPlacing = !isPlacing)}>
        {isPlacing ? 'Hide the headings' : 'Match the headings'}
      </button>
    {/if}
  </div>
  {#if list && isPlacing}
    <ImportColumns
      placings={list.placings}
      places={list.places}
      onplace={(placing) => choices.placed.push(placing)}
    />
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
  {#if list && list.namesakes.length + list.unknown.length + list.command.spells.length + choices.leftOut.length > 0}
    <div class="choices row">
      {#if list.namesakes.length > 0}
        <div class="row">
          <span>Already in the campaign: <b>{few(list.namesakes)}</b></span>
          <SelectField
            label="Those already in the campaign"
            unlabelled
            bind:value={choices.namesakes}
            options={labelled(NAMESAKES)}
          />
        </div>
      {/if}
      {#if list.unknown.length > 0}
        <CheckField
          label="Add {counted(list.unknown.length, 'unknown spell')} to the spell list"
          hint={choices.addsSpells ? undefined : `Left out: ${few(list.unknown)}`}
          bind:checked={choices.addsSpells}
        />
      {:else if list.command.spells.length > 0}
        <span>The spell list gains {counted(list.command.spells.length, 'spell')}.</span>
      {/if}
      {#if list.figuresAre && choices.addsSpells}
        <div class="row">
          <span>A number beside a spell is</span>
          <SelectField
            label="A number beside a spell"
            unlabelled
            value={list.figuresAre}
            options={labelled(FIGURES)}
            oncommit={(kind) => (choices.figuresAre = kind)}
          />
        </div>
      {/if}
      {#if choices.leftOut.length > 0}
        <div class="row">
          <span>Left out: <b>{few(choices.leftOut)}</b></span>
          <button type="button" class="small" onclick={() => (choices.leftOut = [])}>Put back</button>
        </div>
      {/if}
    </div>
  {/if}
  {#if preview && rows.length > 0}<ImportPreview
      columns={preview.columns}
      {rows}
      isStale={reading.stage === 'underWay'}
      onleave={(name) => choices.leftOut.includes(name) || choices.leftOut.push(name)}
    />{/if}
  <!-- Under the rows, so that they do not shift as the list is read again. -->
  <ReadingBar {reading} />
</Dialog>

<style>
  textarea {
    flex: 1;
    max-height: none;
    field-sizing: fixed;
    resize: none;
    tab-size: 12;
  }
  textarea.short {
    flex: 0 0 5.5rem;
  }
  textarea.unused {
    flex-basis: 2.2rem;
    min-height: 0;
  }
  .findings {
    flex: none;
    max-height: 8.5rem;
    overflow: auto;
  }
  .choices {
    column-gap: 2rem;
  }
</style>
