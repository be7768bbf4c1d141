<script lang="ts">
  import { GAME } from '@shared/game'
  import { createSample } from '../session/campaigns'
  import { attempt } from '../notices/notices.svelte'
  import { invoke } from './actions.svelte'
</script>

<main class="stack">
  <h1>Residuum</h1>
  <p class="motto">Magic has a price. This keeps the account.</p>
  <dl>
    {#each GAME.ruleSets.filter((ruleSet) => ruleSet.switch) as { name, switch: about } (name)}
      <div>
        <dt>{name}</dt>
        <dd class="soft">{about?.covers}</dd>
      </div>
    {/each}
  </dl>
  <div class="row">
    <button class="primary" onclick={() => attempt(createSample)}>Open the sample campaign</button>
    <button onclick={() => invoke('newCampaign')}>New campaign…</button>
    {#await window.bridge.listCampaigns().catch(() => []) then campaigns}
      {#if campaigns.length > 0}<button onclick={() => invoke('campaigns')}>Open a campaign…</button>{/if}
    {/await}
    <button onclick={() => invoke('import')}>Import a backup…</button>
    <button onclick={() => invoke('backups')}>Backups…</button>
  </div>
  <p class="small soft">Everything is saved as you play, on this computer only.</p>
</main>

<style>
  main {
    align-items: center;
    justify-content: center;
    gap: 1rem;
    min-height: 100vh;
    padding: 1.5rem;
    text-align: center;
  }
  h1 {
    color: var(--accent);
    font-size: 4rem;
    font-weight: 420;
    letter-spacing: -0.01em;
  }
  .motto {
    font: 380 1.375rem var(--serif);
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1rem 2rem;
    margin: 1.25rem 0;
    padding: 1.25rem 1rem;
    border-block: 3px double var(--line);
  }
  dl div {
    width: 12rem;
  }
  dt {
    margin-bottom: 0.2rem;
    font: 560 1.0625rem var(--serif);
  }
  .row {
    justify-content: center;
  }
  button {
    min-height: 2.5rem;
    padding-inline: 1rem;
  }
</style>
