import type { LeapRule as Rule, Year } from '@shared/engine/calendar'
import { Refusal } from '@shared/refusal'
import { monthsText, readMonths, readWeekdays } from '@shared/world/calendar/months-text'
import { LeapRule, Months, Weekdays } from '@shared/engine/calendar-schema'
import * as v from 'valibot'
import { orReason } from '../notices/notices.svelte'

const checked = <Value extends object>(schema: v.GenericSchema<Value>, read: () => Value) =>
  orReason(() => {
    const result = v.safeParse(schema, read(), { abortEarly: true })
    if (!result.success) throw new Refusal(result.issues[0].message)
    return result.output
  })

/** The GM's own year as it is being typed. Each part that is read is its value, or else what is wrong with it. */
export class YearDraft {
  monthsText: string
  weekdaysText: string
  rule: Rule

  readonly months = $derived.by(() => checked(Months, () => readMonths(this.monthsText)))
  readonly weekdays = $derived.by(() => checked(Weekdays, () => readWeekdays(this.weekdaysText)))
  readonly leap = $derived.by(() => checked(LeapRule, () => this.rule))

  constructor({ months, weekdays, leap }: Year) {
    this.monthsText = $state(monthsText(months))
    this.weekdaysText = $state(weekdays.join(', '))
    this.rule = $state({ ...leap })
  }

  get year(): Year | string {
    const { months, weekdays, leap } = this
    if (typeof months === 'string') return months
    if (typeof weekdays === 'string') return weekdays
    // Its fields are hidden then, so they must not stand in the way.
    if (months.every(({ leapDays }) => leapDays === 0))
      return { months, weekdays, leap: { every: 0, except: 0, unless: 0, from: 0 } }
    if (typeof leap === 'string') return leap
    return leap.every ? { months, weekdays, leap } : 'Say how often a leap year comes.'
  }
}
