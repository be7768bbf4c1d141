<script lang="ts">
  import { GAME } from '@shared/game'
  import { cardText, referenceCards } from '@shared/views/reference'
  import { mentions } from '@shared/words'
  import { onArrival } from '../preferences/navigation.svelte'
  import { session } from '../session/session.svelte'
  import TextField from '../ui/TextField.svelte'
  import ReferenceCard from './ReferenceCard.svelte'

  let query = $state('')
  const cards = $derived(referenceCards(GAME, session.campaign))
  const shown = $derived(cards.filter((card) => mentions(cardText(card), query)))

  onArrival((id) => (query = cards.find((card) => card.id === id)?.title ?? ''))
</script>

<div class="view">
  <div class="row">
    <h2>The rules as you play them</h2>
    <TextField
      class="grow"
      label="Search the reference"
      unlabelled
      placeholder="Search the rules"
      bind:value={query}
    />
  </div>
  <div class="cards">
    {#each shown as card (card.id)}<ReferenceCard {card} {query} />{:else}<p class="soft">
        No rule mentions that.
      </p>{/each}
  </div>
</div>

<style>
  .row {
    column-gap: 1.25rem;
  }
  .cards {
    columns: 22rem;
    column-gap: 0.75rem;
  }
  .cards > :global(article) {
    margin-bottom: 0.75rem;
  }
</style>
