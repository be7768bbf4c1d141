<script lang="ts">
  import { GAME } from '@shared/game'
  import { version } from '../../../package.json'
  import { openLazyDialog } from '../ui/dialogs'
  import Dialog from '../ui/Dialog.svelte'
</script>

<Dialog title="Residuum {version}" size="small">
  <p>
    A GM screen for the price of magic. It is free software under the MIT licence, and never uses the network.
  </p>
  <dl class="stack tight">
    {#each GAME.ruleSets.filter((ruleSet) => ruleSet.switch) as { name, switch: about } (name)}
      <dt class="eyebrow">{name}</dt>
      <dd>{about?.credit}</dd>
    {/each}
  </dl>
  <p class="small soft">
    Saves and research come from the same notes as residue. Residuum is unofficial, and ships no publisher’s
    spell list.
  </p>
  {#snippet actions()}
    <button type="button" onclick={() => openLazyDialog(import('./NoticesDialog.svelte'), {})}>
      Licences…
    </button>
  {/snippet}
</Dialog>
