<!-- @component The small disclosure under an entry. Its content exists only while it is open. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  let {
    label,
    open = $bindable(false),
    children,
  }: { label: string; open?: boolean; children: Snippet } = $props()
</script>

<details bind:open>
  <summary>{label}</summary>
  {#if open}<div>{@render children()}</div>{/if}
</details>

<style>
  details {
    color: var(--ink-soft);
    font-size: var(--small);
  }
  details > summary,
  details[open] > summary {
    margin-bottom: -0.25rem;
    font-size: 0.75rem;
    font-weight: 450;
    line-height: 1.5rem;
  }
  summary:hover {
    color: var(--ink);
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
    margin: 0.25rem 0 0 0.2rem;
    padding-inline-start: 0.6rem;
    border-inline-start: 1px solid var(--line);
  }
</style>
