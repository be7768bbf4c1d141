<script lang="ts">
  import { SAVES } from '@shared/base/saves/kinds'
</script>

<h2>Saves against magic</h2>
<table class="tight banded">
  <thead><tr><th>Kind</th><th class="figure">d20</th><th>Strength</th></tr></thead>
  <tbody>
    {#each Object.values(SAVES) as { name, base, strengthCounts } (name)}
      <tr><td>{name}</td><th class="figure">{base}</th><td>{strengthCounts ? 'adds' : '–'}</td></tr>
    {/each}
  </tbody>
</table>
<p class="after">
  Meet the target on a d20 plus the bonus against magic. For mind-altering magic, start from the victim’s save
  against psionics.
</p>
