<script lang="ts">
  import type { Place } from '@shared/world/state'
  import { goTo } from '../preferences/navigation.svelte'
  import BoardSlot from '../slots/BoardSlot.svelte'
  import PlaceChips from '../slots/PlaceChips.svelte'

  let { place }: { place: Place | undefined } = $props()
</script>

<div class="row">
  {#if place}
    <h2><button class="quiet small" onclick={() => goTo('places', place.id)}>{place.name}</button></h2>
    <BoardSlot at="chips" props={{ holderId: place.id }} />
    <PlaceChips {place} />
  {:else}
    <h2 class="soft">Elsewhere</h2>
  {/if}
</div>

<style>
  .row {
    gap: 0.2rem 0.3rem;
    min-height: 1.875rem;
    margin-bottom: 0.1rem;
  }
  h2 {
    min-width: 0;
    font-size: 1.0625rem;
  }
  h2 button {
    margin-inline-start: -0.5rem;
    font: inherit;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
