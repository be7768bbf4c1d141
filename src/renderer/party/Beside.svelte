<!-- @component What stands beside the board: the card, or the pins in its place. -->
<script lang="ts">
  import type { Controls } from '../board/controls'
  import { trailing } from '../paint/trailing.svelte'
  import { session } from '../session/session.svelte'
  import Guarded from '../ui/Guarded.svelte'
  import { pins } from '../ui/pins'
  import Card from './Card.svelte'
  import { arePinsShown, cardRow, showPins } from './on-card.svelte'
  import Pins from './Pins.svelte'

  let { controls }: { controls: Controls } = $props()

  const shown = $derived.by(
    trailing(() => ({ campaign: session.campaign, latest: session.latest, row: cardRow() })),
  )
  const { campaign, latest, row } = $derived(shown)
  const pinned = $derived(pins().length)
  const showsPins = $derived(arePinsShown() || (pinned > 0 && !row))
</script>

<div class="beside">
  {#if pinned > 0 && row}
    <div class="switch">
      <button class="small" aria-pressed={!showsPins} onclick={() => showPins(false)}>
        <span class="clipped">Card: {row.name}</span>
      </button>
      <button class="small" aria-pressed={showsPins} onclick={() => showPins(true)}>Pins ({pinned})</button>
    </div>
  {/if}
  {#if showsPins}
    <Pins />
  {:else if row}
    <Guarded what="The card" of={shown}><Card {campaign} {row} {latest} {controls} /></Guarded>
  {/if}
</div>

<style>
  .beside {
    display: flex;
    flex-direction: column;
    gap: 0.375rem;
  }
  /* Its size does not hang on what it holds, so nothing moves as it arrives or changes. */
  @container main (width > 58rem) {
    .beside {
      position: sticky;
      top: 0.5rem;
      height: calc(100vh - 9.75rem);
      contain: strict;
    }
  }
  .switch {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.25rem;
    font-size: 0.875rem;
  }
  button {
    outline-offset: -2px;
  }
</style>
