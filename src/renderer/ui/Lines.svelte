<!-- @component The lines of a journal entry. -->
<script lang="ts">
  import type { Line } from '@shared/engine/entry'

  let { lines }: { lines: Line[] } = $props()
</script>

{#each lines as { text, tone, weight }, index (index)}
  <p class={['prose', tone, weight]}>{text}</p>
{/each}

<style>
  .warning::before {
    content: '!';
    content: '!' / 'Warning:';
    display: inline-block;
    width: 0.8125rem;
    margin-inline-end: 0.3rem;
    border: 1px solid;
    border-radius: 50%;
    font: 700 0.625rem/0.6875rem var(--sans);
    text-align: center;
    vertical-align: 1px;
  }
  .consequence {
    font-weight: 600;
  }
  .override {
    color: var(--accent);
    font-style: italic;
  }
</style>
