<!-- @component The exact distribution of a formula. Totals from `from` up are drawn solid. -->
<script lang="ts">
  import { barsOf, type Bar } from '@shared/dice/chart'
  import type { Odds } from '@shared/dice/odds'
  import { rangeText } from '@shared/tables/rows'
  import { weightOf } from '@shared/tables/weights'
  import { figure, percent } from '@shared/words'
  import { scaleLinear } from 'd3-scale'
  import Plot from '../ui/Plot.svelte'

  let { odds, formula, from }: { odds: Odds; formula: string; from: number | null } = $props()

  const [HEIGHT, LEFT, FLOOR] = [190, 46, 168]
  let width = $state(480)
  let pointed = $state.raw<Bar>()

  const bars = $derived(barsOf(odds, 120))
  const step = $derived(Math.min((width - LEFT - 12) / bars.length, 72))
  const y = $derived(scaleLinear([0, Math.max(...bars.map(({ chance }) => chance))], [FLOOR, 8]).nice(4))
  const widest = $derived(Math.max(String(bars[0]?.min).length, String(bars.at(-1)?.max).length))
  const labelEvery = $derived(Math.ceil((widest * 8 + 14) / step))
  const shown = $derived(pointed && bars.includes(pointed) ? pointed : undefined)
  const span = $derived(bars[0] ? weightOf(bars[0]) : 1)
  const isWhole = $derived(bars[0]?.min === odds.min && (bars.at(-1)?.max ?? 0) >= odds.max)
</script>

<figure>
  <Plot
    label="Chance of each total of {formula}"
    bind:width
    height={HEIGHT}
    across={[LEFT, LEFT + step * bars.length]}
    {y}
    yTicks={y.ticks(4).map((tick) => [tick, percent(tick)])}
    xTicks={bars.flatMap(({ min }, at) => (at % labelEvery ? [] : [[LEFT + (at + 0.5) * step, figure(min)]]))}
    onpointerleave={() => (pointed = undefined)}
  >
    {#each bars as bar, index (index)}
      {const x = $derived(LEFT + index * step)}
      <g role="presentation" onpointerenter={() => (pointed = bar)}>
        <rect class="reach" {x} y={0} width={step} height={FLOOR} />
        <rect
          class={['bar', { short: from !== null && bar.max < from }]}
          x={x + step * 0.1}
          y={y(bar.chance)}
          width={step * 0.8}
          height={FLOOR - y(bar.chance)}
        />
      </g>
    {/each}
  </Plot>
  <figcaption class="small soft">
    {#if shown}
      <b>{rangeText(shown)}</b>: {percent(shown.chance)}
    {:else}
      {span > 1 ? `Each bar is ${span} totals.` : 'Point at a bar for its chance.'}{isWhole
        ? ''
        : ' The rarest totals are too small to draw.'}
    {/if}
  </figcaption>
</figure>

<style>
  .reach {
    fill: transparent;
  }
  g:hover .reach {
    fill: var(--raised);
  }
  .bar {
    fill: var(--accent);
  }
  .short {
    fill: none;
    stroke: var(--edge);
  }
</style>
