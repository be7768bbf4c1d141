<!-- @component Values over the campaign's days. Lines differ by dash and are named at their ends, never by colour alone. -->
<script lang="ts">
  import { dayNumber } from '@shared/engine/calendar'
  import { briefDayText } from '@shared/engine/time'
  import { scaleLinear } from 'd3-scale'
  import { session } from '../session/session.svelte'
  import Plot from './Plot.svelte'

  interface Props {
    label: string
    series: { name: string; points: (readonly [x: number, y: number])[] }[]
    /** Horizontal rules, such as thresholds; those above the data are left out. */
    marks?: { y: number; label: string }[]
    /** The y axis reaches at least this far. */
    leastTop?: number
    height?: number
    yUnit?: string
  }

  let { label, series, marks = [], leastTop = 10, height = 180, yUnit = '' }: Props = $props()

  const DASHES = ['', '7 3', '2 3', '10 3 2 3', '4 4', '14 4']
  const LABEL_HEIGHT = 13
  const LETTER_WIDTH = 5.5
  let width = $state(400)

  const points = $derived(series.flatMap((line) => line.points))
  const most = (axis: 0 | 1, least: number) =>
    points.reduce((top, point) => Math.max(top, point[axis]), least)
  const first = $derived(points.reduce((low, [day]) => Math.min(low, day), points[0]?.[0] ?? 0))
  const last = $derived(most(0, first + 1))
  const right = $derived(width - (series.length > 1 ? 92 : 26))
  const x = $derived(scaleLinear([first, last], [40, right]))
  const y = $derived(scaleLinear([0, most(1, leastTop)], [height - 22, 10]).nice(4))

  const dayLabel = (day: number) => briefDayText(session.campaign, day, last - first > 300)
  /** On round numbers as the GM counts days, and no closer than their words allow. */
  const dayTicks = $derived.by(() => {
    const shift = dayNumber(session.campaign.calendar, 0)
    const ticks = scaleLinear([first + shift, last + shift], [0, 1])
      .ticks(Math.max(2, width / 110))
      .filter(Number.isInteger)
      .map((tick) => tick - shift)
    const room = LETTER_WIDTH * Math.max(...ticks.map((tick) => dayLabel(tick).length + 2))
    const stride = Math.ceil((room * ticks.length) / Math.max(1, right - 40))
    return ticks.filter((_, index) => index % stride === 0)
  })

  const lines = $derived.by(() => {
    const drawn = series.map(({ name, points }, index) => ({
      name,
      index,
      path: points
        .map(([day, value], at) => (at ? `H${x(day)}V${y(value)}` : `M${x(day)},${y(value)}`))
        .join(''),
      nameAt: y(points.at(-1)?.[1] ?? 0),
    }))
    // Names are stacked upward from the lowest line, so that none covers another.
    let floor = Infinity
    for (const line of drawn.toSorted((one, other) => other.nameAt - one.nameAt)) {
      line.nameAt = floor = Math.min(line.nameAt, floor - LABEL_HEIGHT)
    }
    let ceiling = -LABEL_HEIGHT / 2
    for (const line of drawn.toSorted((one, other) => one.nameAt - other.nameAt)) {
      line.nameAt = ceiling = Math.max(line.nameAt, ceiling + LABEL_HEIGHT)
    }
    return drawn
  })
</script>

<Plot
  {label}
  bind:width
  {height}
  across={x.range()}
  {y}
  yTicks={y
    .ticks(4)
    .filter(Number.isInteger)
    .map((tick) => [tick, `${tick}${yUnit}`])}
  xTicks={dayTicks.map((tick) => [x(tick), dayLabel(tick)])}
  {marks}
>
  {#each lines as { name, index, path, nameAt } (index)}
    <g class={{ second: index % 2 }}>
      <path d={path} stroke-dasharray={DASHES[index % DASHES.length]} />
      {#if lines.length > 1}<text class="name" x={right + 6} y={nameAt + 4}>
          {name.length > 13 ? `${name.slice(0, 12)}…` : name}
        </text>{/if}
    </g>
  {/each}
</Plot>

<style>
  g {
    color: var(--accent);
  }
  .second {
    color: var(--ink);
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .name {
    fill: currentColor;
    font-weight: 600;
  }
</style>
