<!-- @component A rest or a meditation: by the hour under the recovery rule, or for points that the GM enters. -->
<script lang="ts">
  import type { Command } from '@shared/engine/command'
  import { MOST_REST_HOURS } from '@shared/base/recovery/commands'
  import type { Manner } from '@shared/base/recovery/state'
  import { inPlay } from '@shared/world/find'
  import type { Character } from '@shared/world/state'
  import { untrack } from 'svelte'
  import { session } from '../../session/session.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import PickSome from '../../ui/PickSome.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import { enterable, ENTERED } from './entered'
  import RecoveryNote from './RecoveryNote.svelte'

  /** Without a character, it is for any of the party. */
  let { character, submit, by }: { character?: Character; submit: string; by: Manner } = $props()

  const { campaign } = $derived(session)
  const everyone = inPlay(session.campaign)
  const pools = untrack(() => (character ? enterable(campaign, character) : []))
  let characterIds = $state(
    untrack(() => (character ? [character] : everyone.filter(({ npc }) => !npc))).map(({ id }) => id),
  )
  let pool = $state(pools[0] ?? 'ppe')
  let hours = $state(1)
  let amount = $state<number | null>(null)

  const command: Command = $derived(
    character && (amount !== null || !campaign.recovery)
      ? { type: 'recover', characterId: character.id, amount: amount ?? 1, by, pool }
      : { type: 'rest', characterIds, minutes: hours * 60, by },
  )
  untrack(() => !campaign.recovery && (amount = 1))
</script>

<CommandDialog
  title={character ? `${character.name}: ${submit.toLowerCase()}` : submit}
  {submit}
  size={character ? 'small' : 'medium'}
  {command}
>
  {#if campaign.recovery}
    <NumberField label="Hours" bind:value={hours} min={1} max={MOST_REST_HOURS} />
  {/if}
  {#if !character}<PickSome label="Who" from={everyone} bind:ids={characterIds} />{/if}
  {#if pools.length > 0}
    <div class="fields">
      <NumberField
        label="{ENTERED[pool]} regained"
        bind:value={amount}
        min={1}
        optional={Boolean(campaign.recovery)}
        placeholder={campaign.recovery ? 'by the rule' : undefined}
      />
      {#if pools.length > 1}
        <SelectField
          label="Pool"
          bind:value={pool}
          options={pools.map((one) => [one, ENTERED[one]] as const)}
        />
      {/if}
    </div>
  {/if}
  {#if !campaign.recovery}<RecoveryNote onchosen={() => (amount = null)} />{/if}
</CommandDialog>
