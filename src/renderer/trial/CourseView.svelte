<!-- @component One track: its band, and beside it the chance of each stage by each day. -->
<script lang="ts">
  import type { Course } from '@shared/trials/routine'
  import { chanceText, usuallyText } from '@shared/trials/trial'
  import { figure } from '@shared/words'
  import BandChart from './BandChart.svelte'

  interface Props {
    course: Course
    day: number
    certain: boolean
    onday(day: number): void
  }

  let { course, day, certain, onday }: Props = $props()

  const title = $derived([course.of, course.label].filter(Boolean).join(': '))
  const days = $derived(course.bands.length - 1)
  const [low, , middle, , high] = $derived((course.bands[day] ?? []).map(figure))
  const summary = $derived(
    low === high
      ? `${middle} on day ${day}`
      : `about ${middle} on day ${day}; ${low} to ${high} in 9 runs of 10`,
  )
</script>

<section aria-label={title}>
  <div>
    <div class="row baseline">
      <h3>{title}</h3>
      <span class="soft">{summary}</span>
    </div>
    <BandChart {course} label="{title}: {summary}" {day} {onday} />
  </div>
  {#if course.stages.length > 0}
    <table>
      <caption class="eyebrow">Reached by day {day}</caption>
      <tbody>
        {#each course.stages.toReversed() as { name, range, alarm, eases, byDay }, at (at)}
          {const chance = $derived(byDay[day] ?? 0)}
          <tr class={{ alarm: alarm && chance > 0, eases }}>
            <th scope="row">
              {eases ? `down to ${name}` : name} <span class="small soft">{range}</span>
              <span class="usually small soft">{usuallyText(byDay, certain)}</span>
            </th>
            <td class="curve">
              <svg viewBox="0 0 {days} 100" preserveAspectRatio="none" aria-hidden="true">
                <polygon points="{byDay.map((one, at) => `${at},${100 - one}`).join(' ')} {days},100 0,100" />
                <line x1={day} x2={day} y1="0" y2="100" />
              </svg>
            </td>
            <td class="chance">{chanceText(chance)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, min(21rem, 42%));
    align-items: start;
    gap: 1rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    color: var(--accent);
  }
  caption {
    padding-block: 0.25rem;
    text-align: start;
  }
  th {
    color: var(--ink);
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
  }
  th span {
    white-space: nowrap;
  }
  .usually {
    display: block;
    line-height: 1.1;
  }
  .eases {
    color: var(--ink-soft);
  }
  .curve {
    width: 30%;
    padding-block: 0.15rem;
  }
  .chance {
    width: 3.5rem;
    color: var(--ink);
    font: 560 1.0625rem var(--serif);
    text-align: end;
  }
  .alarm,
  .alarm .chance {
    color: var(--danger);
  }
  svg {
    display: block;
    width: 100%;
    height: 1.375rem;
    overflow: visible;
    background: var(--page);
  }
  polygon {
    fill: currentColor;
    opacity: 0.45;
  }
  line {
    stroke: var(--edge);
    vector-effect: non-scaling-stroke;
  }
</style>
