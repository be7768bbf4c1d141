import * as v from 'valibot'
import { dateOf, yearOf, type Calendar } from '../../engine/calendar'
import { defineCommand } from '../../engine/command'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { dayInText, fullDayText, monthDayText } from '../../engine/time'
import { Name, titled, whole } from '../../fields'
import { Refusal } from '../../refusal'
import { attempt } from '../../tables/attempt'
import { counted, sentence } from '../../words'
import { dayOf, isWhole, monthNamed, realDay, whenOf } from '../../world/calendar/days'
import { monthsLater, trueMonths } from '../../world/calendar/months'
import { When } from '../../engine/calendar-schema'
import type { Dated, Reminder } from './state'

/** By the calendar, or after so many days or months. */
const Recurrence = titled(
  'Days between',
  v.union([
    v.picklist(['week', 'month', 'year']),
    whole(1, 100_000),
    v.object({ months: titled('Months between', whole(1, 100_000)) }),
  ]),
)
export type Recurrence = v.InferOutput<typeof Recurrence>

export const recurs = ({ on, everyDays, everyMonths }: Dated) =>
  (everyDays ?? everyMonths) !== undefined || !isWhole(on)

/** Its first day from day `from` on, or its only one. Undefined if the calendar has none. */
function nextDay(
  calendar: Calendar,
  { on, everyDays, everyMonths }: Dated,
  from: number,
): number | undefined {
  const day = dayOf(calendar, on, from)
  if (day !== undefined && everyMonths) {
    // Each is counted from the first, so that a short month does not move those after it.
    let next: number | undefined = day
    for (let times = 1; next !== undefined && next < from; times++)
      next = monthsLater(calendar, day, times * everyMonths)
    return next
  }
  if (day === undefined || !everyDays) return day
  return day + Math.max(0, Math.ceil((from - day) / everyDays)) * everyDays
}

/** Moves one that recurs on to its first day after `day`. */
export function moveOn({ calendar }: Campaign, dated: Dated, day: number): void {
  if (recurs(dated)) dated.day = nextDay(calendar, dated, day + 1) ?? dated.day
}

/** "every Friday"; blank if it comes once. */
export function recurrenceText({ calendar }: Campaign, dated: Dated): string {
  const { on, everyDays, everyMonths } = dated
  if (everyDays) return everyDays === 1 ? 'every day' : `every ${counted(everyDays, 'day')}`
  const shape = yearOf(calendar)
  if (!recurs(dated) || !shape) return ''
  if (everyMonths) {
    const years = everyMonths / trueMonths(shape).length
    return `every ${Number.isInteger(years) ? counted(years, 'year') : counted(everyMonths, 'month')}`.replace(
      ' 1 ',
      ' ',
    )
  }
  const month = monthNamed(shape, on.month)
  return `every ${month ? monthDayText(month, on.day ?? 1) : (on.weekday ?? 'month')}`
}

/** The part of a day's date that comes round again. */
function patternOf(campaign: Campaign, day: number, typed: When, repeats?: Recurrence): When {
  if (repeats === undefined || typeof repeats === 'number') return whenOf(campaign.calendar, day)
  const date = dateOf(campaign.calendar, day)
  if (!date)
    throw new Refusal('Numbered days have no weeks, months or years. Say after how many days it repeats.')
  if (typeof repeats === 'object') return whenOf(campaign.calendar, day)
  if (repeats === 'year') return { month: date.month.name, day: date.day }
  if (repeats === 'month' ? date.month.festival : !date.weekday)
    throw new Refusal(`${dayInText(campaign, day)} is in no ${repeats}.`)
  return repeats === 'week' ? { weekday: date.weekday } : { day: typed.day ?? date.day }
}

/** Where a count of days starts, which may be the last full moon as well as the next. */
function nearestDay({ calendar, day: today }: Campaign, on: When): number {
  const [next, last] = [realDay(calendar, on, today), realDay(calendar, on, today, -1)]
  return next - today <= today - last ? next : last
}

