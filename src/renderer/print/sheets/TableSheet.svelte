<script lang="ts">
  import { GAME } from '@shared/game'
  import { attempt } from '@shared/tables/attempt'
  import { find } from '@shared/world/find'
  import { formulaValues } from '@shared/world/values'
  import { MARK } from '@shared/tables/markup'
  import { inOrder, rangeText, rowChances } from '@shared/tables/rows'
  import { percent } from '@shared/words'
  import type { Snippet } from 'svelte'
  import type { SheetProps } from '../../slots/printed'
  import Masthead from './Masthead.svelte'

  interface Props extends Omit<SheetProps, 'parts'> {
    /** It is one part of another sheet. */
    within?: boolean
    /** Whose values the odds are for. */
    holderId?: string
    /** The rows to mark. */
    inForceIds?: string[]
    children?: Snippet
  }
  const { campaign, chosenId, withOdds, within, holderId, inForceIds = [], children }: Props = $props()

  const table = $derived(find(campaign.tables, chosenId ?? '', 'table'))
  const rows = $derived(inOrder(table.rows))

  /** The odds, or why this formula has none. */
  const { value: chances, refusal } = $derived(
    attempt(() => withOdds && rowChances({ ...table, rows }, formulaValues(GAME, campaign, { holderId }), 0)),
  )
  const named = $derived(
    table.columns.length > 1 && table.rows.every(({ cells }) => (cells[0] ?? '').length < 40),
  )

  // Breaking anywhere lets a wordy column squeeze the others to a letter's width, so it is kept for need.
  const crowded = $derived(table.columns.length > 6)
  const mustBreak = (text = '') => crowded || text.split(/\s/).some((word) => word.length > 18)
</script>

{#if within}
  <h2 class="part">{table.name} <span class="formula">Roll {table.formula}</span></h2>
{:else}
  <Masthead title={table.name} note="Roll {table.formula}" />
{/if}

{@render children?.()}
{#if table.notes}<p class="prose notes">{table.notes}</p>{/if}
{#if refusal}<p class="aside">No odds are given. {refusal.message}</p>{/if}

<table class={['banded', { tight: within, wide: table.columns.length > 3 }]}>
  <thead>
    <tr>
      <th class="range">Roll</th>
      {#each table.columns as column, index (index)}<th class={{ prose: mustBreak(column) }}>
          {column}
        </th>{/each}
      {#if chances}<th class="figure">Odds</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, at (at)}
      {const inForce = $derived(inForceIds.includes(row.id))}
      <tr class={{ inForce }}>
        <th class="range" scope="row">{rangeText(row)}</th>
        {#each table.columns, index}
          <td class={{ prose: mustBreak(row.cells[index]), name: named && index === 0 }}>
            {#each (row.cells[index] ?? '').split(MARK) as piece, part (part)}{#if part % 2}<i>
                  {piece}
                </i>{:else}{piece}{/if}{/each}{#if inForce && index === 0}<span class="label mark">
                In force
              </span>{/if}
          </td>
        {/each}
        {#if chances}<td class="figure">{percent(chances[at] ?? 0)}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td {
    white-space: pre-line;
  }

  .formula {
    font: 9.5pt var(--sans);
  }

  .notes {
    margin-bottom: 2mm;
  }

  table .range {
    width: 1%;
    text-align: center;
    white-space: nowrap;
  }

  table:not(.wide) td.name {
    width: 31mm;
  }

  table td.name {
    font-weight: 650;
  }

  table.wide {
    font-size: 8pt;
  }

  .inForce .range {
    box-shadow: inset 1mm 0 #000;
  }

  .mark {
    display: table;
    margin-top: 0.4mm;
    padding: 0 1.4mm;
    background: #000;
    color: #fff;
  }
</style>
