<!-- @component What clings to one place, caster or object. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer'
  import { effectsOf, reachedBy } from '@shared/rules/residue/holders'
  import { instability } from '@shared/rules/residue/instability'
  import { residueModifier } from '@shared/rules/residue/modifier'
  import { listed, signed } from '@shared/words'
  import { openPrintPack } from '../../print/open'
  import { openDialog } from '../../ui/dialogs'
  import { session } from '../../session/session.svelte'
  import AdjustDialog from '../../tracks/AdjustDialog.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import Working from '../../ui/Working.svelte'
  import CleanseDialog from './CleanseDialog.svelte'
  import EffectCard from './EffectCard.svelte'
  import InstabilityDialog from './InstabilityDialog.svelte'

  let { holderId }: { holderId: string } = $props()
  const { campaign } = $derived(session)
  const place = $derived(campaign.places[holderId])
  const modifier = $derived(residueModifier(campaign, holderId))
  const reached = $derived(listed(reachedBy(campaign, holderId).map(({ name }) => name)))
</script>

{#if !place}<p>{reached ? `Reaches: ${reached}` : 'It reaches nobody.'}</p>{/if}
<div class="tiles" style:--least="11rem">
  <div class="card stack tight" role="group" aria-label="Residue">
    <span class="eyebrow">Residue</span>
    <div class="figure">
      <Working title="Modifier to the roll" worked={modifier}>{signed(modifier.value)}</Working>
      <span class="small soft">{campaign.residues[holderId]?.ppe ?? 0} P.P.E. spent</span>
    </div>
    <div class="row">
      <button class="small" onclick={() => openDialog(AdjustDialog, { holderId })}>Adjust…</button>
      <button
        class="small"
        disabled={!campaign.residues[holderId]}
        onclick={() => openDialog(CleanseDialog, { holderId })}
      >
        Cleanse…
      </button>
    </div>
  </div>
  {#if place}
    {const unstable = $derived(instability(campaign, place))}
    <div class="card stack tight" role="group" aria-label="Instability">
      <span class="eyebrow">Instability</span>
      <div class={['figure', { warning: unstable.value > 0 }]}>
        <Working title="Chance of a burst" worked={unstable} unit="%" />
        {#if place.radius > 0 && unstable.value > 0}<span class="small soft">
            radius {place.radius}
          </span>{/if}
      </div>
      <div class="row">
        <button class="small" onclick={() => openDialog(InstabilityDialog, { placeId: holderId })}>
          Destabilize…
        </button>
      </div>
    </div>
  {/if}
</div>
<div class="row">
  <h3 class="eyebrow grow">Effects in force</h3>
  {#if place}<IconButton
      icon={Printer}
      label="Print the table for {place.name}"
      title="Print the table"
      onclick={() => openPrintPack('residue', holderId)}
    />{/if}
</div>
{#each effectsOf(campaign, holderId) as effect (effect.key)}
  <EffectCard {effect} />
{:else}
  <p class="soft">None. Roll on the table when enough magic has been worked.</p>
{/each}

<style>
  .figure {
    font: 520 1.75rem/1.1 var(--serif);
  }
  .figure .small {
    font-family: var(--sans);
    font-weight: 400;
  }
</style>
