<!-- @component One way in which a condition helps or hinders a roll. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { SWAYED_ROLLS } from '@shared/base/conditions/rule-words'
  import type { ConditionSway } from '@shared/base/conditions/rules'
  import { capitalized } from '@shared/words'
  import IconButton from '../../ui/IconButton.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'

  interface Props {
    sway: ConditionSway
    number: number
    onchange: (sway: ConditionSway) => void
    onremove: () => void
  }

  let { sway, number, onchange, onremove }: Props = $props()

  const ROLLS = Object.entries(SWAYED_ROLLS).map(
    ([on, text]) => [on as ConditionSway['on'], capitalized(text)] as const,
  )
  const EDGES = [
    [null, 'Neither'],
    ['advantage', 'Advantage'],
    ['disadvantage', 'Disadvantage'],
  ] as const
  const RANGES = [
    [null, 'Always'],
    ['melee', 'In melee'],
    ['ranged', 'At range'],
  ] as const

  const isOfAttacks = $derived(sway.on === 'attack' || sway.on === 'attacked')

  /** A command holds no blanks. */
  function edit(change: Partial<ConditionSway>) {
    const given = Object.entries({ ...sway, ...change }).filter(([, value]) => value !== undefined)
    onchange(Object.fromEntries(given) as ConditionSway)
  }
</script>

<div class="sway" role="group" aria-label="Roll {number}">
  <SelectField
    label="Roll"
    options={ROLLS}
    bind:value={() => sway.on, (on) => edit({ on, stat: undefined, ranged: undefined })}
  />
  {#if isOfAttacks}
    <SelectField
      label="When"
      options={RANGES}
      bind:value={
        () => (sway.ranged === undefined ? null : sway.ranged ? 'ranged' : 'melee'),
        (range) => edit({ ranged: range ? range === 'ranged' : undefined })
      }
    />
  {:else}
    <TextField
      label="Only with"
      placeholder="any stat"
      bind:value={() => sway.stat ?? '', (stat) => edit({ stat: stat.trim() ? stat : undefined })}
    />
  {/if}
  <NumberField
    label="Bonus"
    min={-1000}
    max={1000}
    optional
    bind:value={() => sway.bonus ?? null, (bonus) => edit({ bonus: bonus ?? undefined })}
  />
  <SelectField
    label="Two dice"
    options={EDGES}
    bind:value={() => sway.edge ?? null, (edge) => edit({ edge: edge ?? undefined })}
  />
  <IconButton icon={X} class="quiet" label="Remove roll {number}" onclick={onremove} />
</div>

<style>
  .sway {
    display: grid;
    grid-template-columns: 3fr 2fr 1fr 2fr auto;
    align-items: start;
    gap: 0.75rem;
  }
  .sway > :global(button) {
    margin-top: 1.25rem;
  }
</style>
