<!-- @component What is going on with a character or a group that their gauges do not show. -->
<script lang="ts">
  import ChipView from '../slots/ChipView.svelte'
  import Beliefs from './Beliefs.svelte'
  import type { RowView } from './row-view'

  let { view }: { view: RowView } = $props()

  const [character] = $derived(view.row.members)
  const veiled = $derived(Boolean(character.secrets) && !character.npc)
</script>

<!-- Most rows have none, and one block is quicker to build than four. -->
{#if !view.standing || veiled || view.chips.length + view.chipViews.length > 0}
  {#if !view.standing}<span class="chip warning">down</span>{/if}
  {#each view.chips as { chip, owner, alike, which }, index (index)}<ChipView
      {chip}
      {owner}
      {alike}
      {which}
    />{/each}
  {#each view.chipViews as { View, id }, index (index)}<View holderId={id} />{/each}
  {#if veiled}<Beliefs {character} />{/if}
{/if}
