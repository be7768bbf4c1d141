<!-- @component Which game the house rules amount to, and the way to choose another. -->
<script lang="ts">
  import { GAMES, nearestGame } from '@shared/base/games/games'
  import { GAME } from '@shared/game'
  import { counted } from '@shared/words'
  import { session } from '../../session/session.svelte'
  import { openLazyDialog } from '../../ui/dialogs'

  const { id, changed } = $derived(nearestGame(GAME, session.campaign))
  const own = $derived(changed > 0 ? `, with ${counted(changed, 'setting')} of your own` : '')
</script>

<div class="row">
  <button onclick={() => openLazyDialog(import('./GameDialog.svelte'), {})}>Choose a game…</button>
  <span class="small soft">
    {id === 'other'
      ? 'Palladium or d20 sets the rules of a fight all at once.'
      : `You are playing ${GAMES[id].name}${own}.`}
  </span>
</div>
