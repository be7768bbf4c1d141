<!-- @component A track's likely course: the middle run, inside the bands that hold 50% and 90% of the runs. -->
<script lang="ts">
  import type { Course } from '@shared/trials/routine'
  import { figure } from '@shared/words'
  import { scaleLinear } from 'd3-scale'
  import Plot from '../ui/Plot.svelte'

  interface Props {
    course: Course
    label: string
    day: number
    onday(day: number): void
  }

  let { course, label, day, onday }: Props = $props()

  const [HEIGHT, LEFT] = [138, 44]
  let width = $state(400)

  const { bands, stages } = $derived(course)
  const days = $derived(bands.length - 1)
  const x = $derived(scaleLinear([0, days], [LEFT, width - 22]).clamp(true))
  const ends = $derived([
    Math.min(0, ...bands.map(([low]) => low)),
    Math.max(2, ...bands.map((band) => band[4])),
  ])
  const y = $derived(scaleLinear(ends, [HEIGHT - 20, 8]).nice(3))

  const points = (part: number) =>
    bands.map((band, at) => `${x(at).toFixed(1)},${y(band[part] ?? 0).toFixed(1)}`)
  const between = (low: number, high: number) => [...points(low), ...points(high).reverse()].join(' ')
  const pick = ({ offsetX }: PointerEvent) => onday(Math.max(1, Math.round(x.invert(offsetX))))
</script>

<Plot
  {label}
  bind:width
  height={HEIGHT}
  across={x.range()}
  {y}
  yTicks={y
    .ticks(3)
    .filter(Number.isInteger)
    .map((tick) => [tick, figure(tick)])}
  xTicks={x
    .ticks(Math.max(2, width / 110))
    .filter(Number.isInteger)
    .map((tick) => [x(tick), tick ? `Day ${tick}` : 'Now'])}
  marks={stages.map(({ at, name, alarm }) => ({ y: at, label: name, quiet: !alarm }))}
  cursor="col-resize"
  onpointermove={(event) => event.buttons && pick(event)}
  onpointerdown={pick}
>
  <polygon points={between(0, 4)} />
  <polygon points={between(1, 3)} />
  <polyline points={points(2).join(' ')} />
  <line class="day" x1={x(day)} x2={x(day)} y1="8" y2={HEIGHT - 20} />
  <circle cx={x(day)} cy={y(bands[day]?.[2] ?? 0)} r="3.5" />
</Plot>

<style>
  polygon {
    fill: var(--accent);
    opacity: 0.2;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--accent);
  }
  .day {
    stroke: var(--edge);
  }
</style>
