<!-- @component A list that scrolls in the spare height. A long one draws only the items in view. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte'
  import { Virtualizer } from 'virtua/svelte'

  interface Props {
    label: string
    items: Item[]
    keyOf: (item: Item, index: number) => string | number
    line: Snippet<[Item, number]>
  }

  const DRAWN_WHOLE = 120
  let { label, items, keyOf, line }: Props = $props()
  let scroller = $state<HTMLElement>()
</script>

{#snippet listItem(item: Item, index: number)}
  <div class="row single tight" role="listitem" aria-setsize={items.length} aria-posinset={index + 1}>
    {@render line(item, index)}
  </div>
{/snippet}

<div role="list" aria-label={label} bind:this={scroller}>
  {#if items.length <= DRAWN_WHOLE}
    {#each items as item, index (keyOf(item, index))}{@render listItem(item, index)}{/each}
  {:else if scroller}
    <Virtualizer data={items} getKey={keyOf} scrollRef={scroller} children={listItem} />
  {/if}
</div>

<style>
  [role='list'] {
    flex: 1;
    min-height: 0;
    overflow: auto;
    overflow-anchor: none;
  }
</style>
