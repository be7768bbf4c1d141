<script lang="ts">
  import { hasRecoveryRule } from '@shared/base/recovery/rule'
  import type { Command } from '@shared/engine/command'
  import { MOST_DAYS } from '@shared/engine/time'
  import { inPlay } from '@shared/world/find'
  import { untrack } from 'svelte'
  import { session } from '../session/session.svelte'
  import Slot from '../slots/Slot.svelte'
  import { restoredText, restoredTracks } from '../tracks/kinds'
  import CheckField from '../ui/CheckField.svelte'
  import CommandDialog from '../ui/CommandDialog.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import { labelled } from '../ui/options'
  import PickSome from '../ui/PickSome.svelte'
  import SelectField from '../ui/SelectField.svelte'

  const UNITS = { rounds: 'Rounds', minutes: 'Minutes', hours: 'Hours', days: 'Days' }
  const MOST = { rounds: 1000, minutes: 10_080, hours: 168, days: MOST_DAYS }

  let { start }: { start: 'night' | 'minutes' } = $props()

  const party = inPlay(session.campaign)
  const night = untrack(() => start === 'night')
  let unit = $state<keyof typeof UNITS>('minutes')
  let count = $state(30)
  let sleepers = $state(party.map(({ id }) => id))

  const regained = $state<Record<string, number | undefined>>({})
  let refill = $state(false)
  const restored = restoredTracks(session.campaign).filter(({ heldBy }) =>
    party.some((one) => heldBy?.(one) ?? true),
  )

  const command: Command = $derived.by(() => {
    const awake = party.map(({ id }) => id).filter((id) => !sleepers.includes(id))
    const rest = { awake, ...regained, refill }
    if (night) return { type: 'night', ...rest }
    if (unit === 'days') return { type: 'days', count, ...rest }
    return unit === 'rounds'
      ? { type: 'rounds', count }
      : { type: 'wait', minutes: count * (unit === 'hours' ? 60 : 1) }
  })
</script>

<CommandDialog
  title={night ? 'Night' : 'Pass time'}
  submit={night ? 'Sleep until dawn' : 'Advance'}
  {command}
>
  {#if !night}
    <div class="fields">
      <NumberField label="How many" bind:value={count} min={1} max={MOST[unit]} />
      <SelectField label="Of" bind:value={unit} options={labelled(UNITS)} />
    </div>
  {/if}
  {#if (night || unit === 'days') && party.length > 0}
    <PickSome label="Who sleeps" from={party} bind:ids={sleepers} />
    <div class="fields">
      {#if restored.length > 0}<CheckField
          class="full"
          label="They regain all their {restoredText(session.campaign)}"
          bind:checked={refill}
        />{/if}
      {#each refill ? [] : restored as { id, label } (id)}
        <NumberField
          label="{label} each regains"
          bind:value={() => regained[id] ?? null, (amount) => (regained[id] = amount ?? undefined)}
          optional
          placeholder={hasRecoveryRule(session.campaign) ? 'by the rule' : 'none'}
        />
      {/each}
    </div>
    <Slot at="sleep" props={{}} />
  {/if}
</CommandDialog>
