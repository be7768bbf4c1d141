<script lang="ts">
  import { saveKindsIn, SAVES } from '@shared/base/saves/kinds'
  import type { Campaign } from '@shared/engine/state'
  import { GAME } from '@shared/game'

  const { campaign }: { campaign: Campaign } = $props()
</script>

<h2>Saves against magic</h2>
<table class="tight banded">
  <thead><tr><th>Kind</th><th class="figure">d20</th><th>Strength</th></tr></thead>
  <tbody>
    {#each saveKindsIn(GAME, campaign).map((kind) => SAVES[kind]) as { name, base, strengthCounts } (name)}
      <tr><td>{name}</td><th class="figure">{base}</th><td>{strengthCounts ? 'adds' : '–'}</td></tr>
    {/each}
  </tbody>
</table>
<p class="after">
  Meet the target on a d20 plus the bonus against magic. For mind-altering magic, start from the victim’s save
  against psionics.
</p>
