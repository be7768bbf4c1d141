<!-- @component Which game the house rules amount to, and the way to choose another. -->
<script lang="ts">
  import { GAMES, nearestGame } from '@shared/base/games/games'
  import { GAME } from '@shared/game'
  import { counted, mentions } from '@shared/words'
  import { session } from '../../session/session.svelte'
  import { openLazyDialog } from '../../ui/dialogs'

  let { query }: { query: string } = $props()

  const { id, changed } = $derived(nearestGame(GAME, session.campaign))
  const own = $derived(changed > 0 ? `, with ${counted(changed, 'setting')} of your own` : '')
</script>

{#if mentions('Choose a game: Palladium or d20', query)}
  <section class="row baseline" aria-label="The game">
    <h3>The game</h3>
    <span class="small soft grow">
      {id === 'other'
        ? 'Palladium or d20 sets the rules of a fight all at once.'
        : `You are playing ${GAMES[id].name}${own}.`}
    </span>
    <button class="small" onclick={() => openLazyDialog(import('./GameDialog.svelte'), {})}>
      Choose a game…
    </button>
  </section>
{/if}

<style>
  section {
    padding-bottom: 0.3rem;
    border-bottom: 3px double var(--line);
  }
  h3 {
    font-size: 1.1875rem;
  }
</style>
