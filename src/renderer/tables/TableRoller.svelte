<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { GAME } from '@shared/game'
  import { attempt } from '@shared/tables/attempt'
  import { drawChances } from '@shared/tables/deck'
  import { rowRef } from '@shared/tables/draw'
  import type { Row, Table } from '@shared/tables/schema'
  import { searchRows } from '@shared/tables/search'
  import { counted } from '@shared/words'
  import { untrack, type Snippet } from 'svelte'
  import { act, session } from '../session/session.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import { rollHistory } from './history.svelte'
  import LastResult from './LastResult.svelte'
  import RowList from './RowList.svelte'
  import { subjectFor, valuesFor } from './subject.svelte'
  import SubjectFields from './SubjectFields.svelte'

  let { table, search, findings }: { table: Table; search: string; findings: Snippet } = $props()
  const tableId = untrack(() => table.id)
  const history = rollHistory(tableId)
  let modifier = $state<number | null>(null)
  let list: RowList

  const last = $derived(history()[0])
  const out = $derived(session.campaign.drawn[tableId])
  const drawn = $derived(new Set(out))
  const found = $derived(searchRows(table, search))
  // As text, so that a long table's chances are worked out again only when a value has changed.
  const values = $derived(JSON.stringify(valuesFor(table.formula)))
  const chances = $derived(attempt(() => drawChances(table, JSON.parse(values), modifier ?? 0, drawn)))
  const wasRolled = ({ id }: Row) => last?.about.includes(rowRef(tableId, id)) ?? false

  async function roll(event: SubmitEvent) {
    event.preventDefault()
    const entry = await act({
      type: 'rollTable',
      tableId,
      modifier: modifier ?? 0,
      ...subjectFor(table.formula),
    })
    const row = entry && table.rows.find(wasRolled)
    if (row) requestAnimationFrame(() => list?.reveal(row.id))
  }
</script>

<form class="row bottom" onsubmit={roll}>
  <button class="primary"><Dices size={17} />Roll {table.formula}</button>
  <NumberField
    class="narrow"
    label="Modifier"
    optional
    placeholder="0"
    min={-1_000_000}
    bind:value={modifier}
  />
  <SubjectFields formula={table.formula} />
  {#if drawn.size > 0}
    <button type="button" onclick={() => act({ type: 'putBack', tableId })}>
      Put back {counted(drawn.size, 'row')}
    </button>
  {/if}
</form>
{#if last}<LastResult entry={last} />{/if}
{#if last && GAME.tables[tableId]}
  <p class="small soft">
    This roll only reads the table. Roll from Places for the rules to apply the result.
  </p>
{/if}
{@render findings()}
{#if chances.refusal}<p class="small soft">No chances are shown. {chances.refusal.message}</p>{/if}
{#if found !== table.rows}<p class="small soft">
    Showing {counted(found.length, 'row')} with “{search}”.
  </p>{/if}
<RowList
  bind:this={list}
  {table}
  only={found}
  chances={chances.value}
  {drawn}
  marked={wasRolled}
  onputback={({ id }) => act({ type: 'putBack', tableId, rowId: id })}
/>
