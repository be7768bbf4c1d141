<!-- @component What the rule sets show at one place of the board. -->
<script lang="ts" generics="At extends keyof BoardPartProps">
  import { session } from '../session/session.svelte'
  import { steady } from '../ui/steady'
  import { boardPartsAt } from './board-parts.svelte'
  import type { BoardPartProps } from './rule-views'

  let { at, props }: { at: At; props: BoardPartProps[At] } = $props()
  const views = $derived.by(steady(() => boardPartsAt(at, session.campaign, props)))
</script>

{#each views as View (View)}<View {...props} />{/each}
