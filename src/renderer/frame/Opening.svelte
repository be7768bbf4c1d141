<script lang="ts">
  import { backups } from '../backups/status.svelte'
  import Work from '../backups/Work.svelte'
</script>

<main class="soft">
  {#if backups.status?.work}
    <Work />
  {:else}
    <p role="status">Checking your campaigns against their disk copies…</p>
    <progress aria-label="Opening"></progress>
  {/if}
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.75rem;
    height: 100vh;
  }
</style>
