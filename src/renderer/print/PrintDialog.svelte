<!-- @component The print pack. Show it with `openPrintPack`. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import Plus from '@lucide/svelte/icons/plus'
  import { counted } from '@shared/words'
  import { untrack } from 'svelte'
  import { attempt, notify } from '../notices/notices.svelte'
  import { preferences } from '../preferences/preferences.svelte'
  import { session } from '../session/session.svelte'
  import type { Printed, PrintedSheet } from '../slots/printed'
  import CheckField from '../ui/CheckField.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { labelled } from '../ui/options'
  import SelectField from '../ui/SelectField.svelte'
  import { Job, MOST_SHEETS } from './job.svelte'
  import JobList from './JobList.svelte'
  import { sheetsWith } from './pack'
  import { localPaper, pageName, setUpPage } from './paper'
  import Preview from './Preview.svelte'
  import './sheet.css'

  const start: { parts: Printed[]; sheetId?: string; chosenId?: string; own?: PrintedSheet } = $props()
  const { campaign } = $derived(session)
  const job = untrack(() => {
    const kinds = [...(start.own ? [start.own] : []), ...sheetsWith(start.parts)]
    const offered = kinds.filter(({ offered }) => offered?.(campaign) ?? true)
    return new Job(offered, start.sheetId, start.chosenId)
  })
  const paper = $derived(preferences.paper ?? localPaper())
  const onDesktop = window.bridge.edition === 'desktop'

  const { sheet: shown, chosenId } = $derived(job.current)
  const several = $derived(job.sheets.length > 1)
  const unprintable = $derived([job.current, ...job.sheets].find(({ lacking }) => lacking))
  const title = $derived(several ? counted(job.sheets.length, 'sheet') : job.current.title)
  const feet = $derived(job.sheets.map(({ title }) => `${campaign.name} · ${title}`))
  /** Changes whenever the preview must start again. */
  const edition = $derived(
    JSON.stringify([
      job.sheets.map(({ sheet, chosenId, withOdds }) => [sheet.id, chosenId, withOdds]),
      paper,
    ]),
  )

  let pages = $state(1)
  let starts = $state([1])
  /** The page that the GM turned to. Until then it is the first of the sheet that is being chosen. */
  let turnedTo: number | null = $derived(edition ? null : 1)
  const page = $derived(turnedTo ?? starts[job.at] ?? 1)
  let busy = $state(false)

  $effect(() => setUpPage(paper, feet))

  /** A PDF takes its title from the page's, and so does the file name that a browser suggests. */
  async function send(job: (name: string) => Promise<unknown>) {
    const before = document.title
    const name = `${campaign.name} - ${title}`
    busy = true
    document.title = name
    await document.fonts.ready
    await attempt(() => job(name))
    document.title = before
    busy = false
  }

  async function savePdf(name: string) {
    const saved = await window.bridge.savePdf(name)
    if (saved) notify(`Saved as ${saved}`)
  }

  function asChildOfBody(printout: HTMLElement) {
    document.body.append(printout)
    return () => printout.remove()
  }
</script>

{#snippet sheets()}
  {#each job.sheets as { key, sheet, chosenId, withOdds }, at (key)}
    <div style:page={pageName(at)}>
      {#key campaign}<sheet.view {campaign} {chosenId} {withOdds} parts={start.parts} />{/key}
    </div>
  {/each}
{/snippet}

<Dialog title="Print" size="full">
  <div class={['pack', { several }]}>
    <div class="choices stack">
      <fieldset>
        <legend class="eyebrow">{several ? `Sheet ${job.at + 1} of ${job.sheets.length}` : 'Sheet'}</legend>
        {#each job.offered as { id: value, name } (value)}
          <label class="tick lit">
            <input
              type="radio"
              name="sheet"
              {value}
              bind:group={job.choices.sheetId}
              data-first={value === shown.id || null}
            />
            {name}
          </label>
        {/each}
      </fieldset>
      {#if shown.choice}
        <SelectField
          label={shown.choice.label}
          bind:value={() => chosenId, (id) => (job.choices.chosen[shown.id] = id)}
          options={shown.choice.options(campaign)}
        />
      {/if}
      {#if shown.note}<p class="small soft">{shown.note}</p>{/if}
      {#if shown.asksOdds?.(chosenId)}<CheckField
          label="With each row’s odds"
          bind:checked={job.choices.withOdds}
        />{/if}
      <button type="button" disabled={job.sheets.length >= MOST_SHEETS} onclick={() => job.addAnother()}>
        <Plus size={15} />Add another sheet
      </button>
      <SelectField
        label="Paper"
        value={paper}
        options={labelled({ A4: 'A4', Letter: 'Letter' })}
        oncommit={(chosen) => (preferences.paper = chosen)}
      />
    </div>
    {#if unprintable}
      <p class="lacking soft">{several ? `${unprintable.title}: ` : ''}{unprintable.lacking}</p>
    {:else}
      {#key edition}
        <Preview
          {paper}
          {feet}
          {page}
          oncount={(...counts) => ([pages, starts] = counts)}
          children={sheets}
        />
      {/key}
    {/if}
    {#if several}<JobList {job} onchoose={(at) => ([job.at, turnedTo] = [at, null])} />{/if}
  </div>

  {#snippet actions()}
    {const disabled = $derived(unprintable !== undefined)}
    <button
      type="button"
      class="primary"
      {disabled}
      onclick={() => busy || send(() => window.bridge.print(paper))}
    >
      Print…
    </button>
    <button type="button" {disabled} onclick={() => busy || send(savePdf)}>Save as PDF…</button>
    {#if !onDesktop}<span class="small soft">
        For a PDF, choose “Save as PDF” in the browser’s dialog.
      </span>{/if}
    {#if !unprintable}
      <span class="pager row">
        <IconButton
          icon={ChevronLeft}
          size={17}
          class=""
          label="Previous page"
          disabled={page <= 1}
          onclick={() => (turnedTo = page - 1)}
        />
        <output>Page {page} of {pages}</output>
        <IconButton
          icon={ChevronRight}
          size={17}
          class=""
          label="Next page"
          disabled={page >= pages}
          onclick={() => (turnedTo = page + 1)}
        />
      </span>
    {/if}
  {/snippet}
</Dialog>

<div hidden>
  <div class="printout sheet" {@attach asChildOfBody}>
    {#if !unprintable}{@render sheets()}{/if}
  </div>
</div>

<style>
  .pack {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(10rem, 14rem) minmax(0, 1fr);
    gap: 1rem;
    min-height: 0;
  }
  .several {
    grid-template-columns: minmax(10rem, 14rem) minmax(0, 1fr) minmax(10rem, 14rem);
  }
  .choices {
    margin: -4px;
    padding: 4px;
    overflow: auto;
  }
  .lacking {
    place-self: center;
  }
  .pager {
    order: 1;
  }
</style>
