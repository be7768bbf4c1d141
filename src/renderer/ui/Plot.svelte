<!-- @component The frame of a chart: its grid, the labels of its axes, and named rules across it. -->
<script lang="ts">
  import type { ScaleLinear } from 'd3-scale'
  import type { Snippet } from 'svelte'
  import type { SVGAttributes } from 'svelte/elements'

  interface Props extends Omit<SVGAttributes<SVGSVGElement>, 'y'> {
    /** What the chart shows, for those who cannot see it. */
    label: string
    width: number
    height: number
    /** The pixels at which the grid starts and ends. */
    across: number[]
    y: ScaleLinear<number, number>
    yTicks: [value: number, text: string][]
    xTicks: [pixel: number, text: string][]
    /** Those that lie outside the scale are left out. */
    marks?: { y: number; label: string; quiet?: boolean }[]
    children: Snippet
  }

  let {
    label,
    width = $bindable(),
    height,
    across,
    y,
    yTicks,
    xTicks,
    marks = [],
    children,
    ...svg
  }: Props = $props()

  const LABEL_HEIGHT = 13
  const [x1 = 0, x2 = 0] = $derived(across)
  const [least = 0, most = 0] = $derived(y.domain())
  const shown = $derived(marks.filter((mark) => mark.y >= least && mark.y <= most))
  /** Of marks that crowd together, only the highest is named. */
  const hasRoom = (at: number) => !shown.some((mark) => mark.y > at && y(at) - y(mark.y) < LABEL_HEIGHT)
</script>

<div bind:clientWidth={width} style:height="{height}px">
  <svg {width} {height} role="img" aria-label={label} {...svg}>
    {#each yTicks as [tick, text] (tick)}
      <line {x1} {x2} y1={y(tick)} y2={y(tick)} />
      <text x={x1 - 6} y={y(tick) + 4} text-anchor="end">{text}</text>
    {/each}
    {#each xTicks as [x, text], at (at)}<text {x} y={height - 5} text-anchor="middle">{text}</text>{/each}
    {@render children()}
    {#each shown as mark, at (at)}
      <g class="mark" style:color="var({mark.quiet ? '--ink-soft' : '--danger'})">
        <line {x1} {x2} y1={y(mark.y)} y2={y(mark.y)} />
        {#if hasRoom(mark.y)}<text x={x1 + 4} y={Math.max(11, y(mark.y) - 3)}>{mark.label}</text>{/if}
      </g>
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: none;
  }
  svg {
    position: absolute;
    fill: var(--ink-soft);
    font-size: 0.75rem;
    user-select: none;
  }
  text {
    pointer-events: none;
  }
  line {
    stroke: var(--line);
  }
  .mark line {
    stroke: currentColor;
    stroke-dasharray: 1 3;
  }
  .mark text {
    stroke: var(--card);
    stroke-width: 4;
    paint-order: stroke;
    fill: currentColor;
  }
</style>
