<!-- @component How far some work is, from 0 to 1. At 0 it only shows that the work goes on. -->
<script lang="ts">
  let { done }: { done: number } = $props()
</script>

{#if done > 0}
  <progress aria-label="Progress" value={done}></progress>
{:else}
  <progress aria-label="Progress"></progress>
{/if}
