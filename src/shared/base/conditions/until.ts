import type { Campaign } from '../../engine/state'
import { DAY, dawnOf, dayInText, HOUR, MINUTE, nextDayStart } from '../../engine/time'
import { Refusal } from '../../refusal'
import { folded, sentence } from '../../words'
import { realDay } from '../../world/calendar/days'
import { readDate } from '../../world/calendar/read'

const DAWN = /^(?:the )?(?:next |tomorrow )?(?:dawn|sunrise|daybreak|morning)$|^(?:the )?next day$/
const NAMED_HOURS = new Map(Object.entries({ noon: 12, midday: 12, midnight: 0 }))

/** The seconds since midnight of "noon", "14:30" or "2 pm". */
function timeOfDay(text: string): number | undefined {
  const named = NAMED_HOURS.get(text)
  if (named !== undefined) return named * HOUR
  const [, hours, minutes, half] = /^(\d\d?)(?::([0-5]\d))? ?(?:([ap])m)?$/.exec(text) ?? []
  if (!(minutes ?? half) || Number(hours) > (half ? 12 : 24)) return undefined
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours) % 24
  return hour * HOUR + Number(minutes ?? 0) * MINUTE
}

/** The seconds to the next dawn, time of day or date that these words name. Undefined if they name none. */
export function secondsUntil(campaign: Campaign, words: string): number | undefined {
  const { time, day: today } = campaign
  const text = folded(words).trim().replace(/\.$/, '')
  if (DAWN.test(text)) return Math.max(1, nextDayStart(campaign) - time)
  const hour = timeOfDay(text)
  if (hour !== undefined) return (hour - (time % DAY) + DAY) % DAY || DAY
  const date = /^\d+$/.test(text) ? undefined : readDate(campaign, text.replace(/^next /, ''))
  if (!date || date.era !== undefined) return undefined
  const day = realDay(campaign.calendar, date, today + 1)
  if (day <= today) throw new Refusal(sentence(`It is already ${dayInText(campaign, today)}`))
  return dawnOf(campaign, day) - time
}
