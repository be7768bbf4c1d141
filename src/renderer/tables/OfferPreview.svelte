<!-- @component One table about to be imported, whose name and die can still be changed. -->
<script lang="ts">
  import { GAME } from '@shared/game'
  import { attempt } from '@shared/tables/attempt'
  import { mended, type Finding } from '@shared/tables/coverage'
  import { checkFormula } from '@shared/world/values'
  import { session } from '../session/session.svelte'
  import type { Offer } from '@shared/tables/read/offer'
  import { rowChances } from '@shared/tables/rows'
  import type { NewTable } from '@shared/tables/schema'
  import { counted } from '@shared/words'
  import { untrack } from 'svelte'
  import TextField from '../ui/TextField.svelte'
  import Findings from './Findings.svelte'
  import FormulaField from './FormulaField.svelte'
  import RowList from './RowList.svelte'
  import { valuesFor } from './subject.svelte'

  interface Props {
    offer: Offer
    /** What checking its rows has found. */
    found: Finding[]
    onchange: (offer: Offer) => void
  }

  let { offer, found, onchange }: Props = $props()

  const { table, guessed, warnings } = $derived(offer)
  const refusal = $derived(attempt(() => checkFormula(GAME, session.campaign, table.formula)).refusal)
  const findings = $derived([...warnings.map((text) => ({ text })), ...(refusal ? [] : found)])
  const values = () => untrack(() => valuesFor(table.formula))
  const chances = $derived(attempt(() => rowChances(table, values(), 0)).value)

  function change(next: NewTable) {
    // The warning about a guessed die comes first, and goes once the GM names one.
    const settled = guessed && next.formula !== table.formula
    onchange({ ...offer, table: next, ...(settled && { guessed: false, warnings: warnings.slice(1) }) })
  }
</script>

<div class="fields-row">
  <TextField label="Name" required bind:value={() => table.name, (name) => change({ ...table, name })} />
  <FormulaField
    label={guessed ? 'Die (a guess)' : 'Die'}
    {refusal}
    bind:value={() => table.formula, (formula) => change({ ...table, formula })}
  />
  <p class="soft">{counted(table.rows.length, 'row')}</p>
</div>
<Findings {findings} onmend={(mend) => change(mended(table, mend))} />
<RowList {table} {chances} />

<style>
  .fields-row {
    display: grid;
    grid-template-columns: 2fr 1fr auto;
    align-items: start;
    gap: 0.6rem;
  }
  p {
    margin-top: 1.6rem;
  }
</style>
