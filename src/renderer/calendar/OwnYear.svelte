<!-- @component The months, week and leap rule of the GM's own calendar. -->
<script lang="ts">
  import { counted } from '@shared/words'
  import { MOST_LEAP_PERIOD, MOST_YEAR } from '@shared/engine/calendar-schema'
  import NumberField from '../ui/NumberField.svelte'
  import TextField from '../ui/TextField.svelte'
  import type { YearDraft } from './year-draft.svelte'

  let { draft }: { draft: YearDraft } = $props()

  const { months, weekdays, leap } = $derived(draft)
  const faultOf = (read: unknown) => (typeof read === 'string' ? read : '')
  const total = (part: 'days' | 'leapDays') =>
    typeof months === 'string' ? 0 : months.reduce((sum, month) => sum + month[part], 0)
  const festivals = $derived(
    typeof months === 'string' ? 0 : months.filter(({ festival }) => festival).length,
  )
  const PERIODS = { every: 'Leap year every', except: 'But not every', unless: 'Yet every' } as const
</script>

<div class="months">
  <TextField
    label="Months, in order"
    multiline
    bind:value={draft.monthsText}
    error={faultOf(months)}
    hint="{counted(months.length - festivals, 'month')}{festivals
      ? ` and ${counted(festivals, 'festival')}`
      : ''}: {counted(total('days'), 'day')}{total('leapDays')
      ? `, or ${total('days') + total('leapDays')} in a leap year`
      : ''}."
  />
  <dl class="small">
    <dt><code>Thaw 30</code></dt>
    <dd>A month</dd>
    <dt><code>Ebb 28, 29 in leap years</code></dt>
    <dd>One that grows</dd>
    <dt><code>Midwinter</code></dt>
    <dd>A day outside any month</dd>
    <dt><code>Yule 5, festival</code></dt>
    <dd>Several such days</dd>
    <dt><code>Kingsday, in leap years</code></dt>
    <dd>A leap day</dd>
    <dt><code>Midyear, outside the week</code></dt>
    <dd>A day with no weekday</dd>
  </dl>
</div>
<TextField
  label="Weekdays, in order"
  multiline
  placeholder="none"
  bind:value={draft.weekdaysText}
  error={faultOf(weekdays)}
/>
{#if total('leapDays') > 0}
  <div class="fields">
    {#each ['every', 'except', 'unless'] as const as period (period)}
      <NumberField
        label={PERIODS[period]}
        optional
        placeholder="never"
        min={1}
        max={MOST_LEAP_PERIOD}
        bind:value={() => draft.rule[period] || null, (years) => (draft.rule[period] = years ?? 0)}
      />
    {/each}
    <NumberField label="Counted from year" min={-MOST_YEAR} max={MOST_YEAR} bind:value={draft.rule.from} />
    {#if faultOf(leap)}<p class="full small warning" role="alert">{leap}</p>{/if}
  </div>
{/if}

<style>
  .months {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.75rem;
  }
  .months :global(textarea) {
    height: 16rem;
  }
  .months + :global(* textarea) {
    min-height: 2rem;
  }
  .fields {
    grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
  }
  dl {
    padding-top: 1.2rem;
  }
  dd {
    margin: 0 0.3em 0.15rem;
    color: var(--ink-soft);
  }
</style>