function firstDay(campaign: Campaign, on: When, repeats?: Recurrence): number {
  if (repeats !== undefined && typeof repeats !== 'string') return nearestDay(campaign, on)
  // "Friday", said on a Friday, is a week away.
  const isToCome = repeats !== undefined || on.day === undefined
  const day = realDay(campaign.calendar, on, campaign.day + Number(isToCome))
  if (day < campaign.day && !repeats)
    throw new Refusal(sentence(`It is already past ${dayInText(campaign, day)}`))
  const { weekday } = dateOf(campaign.calendar, day) ?? {}
  if (on.weekday && on.weekday !== weekday)
    throw new Refusal(`That is ${fullDayText(campaign, day)}, which is no ${on.weekday}.`)
  return day
}

/** It comes as its day dawns. One for today is due at once. */
export function addDated(scene: Scene, text: string, on: When, repeats?: Recurrence): void {
  const { campaign } = scene
  const [id, day] = [scene.newId(), firstDay(campaign, on, repeats)]
  const dated: Dated = { on: patternOf(campaign, day, on, repeats), day }
  if (typeof repeats === 'number') dated.everyDays = repeats
  if (typeof repeats === 'object') dated.everyMonths = repeats.months
  if (day <= campaign.day) moveOn(campaign, dated, campaign.day)
  const ringing = dated.day === campaign.day
  campaign.reminders[id] = { id, text, at: campaign.time, every: null, ringing, dated }
  scene.headline(`Reminder ${recurrenceText(campaign, dated) || `on ${dayInText(campaign, day)}`}: ${text}`)
  const wait = ringing ? 'today' : `in ${counted(dated.day - campaign.day, 'day')}`
  scene.say(repeats ? `It first comes on ${dayInText(campaign, dated.day)}, ${wait}.` : `That is ${wait}.`)
}

export const datedCommands = {
  addDatedReminder: defineCommand(
    'condition',
    { text: Name, on: When, repeats: v.optional(Recurrence) },
    (scene, { text, on, repeats }) => addDated(scene, text.trim(), on, repeats),
  ),
}

/** One whose date the calendar now lacks stays on its day, and recurs from there if it can. */
function keepDistance(scene: Scene, reminder: Reminder, was: Dated): void {
  const { campaign } = scene
  const { on, day, everyDays, everyMonths } = was
  const cycle = everyMonths
    ? 'month'
    : isWhole(on)
      ? undefined
      : on.month
        ? 'year'
        : on.day
          ? 'month'
          : 'week'
  const pattern = attempt(() =>
    patternOf(campaign, day, on, everyMonths ? { months: everyMonths } : cycle),
  ).value
  reminder.dated = { on: pattern ?? whenOf(campaign.calendar, day), day, ...(everyDays && { everyDays }) }
  if (pattern && everyMonths) reminder.dated.everyMonths = everyMonths
  if (!cycle) return
  const comes = `“${reminder.text}” now comes`
  if (pattern) return scene.say(`${comes} ${recurrenceText(campaign, reminder.dated)}.`)
  reminder.ringing = false
  scene.warn(`${comes} only once, on ${dayInText(campaign, day)}: this calendar has no ${cycle} for it.`)
}

/** A reminder that was set for a date keeps that date when today's is changed. */
export function keepDates(scene: Scene): void {
  const { campaign, before } = scene
  const { day: today } = campaign
  const isSameDate = dayOf(campaign.calendar, whenOf(before.calendar, before.day), 0) === today
  let moved = 0
  for (const reminder of Object.values(campaign.reminders)) {
    const { dated } = reminder
    if (!dated) continue
    const day = nextDay(campaign.calendar, dated, today + Number(isSameDate))
    if (day === undefined) {
      moved += 1
      keepDistance(scene, reminder, dated)
      continue
    }
    if (day <= today && !reminder.ringing) {
      reminder.at = campaign.time
      scene.warn(`Reminder: ${reminder.text}`)
    }
    reminder.ringing = day <= today || (reminder.ringing && recurs(dated))
    dated.day = day
    if (day <= today) moveOn(campaign, dated, today)
  }
  if (moved > 0)
    scene.say(`${counted(moved, 'reminder stays', 'reminders stay')} as many days away as before.`)
}
