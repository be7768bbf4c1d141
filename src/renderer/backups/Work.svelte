<script lang="ts">
  import { attempt } from '../notices/notices.svelte'
  import { backups } from './status.svelte'

  const work = $derived(backups.status?.work)
</script>

{#if work}
  <div class="row small">
    <label class="row single">
      {work.label}…
      {#if work.done > 0}<progress value={work.done}></progress>{:else}<progress></progress>{/if}
    </label>
    {#if work.cancellable}
      <button type="button" class="small" onclick={() => attempt(window.bridge.cancelWork)}>Cancel</button>
    {/if}
  </div>
{/if}

<style>
  progress {
    width: 10rem;
  }
</style>
