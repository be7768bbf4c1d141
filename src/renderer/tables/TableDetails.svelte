<!-- @component The fields of a table other than its rows. -->
<script lang="ts">
  import { GAME } from '@shared/game'
  import { attempt } from '@shared/tables/attempt'
  import { checkFormula } from '@shared/world/values'
  import type { Table, TableDetails } from '@shared/tables/schema'
  import { act, session } from '../session/session.svelte'
  import CheckField from '../ui/CheckField.svelte'
  import TextField from '../ui/TextField.svelte'
  import FormulaField from './FormulaField.svelte'

  let { table }: { table: Table } = $props()

  // Each follows the table, and may be typed over in between.
  let name = $derived(table.name)
  let formula = $derived(table.formula)
  let tags = $derived(table.tags.join(', '))
  let notes = $derived(table.notes)

  const edit = (details: Partial<TableDetails>) =>
    ({ type: 'editTable', tableId: table.id, details }) as const
  const listIn = (text: string) => [...new Set(text.split(',').map((tag) => tag.trim()))].filter(Boolean)
</script>

<div class="details">
  <TextField label="Name" required bind:value={name} save={(name) => edit({ name })} />
  <FormulaField
    label="Formula"
    bind:value={formula}
    refusal={attempt(() => checkFormula(GAME, session.campaign, formula, table.id)).refusal}
    save={(text) => edit({ formula: text.trim() })}
  />
  <TextField
    label="Tags"
    placeholder="sea, night"
    bind:value={tags}
    save={(text) => edit({ tags: listIn(text) })}
  />
  <div class="notes">
    <TextField label="Notes" multiline bind:value={notes} save={(notes) => edit({ notes })} />
  </div>
  {#if !GAME.tables[table.id]}
    <div class="deck">
      <CheckField
        label="Draw without replacement"
        checked={table.withoutReplacement}
        oncommit={(withoutReplacement) => act(edit({ withoutReplacement }))}
      />
    </div>
  {/if}
</div>

<style>
  .details {
    display: grid;
    grid-template-columns: 1.2fr 1fr minmax(11.5rem, 1fr);
    align-items: start;
    gap: 0.3rem 0.6rem;
  }
  .notes {
    grid-column: span 2;
  }
  .notes:last-child {
    grid-column: span 3;
  }
  .notes :global(textarea) {
    min-height: 2rem;
    max-height: 3.25rem;
    padding-block: 0.3rem;
  }
  .deck {
    margin-top: 1.45rem;
    font-size: 0.875rem;
  }
</style>
