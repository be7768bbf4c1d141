import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { HOUR, lastDayStart } from '../../engine/time'
import { counted } from '../../words'
import { actorOf, characterOf, find } from '../../world/find'
import type { Character } from '../../world/state'
import { hasPool } from '../residue/row'
import { FULL_TIME } from './duration'
import { castingCost } from './price'
import { hoursNeeded, isActive, projectsOf } from './project'
import { projectInquiry } from './chance'
import type { Project } from './schema'

/** Finds a project and its student, and files the entry under both. Its records can be kept up in retirement. */
export function openProject(scene: Scene, projectId: string, studentOf = actorOf) {
  const project = find(scene.campaign.projects, projectId, 'project')
  const student = studentOf(scene.campaign, project.characterId)
  scene.concerns(student.id, projectId, project.spellId)
  return { project, student, spell: project.goal.name }
}

/** Hours of study, and any cast of the spell that went with them: its level, and the P.P.E. that it would cost. */
export const studied = defineFact<{ hours: number; level: number; ppe: number }>('studied')

/** Records study. `cast` is a project whose spell was cast once, as on its last day or in a test. */
export function recordStudy(scene: Scene, student: Character, hours: number, cast?: Project): void {
  const paid =
    cast && hasPool(student)
      ? castingCost(cast.goal.cost, projectInquiry(scene.campaign, cast).stranger).value
      : 0
  student.hoursStudied += hours
  if (hours > 0 || cast) scene.record(studied, student, { hours, level: cast?.goal.level ?? 0, ppe: paid })
}

/** Counts hours toward a project, up to the `needed` that end its study. */
export function putIn(campaign: Campaign, project: Project, hours: number, needed: number): void {
  const counted = Math.max(0, Math.min(hours, needed - project.hours))
  project.hours += counted
  if (project.approach.libraryRate > 0) project.hoursInLibrary += counted
  if (project.hours < needed) return
  project.stage = 'studied'
  project.stageOn = campaign.day
}

/** A project's hours are booked at dawn. Before sleep or a pause, this books those of today so far. */
export function bookStudySoFar(scene: Scene, project: Project | undefined): void {
  const { campaign } = scene
  if (project?.stage !== 'studying' || project.paused) return
  const student = characterOf(campaign, project.characterId)
  const needed = hoursNeeded(campaign, project)
  const elapsed = Math.floor((campaign.time - Math.max(project.activeSince, lastDayStart(campaign))) / HOUR)
  const hours = Math.min(
    Math.min(project.hoursPerDay, elapsed) - student.studiedToday,
    needed - project.hours,
  )
  if (hours <= 0) return
  scene.say(`${student.name} has put ${counted(hours, 'hour')} into ${project.goal.name} today.`)
  putIn(campaign, project, hours, needed)
  student.studiedToday += hours
  recordStudy(scene, student, hours, project.hours < needed ? undefined : project)
}

export function pause(scene: Scene, project: Project): void {
  bookStudySoFar(scene, project)
  project.paused = project.stage === 'studying'
}

/** Pauses the character's work, on all but the project to `keep`. */
export function setAside(scene: Scene, characterId: string, keep?: string): void {
  for (const project of projectsOf(scene.campaign, characterId)) {
    if (project.id === keep || !isActive(project)) continue
    pause(scene, project)
    if (project.paused) scene.say(`Work on ${project.goal.name} is paused.`)
  }
}

/** Makes it the project that the character's hours go to. */
export function takeUp(scene: Scene, project: Project): void {
  setAside(scene, project.characterId, project.id)
  if (project.paused) project.activeSince = scene.campaign.time
  project.paused = false
}

export function setPace(scene: Scene, project: Project, hoursPerDay: number): void {
  if (hoursPerDay === project.hoursPerDay) return
  project.hoursPerDay = hoursPerDay
  if (hoursPerDay > FULL_TIME)
    scene.overrule(
      `${counted(hoursPerDay, 'hour')} a day on ${project.goal.name}, where full-time is ${FULL_TIME}.`,
    )
}
