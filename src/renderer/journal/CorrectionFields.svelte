<!-- @component All that a past command was given, with what else it could have been given folded away. -->
<script lang="ts">
  import type { Entry } from '@shared/engine/entry'
  import type { Campaign } from '@shared/engine/state'
  import { GAME } from '@shared/game'
  import { amendableFields, type Amendable } from '@shared/journal/amendable/fields'
  import { untrack } from 'svelte'
  import NumberField from '../ui/NumberField.svelte'
  import { optionsOrNone } from '../ui/options'
  import SelectField from '../ui/SelectField.svelte'
  import CorrectionField from './CorrectionField.svelte'

  interface Props {
    command: Entry['command']
    /** The campaign that the command was given in. */
    before: Campaign
  }
  let { command = $bindable(), before }: Props = $props()

  const MOST_REPEATS = 50
  const isCast = untrack(() => command.type === 'cast')
  const isOfSpell = untrack(() => isCast && !command.ritual && !command.itemId && !command.scrollId)
  const isAt = (key: string) => (field: Amendable) => isCast && field.path[0] === key
  const fields = untrack(() => amendableFields(GAME, before, command)).filter(
    (field) => !isAt('levels')(field),
  )
  const spell = isOfSpell ? fields.find(isAt('spellId')) : undefined
  const isRare = (field: Amendable) => field.rare && field !== spell && !isAt('targetIds')(field)
  // Those that take a whole line come last, so that the others line up.
  const rankOf = ({ kind }: Amendable) => ['prose', 'some', 'check'].indexOf(kind)
  const inOrder = fields.toSorted((one, other) => rankOf(one) - rankOf(other))
  const usual = inOrder.filter((field) => !isRare(field))
  let showsRare = $state(false)

  const repeats = $derived(Math.min(Number(command.times ?? 1), MOST_REPEATS))
  const levels = $derived((command.levels ?? []) as (number | null)[])

  function setLevel(repeat: number, level: number | null) {
    command.levels = Array.from({ length: repeats }, (_, index) =>
      index === repeat ? level : (levels[index] ?? null),
    )
  }

  function chooseSpell(spellId: string | null) {
    command.level = spellId ? undefined : (command.level ?? before.spells[String(command.spellId)]?.level)
    command.spellId = spellId ?? undefined
  }
</script>

<div class="fields">
  {#each usual.filter((field) => rankOf(field) < 0) as field (field)}
    {#if field === spell && field.kind === 'one'}
      <SelectField
        label="Spell"
        bind:value={() => (command.spellId ?? null) as string | null, chooseSpell}
        options={optionsOrNone('A bare level', field.choices)}
      />
    {:else}
      <CorrectionField {field} bind:command />
    {/if}
  {/each}
  {#each { length: repeats > 1 ? repeats : 0 }, index}
    <NumberField
      label="Level of cast {index + 1}"
      optional
      min={1}
      max={100}
      placeholder="the same"
      bind:value={() => levels[index] ?? null, (level) => setLevel(index, level)}
    />
  {/each}
  {#each usual.filter((field) => rankOf(field) >= 0) as field (field)}<CorrectionField
      {field}
      bind:command
    />{/each}
</div>
{#if fields.some(isRare)}
  <details bind:open={showsRare}>
    <summary>More</summary>
    {#if showsRare}
      <div class="fields">
        {#each inOrder.filter(isRare) as field (field)}<CorrectionField {field} bind:command />{/each}
      </div>
    {/if}
  </details>
{/if}
