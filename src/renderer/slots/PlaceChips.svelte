<script lang="ts">
  import { boardChip } from '@shared/views/board-chips'
  import type { Chip } from '@shared/world/rule-set'
  import type { Place } from '@shared/world/state'
  import ChipView from './ChipView.svelte'

  let { place, chips }: { place: Place; chips: Chip[] } = $props()
</script>

{#if chips.length > 0}
  <div class="row">
    {#each chips as chip, index (index)}<ChipView chip={boardChip(chip, place.name)} />{/each}
  </div>
{/if}
