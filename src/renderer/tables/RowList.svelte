<!-- @component A table's rows to read, each beside its chance. -->
<script lang="ts">
  import { percent } from '@shared/words'
  import { inOrder, rangeText } from '@shared/tables/rows'
  import type { NewTable, Row } from '@shared/tables/schema'
  import { isHeavy } from '@shared/weight'
  import ResultText from './ResultText.svelte'
  import RowGrid from './RowGrid.svelte'
  import { resultTracks } from './tracks'

  interface Props {
    table: NewTable
    /** Some of the table's rows, in place of all. */
    only?: Row[]
    /** In the order of the table's rows. */
    chances?: number[]
    drawn?: ReadonlySet<string>
    marked?: (row: Row) => boolean
    onputback?: (row: Row) => void
  }

  let { table, only, chances, drawn, marked, onputback }: Props = $props()
  let grid: RowGrid<Row>
  const rows = $derived(inOrder(only ?? table.rows))
  const places = $derived(new Map(table.rows.map(({ id }, index) => [id, index])))
  const greatest = $derived(chances?.reduce((most, chance) => Math.max(most, chance), 0) || 1)

  export const reveal = (id: string) => grid.reveal(id)
</script>

<RowGrid
  bind:this={grid}
  label="Rows of {table.name}"
  {rows}
  {marked}
  dense={isHeavy(rows, 40_000)}
  tracks={['4.75rem', ...resultTracks(table), '4.75rem']}
>
  {#snippet head()}
    <div role="columnheader">Roll</div>
    {#each table.columns as column, index (index)}<div role="columnheader">{column || 'Result'}</div>{/each}
    <div role="columnheader" class="end">Chance</div>
  {/snippet}
  {#snippet cells(row)}
    {const chance = $derived(chances?.[places.get(row.id) ?? 0])}
    {const isOut = $derived(drawn?.has(row.id))}
    <div role="rowheader"><b>{rangeText(row)}</b></div>
    {#each row.cells as text, index (index)}
      <div role="cell" class={['prose', { out: isOut }]}><ResultText {text} /></div>
    {/each}
    <div role="cell" class="end">
      {#if isOut}
        <button class="small" aria-label="Put back {rangeText(row)}" onclick={() => onputback?.(row)}>
          Put back
        </button>
      {:else if chance === undefined}
        <span class="soft">?</span>
      {:else}
        <span class={{ soft: chance === 0 }}>{percent(chance)}</span>
        <span class="bar" style:width="{(100 * chance) / greatest}%"></span>
      {/if}
    </div>
  {/snippet}
</RowGrid>

<style>
  .end {
    text-align: end;
    white-space: nowrap;
  }
  .bar {
    display: block;
    height: 3px;
    margin-inline-start: auto;
    border-radius: 2px;
    background: var(--accent);
    opacity: 0.7;
  }
  .out {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
</style>
