<script lang="ts">
  import type { Chart } from '@shared/views/forecast'
  import { session } from '../session/session.svelte'
  import LineChart from '../ui/LineChart.svelte'

  let { charts }: { charts: Chart[] } = $props()

  /** More than this cannot be told apart. */
  const MOST_LINES = 16

  let innerHeight = $state(0)

  /** The chart draws steps, so only the ends and the changes need a point. */
  function line({ name, values }: Chart['lines'][number]) {
    const points = values
      .map((value, dawn) => [session.campaign.day + dawn, Math.floor(value)] as const)
      .filter(([, value], dawn, all) => value !== all[dawn - 1]?.[1] || dawn === all.length - 1)
    return { name, points }
  }
</script>

<svelte:window bind:innerHeight />

<div class="tiles" style:--least="18rem" style:column-gap="1rem">
  {#each charts as { title, unit, lines, marks }, at (at)}
    {const series = $derived(lines.slice(0, MOST_LINES).map(line))}
    {const ends = $derived(series.map(({ name, points }) => `${name} ends at ${points.at(-1)?.[1]}${unit}`))}
    <figure>
      <figcaption class="eyebrow">
        {title}{lines.length === 1 ? `: ${lines[0]?.name}` : ''}{lines.length > MOST_LINES
          ? `: the first ${MOST_LINES} of ${lines.length}`
          : ''}
      </figcaption>
      <LineChart
        label="{title}: {ends.join(', ')}"
        height={innerHeight < 900 ? 185 : 250}
        {series}
        {marks}
        yUnit={unit}
        leastTop={unit === '%' ? 100 : undefined}
      />
    </figure>
  {/each}
</div>
