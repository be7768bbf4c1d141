<!-- @component A table's rows as fields. Each saves itself as typing pauses. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import Trash from '@lucide/svelte/icons/trash-2'
  import X from '@lucide/svelte/icons/x'
  import type { CommandOf } from '@shared/engine/command'
  import { nextRow } from '@shared/tables/edit'
  import { typedRange } from '@shared/tables/ranges'
  import { rangeText } from '@shared/tables/rows'
  import type { Row, Table } from '@shared/tables/schema'
  import { weightOf } from '@shared/tables/weights'
  import { wholeNumberIn } from '@shared/words'
  import { find } from '@shared/world/find'
  import { untrack, type Snippet } from 'svelte'
  import { attempt } from '../notices/notices.svelte'
  import { session } from '../session/session.svelte'
  import { autosave } from '../ui/autosave.svelte'
  import CheckField from '../ui/CheckField.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { RowOrder } from './row-order'
  import RowGrid from './RowGrid.svelte'
  import { resultTracks } from './tracks'

  type Edit = Omit<CommandOf<'editTable'>, 'type' | 'tableId'>

  let { table, search, findings }: { table: Table; search: string; findings: Snippet } = $props()
  let byWeight = $state(false)
  let grid: RowGrid<Row>
  let newest = $state('')

  // Weights follow the order of the ranges, so switching to them sorts the rows afresh.
  const order = $derived.by(() => {
    void byWeight
    return new RowOrder(
      untrack(() => table),
      search,
    )
  })
  const rows = $derived(order.arranged(table.rows))
  // Widths follow the text only when a column comes or goes, so that fields stay put while typing.
  const columnCount = $derived(table.columns.length)
  const widths = $derived(untrack(() => resultTracks(table)).slice(0, columnCount))
  const tracks = $derived(['5.5rem', ...(byWeight ? ['4rem'] : []), ...widths, '1.625rem'])

  const command = (change: Edit) => ({ type: 'editTable', tableId: table.id, ...change }) as const
  const edit = (change: () => Edit) => attempt(() => session.perform(command(change())))

  /** `change` works on the table as it was when the typing began. */
  const saving = (saved: () => string | number, change: (text: string, was: Table) => Edit) =>
    autosave(saved, (text, { tables }) => command(change(text.trim(), find(tables, table.id, 'table'))))

  const changed = (was: Table, { id }: Row, change: (row: Row) => Partial<Row>): Edit => ({
    rows: was.rows.filter((row) => row.id === id).map((row) => ({ ...row, ...change(row) })),
  })

  const reweigh = $derived(byWeight ? {} : undefined)
  /** Text that is no number is refused in the same words as a weight of 0. */
  const weightIn = (text: string) => wholeNumberIn(text) || 0

  const removeRow = ({ id }: Row) => edit(() => ({ remove: [id], reweigh }))

  async function addRow() {
    const row = nextRow(table)
    order.putLast(row.id)
    const added = await edit(() => ({ rows: [row], reweigh }))
    if (!added) return
    newest = row.id
    grid.reveal(row.id)
  }

  function takeFocus(field: HTMLElement) {
    // A row of a long table is hidden until it has been measured.
    if (field.checkVisibility({ visibilityProperty: true })) {
      field.focus()
      newest = ''
    } else if (field.isConnected) requestAnimationFrame(() => takeFocus(field))
  }

  function leaveOnEnter(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
    event.preventDefault()
    const line = event.currentTarget.closest('[role=row]')
    const below = line
      ?.closest('[role=table]')
      ?.querySelector<HTMLElement>(`[aria-rowindex="${Number(line.ariaRowIndex) + 1}"] textarea`)
    event.currentTarget.blur()
    ;(below ?? event.currentTarget).focus()
  }
</script>

<RowGrid bind:this={grid} label="Rows of {table.name}" {rows} {tracks}>
  {#snippet head()}
    <div role="columnheader">Roll</div>
    {#if byWeight}<div role="columnheader">Weight</div>{/if}
    {#each table.columns as column, index (index)}
      <div role="columnheader" class="heading row single tight">
        <input
          aria-label="Heading of column {index + 1}"
          {@attach saving(
            () => column,
            (text, was) => ({ details: { columns: was.columns.with(index, text) } }),
          )}
        />
        {#if columnCount > 1}
          <IconButton
            icon={X}
            label="Delete column {column}"
            onclick={() => edit(() => ({ removeColumn: index }))}
          />
        {/if}
      </div>
    {/each}
    <div role="columnheader"><span class="unseen">Delete</span></div>
  {/snippet}
  {#snippet cells(row)}
    {const range = $derived(rangeText(row))}
    <div role="cell">
      <input
        aria-label="Range of row {range}"
        readonly={byWeight}
        {@attach saving(
          () => range,
          (text, was) => changed(was, row, () => typedRange(text)),
        )}
      />
    </div>
    {#if byWeight}
      <div role="cell">
        <input
          aria-label="Weight of row {range}"
          inputmode="numeric"
          {@attach saving(
            () => weightOf(row),
            (text) => ({ reweigh: { rowId: row.id, weight: weightIn(text) } }),
          )}
        />
      </div>
    {/if}
    {#each row.cells as cell, index (index)}
      <div role="cell">
        <textarea
          aria-label="{table.columns[index] || 'Result'} of row {range}"
          rows="1"
          onkeydown={leaveOnEnter}
          {@attach saving(
            () => cell,
            (text, was) => changed(was, row, ({ cells }) => ({ cells: cells.with(index, text) })),
          )}
          {@attach index === 0 && row.id === newest && takeFocus}></textarea>
      </div>
    {/each}
    <div role="cell">
      <IconButton icon={Trash} label="Delete row {range}" onclick={() => removeRow(row)} />
    </div>
  {/snippet}
</RowGrid>

<!-- Findings take their room from the foot of the grid, so neither the rows nor the buttons shift as they come and go. -->
<div class="findings">{@render findings()}</div>

<div class="row">
  <button class="small" onclick={addRow}><Plus size={15} />Add row</button>
  <button
    class="small"
    onclick={() => edit(() => ({ details: { columns: [...table.columns, `Result ${columnCount + 1}`] } }))}
  >
    <Plus size={15} />Add column
  </button>
  <CheckField label="Enter by weights" bind:checked={byWeight} />
  <p class="small soft hint">
    Results may hold <code>[[2d6]]</code>, <code>[[Table name]]</code> or <code>Roll twice</code>
  </p>
</div>

<style>
  .findings {
    flex: none;
    max-height: 30%;
    overflow: auto;
  }
  [role='cell'] {
    align-self: start;
  }
  textarea {
    display: block;
    min-height: 2rem;
    padding-block: 0.3rem;
    resize: none;
  }
  input[readonly] {
    border-color: transparent;
  }
  .heading input {
    min-height: 1.625rem;
    font: 600 var(--small) var(--sans);
  }
  .hint {
    margin-inline-start: auto;
  }
</style>
