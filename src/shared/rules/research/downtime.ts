import * as v from 'valibot'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { Id } from '../../fields'
import { Refusal } from '../../refusal'
import { counted } from '../../words'
import {
  dateText,
  type Course,
  type DowntimeRule,
  type Progress,
  type Span,
  type Trap,
} from '../../world/downtime/rule'
import type { PlanRow, RowChoices, Tally } from '../../world/downtime/schema'
import { characterOf, find, inPlay } from '../../world/find'
import type { Character } from '../../world/state'
import { FULL_TIME } from './duration'
import {
  hoursNeeded,
  isActive,
  isRollDue,
  isUnderWay,
  projectsByStudent,
  projectStatus,
  rollDay,
} from './project'
import { chanceAtRoll } from './chance'
import { Hours, type Project } from './schema'
import { hoursTrack } from './row'
import { setAside, setPace, takeUp } from './study'

declare module '../../world/downtime/schema' {
  interface RowChoices {
    /** `study` is study toward no project. */
    activity?: 'rest' | 'study' | 'project'
    projectId?: string
    hours?: number
  }
}

/** The hours studied in the day that this dawn ends. */
export const hoursBefore = ({ values }: Course, dawn: number) =>
  Number(values[hoursTrack.id]?.[dawn]) - Number(values[hoursTrack.id]?.[dawn - 1]) || 0

function present(campaign: Campaign): (character: Character) => RowChoices {
  const projectsOf = projectsByStudent(campaign)
  return ({ id }) => {
    const [project, reading] = [projectsOf(id).find(isActive), campaign.reading[id]]
    if (project) return { activity: 'project', projectId: project.id, hours: project.hoursPerDay }
    return { activity: reading ? 'study' : 'rest', hours: reading?.hours ?? FULL_TIME }
  }
}

function possible({ projects }: Campaign, { activity, projectId, hours, ...row }: PlanRow): PlanRow {
  if (activity === 'project' && projects[projectId ?? '']?.stage !== 'studying') return row
  return {
    ...row,
    ...(activity && { activity }),
    ...(activity === 'project' && { projectId }),
    ...(hours && { hours }),
  }
}

function arrangeWork(scene: Scene, { id, name }: Character, row: PlanRow): void {
  const { campaign } = scene
  const { reading } = campaign
  if (!row.activity) return
  if (row.activity === 'study')
    reading[id] = { hours: row.hours ?? FULL_TIME, since: reading[id]?.since ?? campaign.time }
  else delete reading[id]
  if (row.activity !== 'project') return setAside(scene, id)
  const project = find(campaign.projects, row.projectId ?? '', 'project')
  if (project.characterId !== id) throw new Refusal(`${project.goal.name} is not ${name}’s project.`)
  if (project.stage !== 'studying') throw new Refusal(`${project.goal.name} has no study left to do.`)
  takeUp(scene, project)
  setPace(scene, project, row.hours ?? project.hoursPerDay)
}

const rollOf = (campaign: Campaign, { characterId, goal }: Project) =>
  `${characterOf(campaign, characterId).name}’s roll for ${goal.name}`

const projectsInPlay = (campaign: Campaign) =>
  inPlay(campaign)
    .map(({ id }) => id)
    .flatMap(projectsByStudent(campaign))

function watch(campaign: Campaign): () => string[] {
  const coming = new Set(
    projectsInPlay(campaign).filter((project) => isUnderWay(project) && !isRollDue(campaign, project)),
  )
  return () => {
    const texts = []
    for (const project of coming)
      if (isRollDue(campaign, project) && coming.delete(project))
        texts.push(`${rollOf(campaign, project)} is due`)
    return texts
  }
}

function progress(campaign: Campaign): Progress {
  const lines = projectsInPlay(campaign)
    .filter(isActive)
    .map((project) => {
      const from = project.hoursAtFailure ?? 0
      const span = hoursNeeded(campaign, project) - from
      const read = () => Math.max(0, Math.min(100, (100 * (project.hours - from)) / span))
      return { name: characterOf(campaign, project.characterId).name, read }
    })
  return { title: 'Study for the next roll', unit: '%', lines }
}

function traps(span: Span): Trap[] {
  const { now, then, courses } = span
  const found: Trap[] = []
  const add = (tone: Trap['tone'], text: string, day = now.day) => found.push({ tone, day, text })
  for (const course of courses) {
    if (course.values[hoursTrack.id]?.some((_, dawn) => hoursBefore(course, dawn) > FULL_TIME))
      add(
        'warning',
        `${course.character.name} studies more than the ${FULL_TIME} hours a day that are full-time.`,
      )
  }
  for (const project of projectsInPlay(now))
    if (isRollDue(now, project))
      add('warning', `${rollOf(now, project)} is already due, and that work waits for it.`)
  for (const project of projectsInPlay(then)) {
    const day = rollDay(then, project)
    if (day === null) continue
    if (chanceAtRoll(then, project).value === 0)
      add('warning', `${rollOf(then, project)} has no chance at all.`)
    if (isActive(project) || day > then.day)
      add('note', `${rollOf(then, project)} comes after the plan ends, ${dateText(span, day)}.`, day)
  }
  return found
}

function projectLine(campaign: Campaign, project: Project, fromDay: number): string {
  const failures = project.rolls.filter(({ day, success }) => day >= fromDay && !success).length
  const parts = [projectStatus(campaign, project)]
  if (project.stage === 'studying') parts.push(`${project.hours} of ${hoursNeeded(campaign, project)} hours`)
  if (failures > 0) parts.push(counted(failures, 'failed roll'))
  return `${project.goal.name}: ${parts.join('; ')}.`
}

function report(campaign: Campaign, fromDay: number) {
  const projectsOf = projectsByStudent(campaign)
  return ({ id, hoursStudied }: Character, { start }: Tally) => {
    const hours = hoursStudied - (start[hoursTrack.id] ?? hoursStudied)
    const touched = projectsOf(id).filter(
      (project) => project.stageOn >= fromDay || project.stage === 'studied' || isActive(project),
    )
    return [
      hours > 0 ? `Studied for ${counted(hours, 'hour')}.` : 'Did not study.',
      ...touched.map((project) => projectLine(campaign, project, fromDay)),
    ]
  }
}

export const researchDowntime: DowntimeRule = {
  fields: {
    activity: v.optional(v.picklist(['rest', 'study', 'project'])),
    projectId: v.optional(Id),
    hours: v.optional(Hours),
  },
  present,
  possible,
  arrange: arrangeWork,
  watch,
  progress,
  traps,
  report,
  brings: ['researchRoll'],
}
