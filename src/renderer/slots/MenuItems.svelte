<!-- @component The buttons of a menu, with a line between its parts. -->
<script lang="ts">
  import type { Offered } from './rule-views'

  let { parts }: { parts: Offered[] } = $props()
  const shown = $derived(
    parts.map((part) => part.flatMap((action) => action || [])).filter(({ length }) => length > 0),
  )
</script>

{#each shown as part, index (index)}
  {#if index > 0}<hr />{/if}
  {#each part as { label, run }, at (at)}<button onclick={run}>{label}</button>{/each}
{/each}
