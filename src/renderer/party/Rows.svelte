<!-- @component Rows of the board, in the order given. Without `columns` each is one dense line. -->
<script lang="ts">
  import { boardOf, type BoardRow } from '@shared/world/board'
  import type { Snippet } from 'svelte'
  import { session } from '../session/session.svelte'
  import { steady } from '../ui/steady'
  import type { Columns } from './columns'
  import Row from './Row.svelte'

  interface Props {
    rows: BoardRow[]
    columns?: Columns
    currentId?: string
    /** Goes at the start of each row. */
    lead?: Snippet<[BoardRow]>
  }

  let { rows, columns, currentId, lead }: Props = $props()
  const numbered = $derived.by(steady(() => boardOf(session.campaign).rows.map(({ id }) => id)))
</script>

<ul class="bare" style:--columns={columns?.count}>
  {#each rows as row (row.id)}
    <Row {row} number={numbered.indexOf(row.id) + 1} {columns} current={row.id === currentId} {lead} />
  {/each}
</ul>

<style>
  ul {
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--card);
  }
</style>
