<script lang="ts">
  import { yearOf } from '@shared/engine/calendar'
  import type { Command } from '@shared/engine/command'
  import { dayInText } from '@shared/engine/time'
  import { dateIn } from '@shared/world/calendar/read'
  import { orReason } from '../../notices/notices.svelte'
  import { session } from '../../session/session.svelte'
  import CheckField from '../../ui/CheckField.svelte'
  import LineDialog from '../../ui/LineDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { labelled } from '../../ui/options'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { LENGTH_HINT, lengthIn } from './typed'

  const { campaign } = session
  const shape = yearOf(campaign.calendar)
  const CYCLES = {
    never: 'Never',
    week: 'Every week',
    month: 'Every month',
    year: 'Every year',
    days: 'Every so many days',
  }
  const cycles = labelled(CYCLES).filter(
    ([cycle]) => cycle === 'never' || cycle === 'days' || (cycle === 'week' ? shape?.weekdays.length : shape),
  )

  let comes = $state<'after' | 'on'>('after')
  let length = $state('1r')
  let repeats = $state(false)
  let date = $state(dayInText(campaign, campaign.day + 1))
  let cycle = $state<keyof typeof CYCLES>('never')
  let days = $state(7)
  const wait = $derived(orReason(() => lengthIn(length)))
  const on = $derived(orReason(() => dateIn(campaign, date)))

  // What cannot be read is refused beside its own field, which also hides the preview.
  const make = (text: string): Command =>
    comes === 'after'
      ? {
          type: 'addReminder',
          text,
          wait: typeof wait === 'string' ? { count: 0, unit: 'rounds' } : wait,
          repeats,
        }
      : {
          type: 'addDatedReminder',
          text,
          on: typeof on === 'string' ? {} : on,
          repeats: cycle === 'never' ? undefined : cycle === 'days' ? days : cycle,
        }
</script>

<LineDialog
  title="Add a reminder"
  submit="Add"
  label="Remind me of"
  placeholder="such as reinforcements"
  {make}
>
  <div class="fields">
    <SelectField
      label="It comes"
      bind:value={comes}
      options={labelled({ after: 'After a while', on: 'On a date' })}
    />
    {#if comes === 'after'}
      <TextField
        class="wide"
        label="After"
        bind:value={length}
        hint={LENGTH_HINT}
        error={typeof wait === 'string' ? wait : ''}
      />
      <CheckField class="full" label="Repeats" hint="each time that long has passed" bind:checked={repeats} />
    {:else}
      <TextField
        class="wide"
        label="On"
        bind:value={date}
        hint="It comes as that day dawns."
        error={typeof on === 'string' ? on : ''}
      />
      <SelectField class="wide" label="Repeats" bind:value={cycle} options={cycles} />
      {#if cycle === 'days'}<NumberField label="Days between" bind:value={days} min={1} max={100_000} />{/if}
    {/if}
  </div>
</LineDialog>
