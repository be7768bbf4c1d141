<script lang="ts">
  import { backups } from '../backups/status.svelte'
  import Work from '../backups/Work.svelte'
</script>

<div class="floating soft">
  {#if backups.status?.work}
    <Work />
  {:else}
    <p role="status">Checking your campaigns against their disk copies…</p>
    <progress aria-label="Opening"></progress>
  {/if}
</div>

<style>
  div {
    position: fixed;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
    display: grid;
    justify-items: center;
    gap: 0.75rem;
    padding: 1.5rem 2rem;
  }
</style>
