<!-- @component The round, the next turn, and the places where the fight is. -->
<script lang="ts">
  import type { BoardView } from '@shared/views/board'
  import type { Controls } from './controls'
  import PlaceHeading from './PlaceHeading.svelte'

  let { fight, controls }: { fight: NonNullable<BoardView['fight']>; controls?: Controls } = $props()
</script>

<div class="bar row">
  <h2>Round {fight.round}</h2>
  <button
    class="primary"
    data-repeats
    aria-label="Next turn"
    aria-keyshortcuts="Space"
    onclick={() => controls?.act({ type: 'nextTurn' })}
  >
    Next turn<kbd>Space</kbd>
  </button>
  <button class="quiet" onclick={() => controls?.act({ type: 'endFight' })}>End fight</button>
  {#if fight.action}<span class="chip accent">{fight.action}</span>{/if}
  <div class="places row">
    {#each fight.places as place (place.id)}<PlaceHeading {place} {controls} />{/each}
  </div>
</div>

<style>
  .bar {
    position: sticky;
    z-index: 1;
    top: 0;
    padding-bottom: 0.25rem;
    background: var(--page);
    box-shadow: 0 -0.5rem var(--page);
  }
  h2 {
    min-width: 5.75rem;
  }
  kbd {
    border-color: currentColor;
    font-size: 0.6875rem;
  }
  .places {
    flex: 1 1 12rem;
    justify-content: end;
    gap: 0 0.75rem;
    min-width: 0;
  }
</style>
