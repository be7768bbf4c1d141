<!-- @component Rows of the board, in the order given. Without `columns` each is one dense line. -->
<script lang="ts">
  import { boardOf, type BoardRow } from '@shared/world/board'
  import type { Snippet } from 'svelte'
  import { session } from '../session/session.svelte'
  import { steadyEach } from '../ui/steady'
  import type { Columns } from './columns'
  import Row from './Row.svelte'
  import { rowView } from './row-view'

  interface Props {
    rows: BoardRow[]
    columns?: Columns
    currentId?: string
    /** Goes at the start of each row. */
    lead?: Snippet<[BoardRow]>
  }

  let { rows, columns, currentId, lead }: Props = $props()
  const views = $derived.by(
    steadyEach(
      () => {
        const { campaign } = session
        const numbers = new Map(boardOf(campaign).rows.map(({ id }, at) => [id, at + 1]))
        return rows.map((row) => ({
          ...rowView(campaign, row, columns),
          number: numbers.get(row.id) ?? 0,
          current: row.id === currentId,
        }))
      },
      ({ row }) => row.id,
    ),
  )
</script>

<ul class="bare" style:--columns={columns?.count}>
  {#each views as view (view.row.id)}<Row {view} {lead} />{/each}
</ul>

<style>
  ul {
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--card);
  }
</style>
