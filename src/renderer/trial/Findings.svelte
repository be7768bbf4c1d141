<!-- @component What a routine came to, read at one day of the GM's choosing. -->
<script lang="ts">
  import type { RoutineFindings } from '@shared/trials/routine'
  import { chanceText, usuallyText } from '@shared/trials/trial'
  import { figure, listed } from '@shared/words'
  import CourseView from './CourseView.svelte'

  let { findings, certain }: { findings: RoutineFindings; certain: boolean } = $props()

  const id = $props.id()
  let chosen = $state(Infinity)
  let showsLesser = $state(false)

  const { days, courses, skipped, downByDay, results, warnings } = $derived(findings)
  const day = $derived(Math.min(chosen, days))
  const moving = $derived(courses.filter(({ still }) => !still))
  const lesser = $derived(moving.filter(({ minor }) => minor))
  const unmoved = $derived(
    courses
      .filter(({ still, minor, held }) => still && held && !minor)
      .map(({ label, of, bands }) => `${label}${of ? ` (${of})` : ''} at ${figure(bands[0]?.[2] ?? 0)}`),
  )
  const down = $derived(downByDay.at(-1) ?? 0)
  const downWhen = $derived(usuallyText(downByDay, certain))
  const rolled = $derived(results.map(({ what, mean }) => `${figure(+mean.toPrecision(2))} from ${what}`))

  /** The last day stays chosen when the routine grows longer. */
  const onday = (wanted: number) => (chosen = wanted === days ? Infinity : wanted)
</script>

{#each warnings as text, index (index)}<p class="warning">{text}</p>{/each}
{#if down > 0}
  <p class="warning">
    <b>{chanceText(down)}: the character is left down{downWhen && `, ${downWhen}`}.</b> Someone who is down casts
    nothing, so the charts understate what follows.
  </p>
{/if}
{#if skipped > 0}
  <p class="warning">
    {chanceText(skipped)} of the steps were skipped: the character was down, had fainted or could not pay.
  </p>
{/if}
{#if rolled.length > 0}<p>Results in an average run: {listed(rolled)}.</p>{/if}
{#if moving.length > 0}
  <div class="row">
    <label class="eyebrow" for={id}>Day shown</label>
    <input {id} class="grow" type="range" min="1" max={days} bind:value={() => day, onday} />
    <b aria-hidden="true">{day}</b>
  </div>
{:else}
  <p>This routine moves no track.</p>
{/if}
{#each moving.filter(({ minor }) => !minor) as course (course.key)}<CourseView
    {course}
    {day}
    {certain}
    {onday}
  />{/each}
{#if unmoved.length > 0}<p class="small soft">Unmoved: {listed(unmoved)}.</p>{/if}
{#if lesser.length > 0}
  <details bind:open={showsLesser}>
    <summary>More: {listed(lesser.map(({ label }) => label))}</summary>
    {#each showsLesser ? lesser : [] as course (course.key)}<CourseView
        {course}
        {day}
        {certain}
        {onday}
      />{/each}
  </details>
{/if}

<style>
  .row b {
    min-width: 2rem;
    font: 560 1.0625rem var(--serif);
    text-align: end;
  }
</style>
