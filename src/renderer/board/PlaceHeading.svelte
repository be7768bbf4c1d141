<script lang="ts">
  import type { PlaceView } from '@shared/views/board'
  import Chip from './Chip.svelte'
  import { pressChip, type Controls } from './controls'

  let { place, controls }: { place: PlaceView; controls?: Controls } = $props()
</script>

<div class="row tight">
  <h2><button class="quiet small" onclick={() => controls?.goToPlace(place.id)}>{place.name}</button></h2>
  {#each place.chips as chip, at (at)}<Chip
      {chip}
      onclick={(event) => pressChip(controls, event, chip)}
    />{/each}
</div>

<style>
  div {
    min-width: 0;
  }
  h2 {
    min-width: 0;
    font-size: 1rem;
  }
  button {
    color: var(--accent);
    font: inherit;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
