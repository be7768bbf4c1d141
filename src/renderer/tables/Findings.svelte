<!-- @component Warnings about a table, each with its mend if it has one. -->
<script lang="ts">
  import type { Finding, Mend } from '@shared/tables/coverage'
  import Lines from '../ui/Lines.svelte'

  let { findings, onmend }: { findings: Finding[]; onmend?: (mend: Mend) => void } = $props()
</script>

{#if findings.length > 0}
  <ul class="bare washed" aria-label="Warnings">
    {#each findings as { text, mend }, index (index)}
      <li class="row single">
        <div class="grow"><Lines lines={[{ text, tone: 'warning' }]} /></div>
        {#if mend}<button type="button" class="small" onclick={() => onmend?.(mend)}>
            {mend.label}
          </button>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    background: var(--danger-wash);
    font-size: 0.875rem;
  }
  li {
    padding: 0.1rem 0;
  }
</style>
