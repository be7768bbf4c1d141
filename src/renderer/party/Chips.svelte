<!-- @component What is going on with a character or a group that their gauges do not show. -->
<script lang="ts">
  import type { Character } from '@shared/world/state'
  import { session } from '../session/session.svelte'
  import ChipView from '../slots/ChipView.svelte'
  import { steady } from '../ui/steady'
  import Beliefs from './Beliefs.svelte'
  import { chipViewsOf, rowChips } from './chips'

  let { members, down }: { members: [Character, ...Character[]]; down: boolean } = $props()

  const chips = $derived.by(steady(() => rowChips(session.campaign, members)))
  const views = $derived.by(
    steady(() =>
      members.flatMap(({ id }) => chipViewsOf(session.campaign, id).map((View) => ({ View, id }))),
    ),
  )
  const veiled = $derived(Boolean(members[0].secrets) && !members[0].npc)
</script>

<!-- Most rows have none, and one block is quicker to build than four. -->
{#if down || veiled || chips.length + views.length > 0}
  {#if down}<span class="chip warning">down</span>{/if}
  {#each chips as { chip, owner, alike, which }, index (index)}<ChipView
      {chip}
      {owner}
      {alike}
      {which}
    />{/each}
  {#each views as { View, id }, index (index)}<View holderId={id} />{/each}
  {#if veiled}<Beliefs character={members[0]} />{/if}
{/if}
