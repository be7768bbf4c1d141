<!-- @component A character's gauge. A pool, or a track of the GM's own, takes a number when it is clicked. -->
<script lang="ts">
  import type { Gauge as Shown } from '@shared/views/gauges'
  import type { Character } from '@shared/world/state'
  import BoardSlot from '../slots/BoardSlot.svelte'
  import Gauge from '../tracks/Gauge.svelte'

  interface Props {
    character: Character
    gauge: Shown
    dense: boolean
    takesNumber: boolean
  }

  let { character, gauge, dense, takesNumber }: Props = $props()
</script>

{#snippet panel()}<BoardSlot at="prompt" props={{ character, gauge }} />{/snippet}

<Gauge {gauge} {dense} owner={character.name} panel={takesNumber ? panel : undefined} />
