<!-- @component Ticks anyone on the board, or a whole group. They are kept in the order that they were ticked. -->
<script lang="ts">
  import { boardOf, rowsOf } from '@shared/world/board'
  import { untrack } from 'svelte'
  import { session } from '../session/session.svelte'
  import PickSome from './PickSome.svelte'

  let { label = 'Targets', ids = $bindable() }: { label?: string; ids: string[] } = $props()

  const { seats } = boardOf(session.campaign)
  // A past cast may have struck someone who has since left.
  const struck = untrack(() => ids).flatMap((id) => session.campaign.characters[id] ?? [])
  const rows = rowsOf([...new Set([...seats, ...struck])])
</script>

{#if rows.length > 0}<PickSome {label} from={rows} bind:ids asTicked />{/if}
