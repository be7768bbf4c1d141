<!-- @component What a chip opens: its menu, its gauge or its explanation. -->
<script lang="ts">
  import type { BoardChip } from '@shared/views/board-chips'
  import { session } from '../session/session.svelte'
  import Terms from '../ui/Terms.svelte'
  import GaugePanel from './GaugePanel.svelte'
  import MenuItems from './MenuItems.svelte'
  import { actionsAt } from './rule-views'

  let { chip }: { chip: BoardChip } = $props()
  const { question, ids = [], of, working, explained = [] } = $derived(chip)
</script>

{#if question}
  <MenuItems parts={actionsAt('chip', session.campaign, { about: question.about, ids })} />
{:else if of}
  <GaugePanel {...of} />
{:else if working}
  <Terms {...working} />
{:else}
  {#each explained as text, at (at)}<p>{text}</p>{/each}
{/if}
