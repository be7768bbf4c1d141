<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass'
  import Moon from '@lucide/svelte/icons/moon'
  import { dateOf } from '@shared/engine/calendar'
  import { clockText, dayText, fullDayText } from '@shared/engine/time'
  import { openLazyDialog } from '../ui/dialogs'
  import { act, session } from '../session/session.svelte'
  import { invoke } from './actions.svelte'

  const { campaign } = $derived(session)
  const weekday = $derived(dateOf(campaign.calendar, campaign.day)?.weekday)
</script>

<div class="row" role="group" aria-label="Game clock">
  <button
    class={['quiet date', { dated: campaign.calendar.system.kind !== 'numbered' }]}
    title="{fullDayText(campaign, campaign.day)}. Set the date or the calendar"
    onclick={() => openLazyDialog(import('../calendar/CalendarDialog.svelte'), {})}
  >
    {#if weekday}<span class="weekday soft">{weekday}</span>{/if}
    <span id="clock">
      <span class="day">{dayText(campaign, campaign.day)}</span>
      <span class="soft">·</span>
      {clockText(campaign.time)}
    </span>
  </button>
  <button class="small" data-repeats title="Advance a round (., Enter)" onclick={() => invoke('round')}>
    +round
  </button>
  <button class="small" data-repeats onclick={() => act({ type: 'wait', minutes: 10 })}>+10 min</button>
  <button class="small" data-repeats onclick={() => act({ type: 'wait', minutes: 60 })}>+1 h</button>
  <button
    class="small icon"
    aria-label="Pass time…"
    title="Pass any length of time"
    onclick={() => openLazyDialog(import('./TimeDialog.svelte'), { start: 'minutes' })}
  >
    <Hourglass size={14} />
  </button>
  <button class="small" title="Sleep until the next day (n, Enter)" onclick={() => invoke('night')}>
    <Moon size={14} />Night
  </button>
  <button class="small" onclick={() => invoke('downtime')}>Downtime…</button>
</div>

<style>
  div {
    gap: 0.3rem;
  }
  button {
    font-size: 0.875rem;
  }
  .date {
    flex-direction: column;
    align-items: start;
    gap: 0;
    min-width: 8.75rem;
    padding: 0 0.3rem;
    font-size: 1.125rem;
    font-weight: 600;
    white-space: nowrap;
  }
  /* As wide as most dates, so that the buttons beside it stay under the pointer from day to day. */
  .dated {
    min-width: min(13.5rem, 16vw);
    font-size: 1rem;
  }
  .weekday {
    font-size: 0.6875rem;
    line-height: 1;
  }
  #clock {
    display: flex;
    gap: 0.25em;
  }
  .day,
  .weekday {
    max-width: 11.5rem;
    overflow-x: clip;
    text-overflow: ellipsis;
  }
  @media (width < 56rem) {
    div {
      order: 1;
      flex-basis: 100%;
      padding-inline-start: 0.75rem;
    }
  }
</style>
