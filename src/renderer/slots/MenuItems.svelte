<!-- @component The buttons of a menu, with a line between its parts. It opens on at most eight, and More leads to the rest. -->
<script lang="ts">
  import { flushSync } from 'svelte'
  import { present, type Offered } from './rule-views'

  let { parts }: { parts: Offered[] } = $props()

  const MOST = 8

  let isMore = $state(false)
  const offered = $derived(parts.map(present))
  const all = $derived(offered.flat())
  const usual = $derived(all.filter(({ rare }) => !rare))
  const first = $derived(usual.length === all.length && all.length <= MOST ? all : usual.slice(0, MOST - 1))
  const shown = $derived(
    offered
      .map((part) => part.filter((one) => first.includes(one) !== isMore))
      .filter(({ length }) => length),
  )

  function showMore({ currentTarget }: { currentTarget: HTMLElement }) {
    const menu = currentTarget.closest('[popover]')
    flushSync(() => (isMore = true))
    menu?.querySelector('button')?.focus()
  }
</script>

<div class={{ long: shown.flat().length > MOST }}>
  {#each shown as part, index (index)}
    {#if index > 0}<hr />{/if}
    {#each part as { label, run, danger, keys, pressed }, at (at)}<button
        class={{ danger }}
        aria-pressed={pressed}
        onclick={run}
      >
        {label}
        {#if keys}<kbd>{keys}</kbd>{/if}
      </button>{/each}
  {/each}
  {#if !isMore && first.length < all.length}
    <hr />
    <button class="drops soft" data-stays onclick={showMore}>More</button>
  {/if}
</div>

<style>
  .long {
    columns: 2;
    column-gap: 0.6rem;
    column-rule: 1px solid var(--line);
  }
  [aria-pressed='true']::after {
    content: '✓' / '';
    margin-inline-start: auto;
  }
  button {
    break-inside: avoid;
  }
</style>
