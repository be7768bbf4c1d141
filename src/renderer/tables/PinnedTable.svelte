<!-- @component A table beside the party: its roll, what it last gave, and its rows. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { GAME } from '@shared/game'
  import { usesNamesOf } from '@shared/world/values'
  import { inOrder, rangeText } from '@shared/tables/rows'
  import { untrack } from 'svelte'
  import { goTo } from '../preferences/navigation.svelte'
  import { act, session } from '../session/session.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import PinButton from '../ui/PinButton.svelte'
  import { rollHistory } from './history.svelte'
  import LastResult from './LastResult.svelte'
  import ResultText from './ResultText.svelte'
  import { subjectFor } from './subject.svelte'
  import SubjectFields from './SubjectFields.svelte'

  /** A longer table is for its own tab. */
  const MOST_ROWS = 30

  let { tableId }: { tableId: string } = $props()
  const history = rollHistory(untrack(() => tableId))
  let modifier = $state<number | null>(null)

  const table = $derived(session.campaign.tables[tableId])
  const formula = $derived(table?.formula ?? '')
  const hasSubject = $derived(
    usesNamesOf(GAME, session.campaign, 'character', formula) ||
      usesNamesOf(GAME, session.campaign, 'holder', formula),
  )
  const last = $derived(history()[0])

  function roll(event: SubmitEvent) {
    event.preventDefault()
    void act({ type: 'rollTable', tableId, modifier: modifier ?? 0, ...(hasSubject && subjectFor(formula)) })
  }
</script>

{#if table}
  <section class="card stack tight" aria-label={table.name}>
    <div class="row">
      <h3 class="grow">
        <button class="quiet small" title="Open in Tables" onclick={() => goTo('tables', tableId)}>
          {table.name}
        </button>
      </h3>
      <PinButton pin={{ kind: 'table', id: tableId }} name={table.name} />
    </div>
    <form class="row bottom" onsubmit={roll}>
      <button><Dices size={16} />Roll {formula}</button>
      <NumberField
        class="narrow"
        label="Modifier"
        optional
        placeholder="+0"
        min={-1_000_000}
        bind:value={modifier}
      />
      {#if hasSubject}<SubjectFields {formula} />{/if}
    </form>
    {#if last}<LastResult entry={last} />{/if}
    {#if table.rows.length <= MOST_ROWS}
      <details open>
        <summary>Rows</summary>
        <dl>
          {#each inOrder(table.rows) as row (row.id)}
            <dt class="soft">{rangeText(row)}</dt>
            <dd title={row.cells.slice(1).join(' ')}><ResultText text={row.cells[0] ?? ''} /></dd>
          {/each}
        </dl>
      </details>
    {/if}
  </section>
{/if}

<style>
  h3 button {
    padding-inline: 0;
    font: inherit;
    text-align: start;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.1rem 0.6rem;
  }
</style>
