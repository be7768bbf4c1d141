<!-- @component Draws a row's cells at once or, if this frame has had its fill of rows, in a later one. -->
<script lang="ts" module>
  import { afterPaint } from '../session/first-paint.svelte'

  /** In microseconds. */
  const COST = { cell: 35, mark: 140, character: 0.3 }
  const FRAME = 30_000
  let spent = 0

  function claim(cost: number): boolean {
    if (spent > 0 && spent + cost > FRAME) return false
    if (spent === 0) void afterPaint().then(() => (spent = 0))
    spent += cost
    return true
  }
</script>

<script lang="ts">
  import { countMarks } from '@shared/tables/markup'
  import { onMount, untrack, type Snippet } from 'svelte'

  let { cells, children }: { cells: string[]; children: Snippet } = $props()

  const cost = untrack(() => cells).reduce(
    (sum, text) => sum + COST.cell + countMarks(text) * COST.mark + text.length * COST.character,
    0,
  )
  let isDrawn = $state(claim(cost))

  onMount(() => {
    let isGone = false
    async function wait() {
      while (!isDrawn && !isGone) {
        await afterPaint()
        isDrawn = !isGone && claim(cost)
      }
    }
    void wait()
    return () => (isGone = true)
  })
</script>

{#if isDrawn}{@render children()}{/if}
