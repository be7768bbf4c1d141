<!-- @component A scrolling table of rows. A long one draws only the rows in view. -->
<script lang="ts" generics="Item extends { id: string }">
  import type { Snippet } from 'svelte'
  import { Virtualizer } from 'virtua/svelte'

  interface Props {
    label: string
    rows: Item[]
    /** The CSS grid track of each column. */
    tracks: string[]
    head: Snippet
    cells: Snippet<[Item]>
    marked?: (row: Item) => boolean
    /** Its rows hold so much that even a few count as a long table. */
    dense?: boolean
  }

  const DRAWN_WHOLE = 120
  let { label, rows, tracks, head, cells, marked, dense }: Props = $props()
  let scroller = $state<HTMLElement>()
  let virtual = $state<Virtualizer<Item>>()
  /** Kept in the page while it scrolls away, so that nothing typed in it is lost. */
  let focused = $state(-1)

  export function reveal(id: string): void {
    const index = rows.findIndex((row) => row.id === id)
    if (index < 0) return
    if (virtual) virtual.scrollToIndex(index, { align: 'center' })
    else scroller?.querySelector(`[aria-rowindex="${index + 2}"]`)?.scrollIntoView({ block: 'nearest' })
  }
</script>

{#snippet line(row: Item, index: number)}
  <div
    role="row"
    aria-rowindex={index + 2}
    aria-current={marked?.(row) || undefined}
    data-row={row.id}
    onfocusin={() => (focused = index)}
  >
    {@render cells(row)}
  </div>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label={label} tabindex="0" bind:this={scroller}>
  <div
    role="table"
    aria-label={label}
    aria-rowcount={rows.length + 1}
    style:--tracks={tracks.join(' ')}
    style:--count={tracks.length}
  >
    <div role="row" aria-rowindex={1} class="head eyebrow">{@render head()}</div>
    {#if rows.length <= DRAWN_WHOLE && !dense}
      {#each rows as row, index (row.id)}{@render line(row, index)}{/each}
    {:else if scroller}
      <Virtualizer
        bind:this={virtual}
        data={rows}
        getKey={({ id }) => id}
        scrollRef={scroller}
        startMargin={28}
        keepMounted={rows[focused] ? [focused] : []}
        children={line}
      />
    {/if}
  </div>
</section>

<style>
  section {
    position: relative;
    flex: 1 1 auto;
    min-height: 8rem;
    overflow: auto;
    overflow-anchor: none;
    scroll-padding-top: 2.25rem;
    outline-offset: -2px;
  }
  [role='table'] {
    min-width: calc(var(--count) * 5.5rem);
  }
  [role='row'] {
    display: grid;
    grid-template-columns: var(--tracks);
    align-items: baseline;
    gap: 0.6rem;
    padding: 0.3rem 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  [role='row'] > :global(*) {
    min-width: 0;
  }
  .head {
    position: sticky;
    z-index: 1;
    top: 0;
    min-height: 28px;
    background: var(--behind, var(--page));
  }
  [aria-current] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
