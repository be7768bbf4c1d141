<script lang="ts" module>
  const TRAY = 'dice'
  /** Kept while the GM looks at other tabs. */
  let shownId = $state('residue')
</script>

<script lang="ts">
  import { GAME } from '@shared/game'
  import { tablesShown } from '@shared/world/tables/shown'
  import Dices from '@lucide/svelte/icons/dices'
  import Import from '@lucide/svelte/icons/import'
  import Plus from '@lucide/svelte/icons/plus'
  import { blankTable } from '@shared/tables/edit'
  import { isDialogOpen, openLazyDialog } from '../ui/dialogs'
  import { onArrival } from '../preferences/navigation.svelte'
  import { act, session } from '../session/session.svelte'
  import DiceTray from './DiceTray.svelte'
  import TableIndex from './TableIndex.svelte'
  import TableView from './TableView.svelte'

  let search = $state('')
  let editing = $state(false)
  const tables = $derived(tablesShown(GAME, session.campaign))
  const table = $derived(
    shownId === TRAY ? undefined : (tables.find(({ id }) => id === shownId) ?? tables[0]),
  )

  // An undo can take the table away, and the one shown in its place is not the one being edited.
  $effect.pre(() => {
    if (table?.id !== shownId) editing = false
  })

  function show(id: string | undefined) {
    shownId = id ?? shownId
    editing = false
  }

  function arrive(id: string | undefined) {
    show(id)
    search = ''
  }
  onArrival(arrive)

  async function create() {
    arrive((await act({ type: 'addTables', tables: [blankTable()] }))?.about[0])
    editing = true
  }

  const bring = (given: { text?: string; html?: string; files?: File[] }) =>
    openLazyDialog(import('./ImportDialog.svelte'), { ...given, onadd: arrive })

  /** A paste or a drop anywhere but in a field starts an import. */
  function receive(event: Event, data: DataTransfer | null) {
    const files = [...(data?.files ?? [])]
    const text = data?.getData('text/plain') ?? ''
    const inField = event.target instanceof Element && event.target.matches('input, textarea')
    // A spreadsheet puts a picture of the cells on the clipboard too, so a paste prefers its text.
    const takesText = text.trim() !== '' && (event.type === 'paste' || files.length === 0)
    if (isDialogOpen() || (takesText ? inField : files.length === 0)) return
    event.preventDefault()
    void bring(takesText ? { text, html: data?.getData('text/html') } : { files })
  }
</script>

<svelte:window
  onpaste={(event) => receive(event, event.clipboardData)}
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => receive(event, event.dataTransfer)}
/>

<div class="indexed">
  <div class="index stack">
    <button aria-pressed={!table} onclick={() => show(TRAY)}><Dices size={17} />Dice tray</button>
    <TableIndex bind:search shownId={table?.id} onshow={show} />
    <div class="row">
      <button class="grow" onclick={() => bring({})}><Import size={16} />Import</button>
      <button onclick={create}><Plus size={16} />New</button>
    </div>
    <p class="small soft">Or paste or drop a table here.</p>
  </div>
  <div class="shown stack">
    {#if table}
      {#key table.id}<TableView {table} {search} bind:editing onshow={arrive} />{/key}
    {:else}
      <DiceTray />
    {/if}
  </div>
</div>

<style>
  .indexed {
    position: absolute;
    grid-template: minmax(0, 1fr) / clamp(12rem, 22%, 16rem) minmax(26rem, 1fr);
    inset: 0;
  }
  .index,
  .shown {
    position: relative;
    gap: 0.5rem;
  }

  .index p {
    margin-block: -0.2rem -0.3rem;
    text-align: center;
  }
  .shown {
    padding: 0.75rem 1rem 0.5rem;
    overflow: auto;
  }
</style>
