<!-- @component A preview, or the reason why there is none. -->
<script lang="ts">
  import type { Preview } from '@shared/engine/working'
  import Lines from './Lines.svelte'
  import Working from './Working.svelte'

  let { outlook }: { outlook: Preview | string } = $props()
</script>

{#if typeof outlook === 'string'}
  <p class="soft">{outlook}</p>
{:else}
  <div class="prospects row baseline">
    <b>{outlook.title}</b>
    {#each outlook.prospects as { text, working }, index (index)}
      <span>
        {#if working}<Working title="Total" worked={working}>{text}</Working>{:else}{text}{/if}
      </span>
    {/each}
  </div>
  <Lines lines={outlook.warnings.map((text) => ({ text, tone: 'warning' }))} />
{/if}

<style>
  .prospects {
    gap: 0 0.4rem;
  }
  .prospects > * {
    min-width: 0;
  }
  .prospects > :not(:last-child)::after {
    content: '·';
    margin-inline-start: 0.4rem;
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
