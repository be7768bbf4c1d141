import * as v from 'valibot'
import { TABLE } from '../../engine/audience'
import { dateOf, modulo, NUMBERED, serialOf, weekPlace, yearOf, type Calendar } from '../../engine/calendar'
import { defineCommand, type CommandOf, type InputsOf } from '../../engine/command'
import { defineFact } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import { field, type Campaign } from '../../engine/state'
import { dayInText, fullDayText } from '../../engine/time'
import { Refusal } from '../../refusal'
import { sameWord, sentence } from '../../words'
import type { Keyword } from '../phrase'
import { realDate, realDay, whenOf } from './days'
import { readDate, type TypedDate } from './read'
import { Calendar as CalendarSchema, Era, System, When } from '../../engine/calendar-schema'

/** The days have new names. No time has passed. */
export const redated = defineFact('redated')

/** The calendar in which the campaign's present day has this date. */
export function withToday(calendar: Calendar, day: number, today: When): Calendar {
  const shape = yearOf(calendar)
  if (!shape) {
    if (today.number === undefined) throw new Refusal('Give the number of the day.')
    return { ...NUMBERED, shift: today.number - day }
  }
  const date = realDate(calendar, shape, today)
  const isOwn = calendar.system.kind === 'own'
  const dated = { ...calendar, shift: serialOf(shape, date) - day, weekShift: isOwn ? calendar.weekShift : 0 }
  const { weekday } = today
  if (weekday === undefined) return dated
  const wanted = shape.weekdays.findIndex((name) => sameWord(name, weekday))
  const place = weekPlace(shape, date, 0)
  if (wanted < 0) throw new Refusal(`This calendar has no ${weekday}.`)
  if (place < 0) throw new Refusal(`${date.month.name} is outside the week.`)
  if (!isOwn && wanted !== place)
    throw new Refusal(
      `${dayInText({ calendar: dated }, day)} is a ${shape.weekdays[place]}. For other weekdays, use a calendar of your own.`,
    )
  return { ...dated, weekShift: modulo(wanted - place, shape.weekdays.length) }
}

const commands = {
  /** Whatever is left out stays as it is. */
  setCalendar: defineCommand(
    'adjustment',
    { today: When, system: v.optional(System), era: v.optional(Era) },
    (scene, { today, system, era }) => {
      const { campaign, before } = scene
      const was = before.calendar
      const changed = { ...was, system: system ?? was.system, era: (era ?? was.era).trim() }
      campaign.calendar = withToday(changed, campaign.day, today)
      const [now, then] = [campaign, before].map((one) => dayInText(one, campaign.day))
      scene.headline(`Today is ${yearOf(changed) ? fullDayText(campaign, campaign.day) : now}`)
      scene.say(
        now === then
          ? 'No time passes.'
          : `It was ${then}, but no time passes. Earlier days count back from today.`,
      )
      scene.record(redated, campaign, {})
    },
  ),
}

declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof commands> {}
}

/** The command for a date typed in `calendar`. What it leaves out is as it is today. */
export function settingToday(
  now: Pick<Campaign, 'calendar' | 'day'>,
  text: string,
): CommandOf<'setCalendar'> | undefined {
  const { era, ...typed } = readDate(now, text) ?? {}
  if (Object.keys(typed).length === 0) return undefined
  // Gregorian weekdays cannot be moved, so one alone means the next such day.
  if (now.calendar.system.kind === 'gregorian' && Object.keys(typed).join() === 'weekday')
    return { type: 'setCalendar', today: whenOf(now.calendar, realDay(now.calendar, typed, now.day)) }
  const present = dateOf(now.calendar, now.day)
  const day = typed.month || typed.year !== undefined ? undefined : present?.day
  const today = present ? { year: present.year, month: present.month.name, day, ...typed } : typed
  return { type: 'setCalendar', today, era }
}

/** A date that names a Gregorian month, whatever calendar the campaign has. */
export function gregorianDateIn(text: string): TypedDate | undefined {
  const date = readDate({ calendar: { ...NUMBERED, system: { kind: 'gregorian' } }, day: 0 }, text)
  return date?.month ? date : undefined
}

/** "today is day 214". Where days are numbered, a Gregorian date brings that calendar in. */
const today: Keyword = {
  hint: 'set the date, without passing time',
  read({ campaign, text: line }) {
    const text = line.replace(/^(?:is\b|[=:])\s*/i, '')
    const command = settingToday(campaign, text)
    if (command) return { command }
    if (yearOf(campaign.calendar))
      return { needs: sentence(`Give a date: today is ${dayInText(campaign, campaign.day)}`) }
    const { era, ...date } = gregorianDateIn(text) ?? {}
    return date.month
      ? { command: { type: 'setCalendar', system: { kind: 'gregorian' }, today: date, era } }
      : {
          needs:
            'Such as: today is day 214, or today is 3 March 1888. For months of your own, click the date.',
        }
  },
}

export const calendar: RuleSet = {
  id: 'calendar',
  name: 'The calendar',
  state: {
    campaign: { calendar: field<Calendar>(CalendarSchema, NUMBERED, { ...TABLE, retroactive: true }) },
  },
  commands,
  keywords: { today },
}
