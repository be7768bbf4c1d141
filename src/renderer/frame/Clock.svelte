<script lang="ts">
  import { dateOf } from '@shared/engine/calendar'
  import { clockText, dayText, fullDayText } from '@shared/engine/time'
  import { openLazyDialog } from '../ui/dialogs'
  import { session } from '../session/session.svelte'
  import { doing } from '../slots/actions'
  import MenuItems from '../slots/MenuItems.svelte'
  import { actionsAt } from '../slots/rule-views'
  import Popover from '../ui/Popover.svelte'
  import { invoke } from './actions.svelte'

  const { campaign } = $derived(session)
  const weekday = $derived(dateOf(campaign.calendar, campaign.day)?.weekday)

  const MINUTES = doing('+10 min', { type: 'wait', minutes: 10 })
  const STEPS = [
    { label: '+round', run: () => invoke('round') },
    MINUTES,
    doing('+1 h', { type: 'wait', minutes: 60 }),
  ]
  const SPANS = [
    { label: 'Pass time…', run: () => openLazyDialog(import('./TimeDialog.svelte'), { start: 'minutes' }) },
    { label: 'Night', run: () => invoke('night') },
    { label: 'Downtime…', run: () => invoke('downtime') },
  ]
  const step = $derived(actionsAt('clock', campaign, null).flat()[0] ?? MINUTES)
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
  <button class="small step" data-repeats onclick={() => step.run()}>{step.label}</button>
  <Popover menu class="small drops">
    {#snippet trigger()}Time{/snippet}
    <MenuItems parts={[STEPS, SPANS]} />
  </Popover>
</div>

<style>
  div {
    gap: 0.3rem;
  }
  div > :global(.small) {
    font-size: 0.875rem;
  }
  .step {
    min-width: 4.25rem;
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
