import * as v from 'valibot'
import type { Timer } from '../../engine/clock'
import { defineCommand } from '../../engine/command'
import type { Campaign } from '../../engine/state'
import { agoText, DAY, dawnOf, dayInText, dayText } from '../../engine/time'
import { Id, Name } from '../../fields'
import { counted, sentence } from '../../words'
import { whenOf } from '../../world/calendar/days'
import { find } from '../../world/find'
import type { Due } from '../../world/rule-set'
import { addDated, moveOn, recurrenceText, recurs } from './dated'
import { Length, lengthText, monthsIn, rollCount, secondsOf } from './span'
import type { Reminder } from './state'

const reminderOf = ({ reminders }: Campaign, id: string) => find(reminders, id, 'reminder')

const isRepeating = ({ every, dated }: Reminder) => (dated ? recurs(dated) : every !== null)

const nextTime = ({ time }: Campaign, { at, every }: Reminder) =>
  every === null ? at : at + every * (Math.floor(Math.max(0, time - at) / every) + 1)

export const reminderCommands = {
  addReminder: defineCommand(
    'condition',
    { text: Name, wait: Length, repeats: v.optional(v.boolean(), false) },
    (scene, { text, wait, repeats }) => {
      const { campaign } = scene
      scene.headline(`Reminder: ${text.trim()}`)
      const count = rollCount(scene, wait)
      const months = monthsIn(campaign, count, wait.unit)
      // Months differ in length, so these can only recur by the date.
      if (months && repeats)
        return addDated(scene, text.trim(), whenOf(campaign.calendar, campaign.day), { months })
      const [id, seconds] = [scene.newId(), secondsOf(campaign, count, wait.unit)]
      campaign.reminders[id] = {
        id,
        text: text.trim(),
        at: campaign.time + seconds,
        every: repeats ? seconds : null,
        ringing: false,
      }
      scene.headline(`Reminder ${repeats ? 'every' : 'in'} ${lengthText(campaign, seconds)}: ${text.trim()}`)
      if (months) scene.say(sentence(`That is ${dayInText(campaign, campaign.day + seconds / DAY)}`))
    },
  ),

  /** One that repeats is set for its next time, unless it is dropped. */
  settleReminder: defineCommand(
    'condition',
    { reminderId: Id, drop: v.optional(v.boolean(), false) },
    (scene, { reminderId, drop }) => {
      const { campaign } = scene
      const reminder = reminderOf(campaign, reminderId)
      scene.headline(`${drop ? 'Dropped' : 'Done'}: ${reminder.text}`)
      if (drop || !isRepeating(reminder)) return void delete campaign.reminders[reminderId]
      Object.assign(reminder, { ringing: false, at: nextTime(campaign, reminder) })
    },
  ),
}

const dropping = (reminderId: string) => ({
  label: 'Drop',
  command: { type: 'settleReminder' as const, reminderId, drop: true },
})

/** When it next comes. A torch waits until the GM has seen to it, but rent falls due again regardless. */
function comesAt(campaign: Campaign, reminder: Reminder): number | null {
  const { ringing, dated, every, at } = reminder
  if (dated) return ringing && !recurs(dated) ? null : dawnOf(campaign, dated.day)
  if (!ringing) return at
  return every !== null && every >= DAY ? nextTime(campaign, reminder) : null
}

export const reminderTimer: Timer = {
  subjects: ({ reminders }) => Object.keys(reminders),
  at: (campaign, id) => comesAt(campaign, reminderOf(campaign, id)),
  alarm: (campaign, id) => `The reminder “${reminderOf(campaign, id).text}” is due`,
  ring(scene, id) {
    const reminder = reminderOf(scene.campaign, id)
    if (reminder.dated && !reminder.ringing) reminder.at = scene.campaign.time
    reminder.ringing = true
    if (reminder.dated) moveOn(scene.campaign, reminder.dated, reminder.dated.day)
    scene.warn(`Reminder: ${reminder.text}`)
  },
  due(campaign, id, at) {
    const { text: title, ringing, dated } = reminderOf(campaign, id)
    if (ringing) return undefined
    const actions = [dropping(id)]
    if (dated) {
      const detail = [dayText(campaign, dated.day), recurrenceText(campaign, dated)]
        .filter(Boolean)
        .join(' · ')
      return { title, detail, when: counted(dated.day - campaign.day, 'day'), actions }
    }
    const rounds = (at - campaign.time) / campaign.rulings.roundSeconds
    return {
      title,
      when: campaign.fight && rounds <= 20 ? counted(Math.ceil(rounds), 'round') : undefined,
      actions,
    }
  },
}

export const remindersDue = (campaign: Campaign): Due[] =>
  Object.values(campaign.reminders)
    .filter(({ ringing }) => ringing)
    .map((reminder) => ({
      key: `reminder ${reminder.id}`,
      at: reminder.at,
      when: agoText(campaign, reminder.at),
      title: reminder.text,
      actions: [
        { label: 'Done', command: { type: 'settleReminder', reminderId: reminder.id } },
        ...(isRepeating(reminder) ? [dropping(reminder.id)] : []),
      ],
    }))
