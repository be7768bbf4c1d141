import * as v from 'valibot'
import { asKnown } from '../../engine/veil'
import { dayInText } from '../../engine/time'
import { stageChange } from '../../engine/tracks'
import { counted, listed, sentence } from '../../words'
import { alwaysOnItems } from '../../world/downtime/plan'
import {
  dateText,
  dawnReaching,
  type Course,
  type DowntimeRule,
  type Span,
  type Trap,
} from '../../world/downtime/rule'
import type { Tally } from '../../world/downtime/schema'
import type { Character } from '../../world/state'
import { hoursBefore } from '../research/downtime'
import { recovery } from './abstinence'
import { FROM, needsRestraint, STAGES } from './stages'
import { restrain } from './commands'
import { itemLoad } from './load'
import { apTrack } from './row'

declare module '../../world/downtime/schema' {
  interface RowChoices {
    restrained?: boolean
  }
}

const runningItems = ({ then }: Span, { character }: Course) =>
  alwaysOnItems(then, character.id)
    .filter((item) => item.active && itemLoad(then.rulings, item).value > 0)
    .map(({ name }) => name)

function climb(span: Span, course: Course, items: string[]): Trap[] {
  const { name } = course.character
  return STAGES.slice(1).flatMap(({ from }): Trap[] => {
    const dawn = dawnReaching(span, course, apTrack, from)
    if (dawn < 0) return []
    const causes = hoursBefore(course, dawn) > 0 || items.length === 0 ? [...items, 'study'] : items
    const cause = listed(causes).replace(/^study/, 'Study')
    const day = span.now.day + dawn
    const date = dateText(span, day)
    const s = causes.length > 1 ? '' : 's'
    if (from === FROM.dying)
      return [{ tone: 'danger', day, text: `${cause} will kill ${name}: ${from} AP ${date}.` }]
    if (from === FROM.hooked) return [{ tone: 'note', day, text: `${cause} get${s} ${name} hooked ${date}.` }]
    const result = from === FROM.compelled ? 'compelled' : 'past stopping without restraint'
    return [{ tone: 'warning', day, text: `${cause} take${s} ${name} to ${from} AP ${date}: ${result}.` }]
  })
}

function roadBack(span: Span, course: Course, items: string[]): Trap[] {
  const { character } = course
  const { name } = character
  const { day } = span.now
  const [ap, apNow] = [course.values.ap ?? [], span.now.characters[character.id]?.ap ?? 0]
  const traps: Trap[] = []
  const warn = (text: string) => traps.push({ tone: 'warning', day, text })
  const lastStudy = ap.findLastIndex((_, dawn) => hoursBefore(course, dawn) > 0)
  if (apNow >= FROM.dying)
    traps.push({ tone: 'danger', day, text: `${name} is already dying, at ${apNow} AP.` })
  if (apNow > 0 && lastStudy > 0)
    warn(
      sentence(
        `${name} cannot recover while studying: no day is clean before ${dayInText(span.now, day + lastStudy)}`,
      ),
    )
  if (apNow > 0 && items.length > 0) warn(`${name} cannot recover with ${listed(items)} on.`)
  if (needsRestraint(character) && items.length === 0)
    warn(`${name} cannot abstain at ${character.ap} AP unless restrained.`)
  if (character.restrained && lastStudy > 0) warn(`${name} is restrained, yet is down to study.`)
  const clean = ap.findLastIndex((points) => points > 0) + 1
  if (clean > 0 && clean < ap.length)
    traps.push({ tone: 'good', day: day + clean, text: `${name} is clean ${dateText(span, day + clean)}.` })
  return traps
}

function story(character: Character, { start, peak }: Tally): string[] {
  const { name, ap } = character
  const [from, most, known] = [start.ap ?? ap, peak.ap ?? ap, asKnown(character).ap]
  if (ap === 0 && most === 0) return ['Stays clean.']
  const height = most > Math.max(from, ap) ? `AP reached ${most} on the way.` : ''
  const stage = stageChange(apTrack, from, ap)
  const road = ap > 0 ? `Recovery would take ${counted(recovery(character).zero.value, 'clean day')}.` : ''
  return [
    [height, stage && `${name} ${stage}.`, road].filter(Boolean).join(' '),
    ...(known === ap ? [] : [`Secret: the players know of ${known} AP.`]),
  ].filter(Boolean)
}

export const addictionDowntime: DowntimeRule = {
  fields: { restrained: v.optional(v.boolean()) },
  present:
    () =>
    ({ restrained }) => ({ restrained }),
  arrange(scene, character, { restrained }) {
    if (restrained !== undefined && restrained !== character.restrained)
      scene.say(`${character.name} ${restrain(scene, character, restrained)}.`)
  },
  traps: (span) =>
    span.courses.flatMap((course) => {
      const items = runningItems(span, course)
      return [...climb(span, course, items), ...roadBack(span, course, items)]
    }),
  report: () => story,
}
