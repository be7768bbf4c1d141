<!-- @component The effects in force on a holder and what they carry, and a place's instability. Each opens its explanation. -->
<script lang="ts">
  import { effectDetail } from '@shared/rules/residue/effects'
  import { effectName, effectsCarried, effectText } from '@shared/rules/residue/holders'
  import { instability } from '@shared/rules/residue/instability'
  import { session } from '../../session/session.svelte'
  import Popover from '../../ui/Popover.svelte'
  import Working from '../../ui/Working.svelte'

  let { holderId }: { holderId: string } = $props()
  const { campaign } = $derived(session)
  const effects = $derived(effectsCarried(campaign, holderId))
  const place = $derived(campaign.places[holderId])
  const unstable = $derived(place && instability(campaign, place))
</script>

{#each effects as effect (effect.holderId + effect.key)}
  <Popover class="chip accent effect">
    {#snippet trigger()}{effectName(campaign, effect)}{/snippet}
    <p>{effectText(campaign, effect)}</p>
    <p><b>{effectDetail(effect)}</b></p>
  </Popover>
{/each}
{#if unstable?.value}
  <span class="chip warning">
    <Working title="Chance of a burst" worked={unstable} unit="%">unstable {unstable.value}%</Working>
  </span>
{/if}

<style>
  :global(button.chip.effect) {
    border: 0;
    cursor: help;
  }
  .chip {
    padding-block: 0;
  }
</style>
