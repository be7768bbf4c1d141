<!-- @component Sets today's date, and the calendar that it is in. -->
<script lang="ts">
  import {
    dateOf,
    GREGORIAN,
    NUMBERED,
    yearOf,
    yearStart,
    type Calendar,
    type System,
    type Year,
  } from '@shared/engine/calendar'
  import { dayInText } from '@shared/engine/time'
  import { Refusal } from '@shared/refusal'
  import { sentence } from '@shared/words'
  import { gregorianDateIn, settingToday, withToday } from '@shared/world/calendar'
  import { dayOf, whenOf } from '@shared/world/calendar/days'
  import { orReason } from '../notices/notices.svelte'
  import { session } from '../session/session.svelte'
  import Consequences from '../ui/Consequences.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { labelled } from '../ui/options'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'
  import MonthPage from './MonthPage.svelte'
  import OwnYear from './OwnYear.svelte'
  import { YearDraft } from './year-draft.svelte'

  const KINDS = { numbered: 'Numbered days', gregorian: 'Gregorian', own: 'My own months' }
  const { calendar: was, day } = session.campaign
  const own = new YearDraft(yearOf(was) ?? GREGORIAN)

  let kind = $state(was.system.kind)
  let era = $state(was.era)
  /** Null until the GM types or picks a date. */
  let typed = $state<string | null>(null)
  let weekShift = $state(was.weekShift)

  const system = $derived.by((): System | string => {
    if (kind !== 'own') return { kind }
    const { year } = own
    return typeof year === 'string' ? year : { kind, ...year }
  })

  /** As far into the same year as today is, for a calendar that lacks today's month. */
  function nearestSerial(shape: Year): number {
    const [old, today] = [yearOf(was), dateOf(was, day)]
    if (!old || !today) return 0
    const passed = day + was.shift - yearStart(old, today.year)
    return Math.min(yearStart(shape, today.year) + passed, yearStart(shape, today.year + 1) - 1)
  }

  /** The chosen calendar, on today's date or as near as it has. */
  const offered = $derived.by((): Calendar | null => {
    if (typeof system === 'string') return null
    const unset = { ...NUMBERED, system, era: era.trim(), weekShift: kind === 'own' ? weekShift : 0 }
    const shape = yearOf(unset)
    const serial = dayOf(unset, whenOf(was, day), 0) ?? (shape ? nearestSerial(shape) : day)
    return { ...unset, shift: serial - day }
  })
  /** The era has its own field. */
  const wording = (calendar: Calendar, wanted: number) =>
    dayInText(
      {
        calendar:
          kind === 'own' || (dateOf(calendar, wanted)?.year ?? 1) > 0 ? { ...calendar, era: '' } : calendar,
      },
      wanted,
    )
  const text = $derived(typed ?? (offered ? wording(offered, day) : ''))

  const outcome = $derived(
    orReason(() => {
      if (!offered) throw new Refusal(`${system}`)
      const set = settingToday({ calendar: offered, day }, text)
      if (!set) throw new Refusal(sentence(`Give a date such as ${wording(offered, day)}`))
      const calendar = withToday({ ...offered, era: set.era ?? offered.era }, day, set.today)
      const today = { ...set.today, weekday: dateOf(calendar, day)?.weekday }
      return { calendar, command: { ...set, today, system: offered.system, era: set.era ?? offered.era } }
    }),
  )
  const shown = $derived(typeof outcome === 'string' ? offered : outcome.calendar)
  const shape = $derived(shown && yearOf(shown))
  const date = $derived(shown && dateOf(shown, day))

  /** Keeps the era and the week that are shown, which may have come from what was typed. */
  function pick(wanted: number, weekMovedBy = 0) {
    if (!shown) return
    ;[typed, era, weekShift] = [wording(shown, wanted), shown.era, shown.weekShift + weekMovedBy]
  }

  /** A date typed in place of a day's number brings its calendar in. */
  function type(value: string) {
    typed = value
    const read = kind === 'numbered' && orReason(() => gregorianDateIn(value) ?? {})
    if (typeof read === 'object' && 'month' in read) kind = 'gregorian'
  }

  /** What was typed stays, unless it belongs to the calendar that was left. */
  function changeKind() {
    if (kind === 'numbered' || /^(day)?[\s\d]*$/i.test(typed ?? '')) typed = null
  }

  const selectDate = (element: HTMLElement) => element.querySelector('input')?.select()

  function submit() {
    if (typeof outcome === 'string') throw new Refusal(outcome)
    return session.perform(outcome.command)
  }
</script>

<Dialog title="The date" size={kind === 'own' ? 'large' : 'small'} submit="Set the date" onsubmit={submit}>
  <div class={{ own: kind === 'own' }}>
    <div class="today stack" {@attach selectDate}>
      <TextField
        label="Today is"
        required
        bind:value={() => text, type}
        error={offered && typeof outcome === 'string' ? outcome : ''}
      />
      <div class="tiles" style:--least="8rem">
        <SelectField label="Calendar" bind:value={kind} options={labelled(KINDS)} oncommit={changeKind} />
        {#if kind !== 'numbered'}<TextField label="Era" placeholder="such as P.A." bind:value={era} />{/if}
        {#if kind === 'own' && shape && date?.weekday}
          {const place = $derived(shape.weekdays.indexOf(date.weekday))}
          <SelectField
            label="Today’s weekday"
            bind:value={() => place, (chosen) => pick(day, chosen - place)}
            options={[...shape.weekdays.entries()]}
          />
        {/if}
      </div>
      {#if shown && shape && date}<MonthPage calendar={shown} {shape} today={day} {date} onpick={pick} />{/if}
    </div>
    {#if kind === 'own'}<div class="stack"><OwnYear draft={own} /></div>{/if}
  </div>
  {#snippet summary()}
    {#if typeof outcome !== 'string'}<Consequences command={outcome.command} />{:else}<p>&nbsp;</p>{/if}
  {/snippet}
</Dialog>

<style>
  .own {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 1.25rem;
  }
  .own > * {
    flex: 9 1 28rem;
  }
  .own > .today {
    flex: 1 1 20rem;
  }
</style>
