<script lang="ts">
  import { GAME } from '@shared/game'
  import { referenceCards } from '@shared/views/reference'
  import PinnedPlace from '../places/PinnedPlace.svelte'
  import ReferenceCard from '../reference/ReferenceCard.svelte'
  import { pins, togglePin } from '../ui/pins'
  import { session } from '../session/session.svelte'
  import Guarded from '../ui/Guarded.svelte'
  import { arrangePinsHere } from '../ui/PinButton.svelte'

  const { places, notes } = $derived(session.campaign)
  arrangePinsHere()
</script>

<section aria-label="Pinned">
  {#each pins() as { kind, id } (kind + id)}
    <Guarded what="This pin">
      {#snippet actions()}<button class="small" onclick={() => togglePin({ kind, id })}>
          Unpin it
        </button>{/snippet}
      {#if kind === 'place' && places[id]}
        <PinnedPlace place={places[id]} />
      {:else if kind === 'table'}
        {#await import('../tables/PinnedTable.svelte') then { default: PinnedTable }}
          <PinnedTable tableId={id} />
        {/await}
      {:else if kind === 'note' && notes[id]}
        {#await import('../notes/PinnedNote.svelte') then { default: PinnedNote }}
          <PinnedNote note={notes[id]} />
        {/await}
      {:else if kind === 'card'}
        {#each referenceCards(GAME, session.campaign).filter((card) => card.id === id) as card (card.id)}<ReferenceCard
            {card}
          />{/each}
      {/if}
    </Guarded>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    font-size: 0.875rem;
  }
  section > :global(.card > .row:first-child) {
    flex-wrap: nowrap;
    column-gap: 0;
  }
  /* Beside the board the pins share the window's height, so that neither a long one nor scrolling hides another. */
  @container main (width > 58rem) {
    section {
      grid-auto-rows: minmax(5rem, max-content);
      align-content: start;
      min-height: 0;
      overflow: auto;
    }
    section > :global(.card) {
      position: relative;
      padding-top: 0;
      overflow: auto;
    }
    section > :global(.card > *) {
      flex: none;
    }
    section > :global(.card > .row:first-child) {
      position: sticky;
      z-index: 1;
      top: 0;
      padding-block: 0.5rem 0.15rem;
      background: var(--card);
    }
  }
</style>
