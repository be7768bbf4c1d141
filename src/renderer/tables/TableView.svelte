<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Star from '@lucide/svelte/icons/star'
  import { GAME } from '@shared/game'
  import { rowFindings } from '@shared/pack-editor/row-findings'
  import { nameKey, type Mend } from '@shared/tables/coverage'
  import type { Table } from '@shared/tables/schema'
  import { openPrintPack } from '../print/open'
  import { attempt } from '../notices/notices.svelte'
  import { exportFile } from '../files/export-file'
  import { writeTable } from '../files/writers'
  import { act, session } from '../session/session.svelte'
  import PinButton from '../ui/PinButton.svelte'
  import Popover from '../ui/Popover.svelte'
  import Findings from './Findings.svelte'
  import { checking } from './checking.svelte'
  import RowEditor from './RowEditor.svelte'
  import TableDetails from './TableDetails.svelte'
  import TableRoller from './TableRoller.svelte'

  interface Props {
    table: Table
    search: string
    editing: boolean
    onshow: (tableId: string | undefined) => void
  }

  const EXPORTS = { Markdown: 'md', CSV: 'csv', 'Foundry VTT': 'json' }

  let { table, search, editing = $bindable(), onshow }: Props = $props()
  const tableId = $derived(table.id)
  const tables = $derived(session.campaign.tables)
  const names = $derived(new Set(Object.values(tables).map(({ name }) => nameKey(name))))
  const findingsAt = checking(
    () => [table],
    () => names,
  )
  const mistakes = $derived(rowFindings(GAME, session.campaign, table))

  const mend = ({ formula, rows, remove }: Mend) =>
    act({ type: 'editTable', tableId, details: { formula }, rows, remove })
  const copy = async () => onshow((await act({ type: 'copyTable', tableId }))?.about[0])

  const send = (extension: string) =>
    exportFile(`${table.name}.${extension}`, writeTable, {
      table,
      drawn: session.campaign.drawn[tableId],
      extension,
    })
</script>

{#snippet findings()}<Findings findings={[...findingsAt(0), ...mistakes]} onmend={mend} />{/snippet}

<div class="row single tight">
  <h2 class="grow clipped">{table.name}</h2>
  <button
    class="quiet icon small"
    aria-label="Favourite"
    title="Favourite"
    aria-pressed={table.favourite}
    onclick={() => act({ type: 'editTable', tableId, details: { favourite: !table.favourite } })}
  >
    <Star size={15} fill={table.favourite ? 'currentColor' : 'none'} />
  </button>
  <PinButton pin={{ kind: 'table', id: tableId }} name={table.name} />
  <button class="small" aria-pressed={editing} onclick={() => (editing = !editing)}>
    <Pencil size={14} />Edit
  </button>
  <button class="small" onclick={() => openPrintPack('table', tableId)}> Print </button>
  <Popover menu class="small">
    {#snippet trigger()}Export{/snippet}
    {#each Object.entries(EXPORTS) as [format, extension] (format)}
      <button onclick={() => attempt(() => send(extension))}>{format}…</button>
    {/each}
  </Popover>
  <Popover menu class="quiet icon small" aria-label="More for {table.name}">
    {#snippet trigger()}<Ellipsis size={16} />{/snippet}
    <button onclick={copy}>Make a copy</button>
    {#if GAME.tables[tableId]}
      <button onclick={() => act({ type: 'resetTable', tableId })}>Reset to the original</button>
    {:else}
      <button class="danger" onclick={() => act({ type: 'removeTable', tableId })}>Delete</button>
    {/if}
  </Popover>
</div>

{#if editing}
  <TableDetails {table} />
  <RowEditor {table} {search} {findings} />
{:else}
  {#if table.notes}
    <details class="small soft">
      <summary class="clipped">{table.notes.slice(0, 300)}</summary>
      <p class="prose">{table.notes}</p>
    </details>
  {/if}
  <TableRoller {table} {search} {findings} />
{/if}

<style>
  details {
    margin-block: -0.3rem;
  }
  summary {
    max-width: 100%;
    font-weight: 400;
    line-height: 1.5rem;
  }
</style>
