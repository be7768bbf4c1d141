<!-- @component One month as a wall calendar has it. Picking a day, or turning the page, names that day as today. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { lengthOf, weekPlace, type Calendar, type CalendarDate, type Year } from '@shared/engine/calendar'
  import { fullDayText, yearText } from '@shared/engine/time'
  import IconButton from '../ui/IconButton.svelte'

  interface Props {
    calendar: Calendar
    shape: Year
    /** The campaign's day, and its date. */
    today: number
    date: CalendarDate
    onpick: (day: number) => void
  }
  let { calendar, shape, today, date, onpick }: Props = $props()

  const WIDEST = 10
  const first = $derived(today - date.day + 1)
  const length = $derived(lengthOf(shape, date.month, date.year))
  const place = $derived(weekPlace(shape, { ...date, day: 1 }, calendar.weekShift))
  const weekdays = $derived(place < 0 || shape.weekdays.length > WIDEST ? [] : shape.weekdays)
</script>

<section class="card stack tight" aria-label="The month">
  <div class="row single tight">
    <IconButton icon={ChevronLeft} size={16} label="The month before" onclick={() => onpick(first - 1)} />
    <h3 class="grow">{date.month.name} {yearText(calendar, date.year)}</h3>
    <IconButton
      icon={ChevronRight}
      size={16}
      label="The month after"
      onclick={() => onpick(first + length)}
    />
  </div>
  <div class="days" style:--across={weekdays.length || WIDEST}>
    {#each weekdays as name, at (at)}<span class="small soft" title={name}>
        {[...name].slice(0, 3).join('')}
      </span>{/each}
    {#each { length }, index}
      <button
        type="button"
        class="quiet small"
        tabindex={first + index === today ? 0 : -1}
        style:grid-column-start={index === 0 && weekdays.length > 0 ? place + 1 : undefined}
        aria-label={fullDayText({ calendar }, first + index)}
        aria-pressed={first + index === today}
        onclick={() => onpick(first + index)}
      >
        {index + 1}
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    padding: 0.5rem;
    background: var(--page);
    text-align: center;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    max-height: 15rem;
    overflow: auto;
  }
  .days span {
    white-space: nowrap;
  }
  .days button {
    padding: 0;
  }
</style>
