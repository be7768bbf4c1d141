import type { Campaign } from '../../engine/state'
import { dayInText, HOUR, nextDayStart } from '../../engine/time'
import { counted, grouped } from '../../words'
import { characterOf, isInPlay } from '../../world/find'
import type { Character } from '../../world/state'
import { firstRollAfter, retryHours, studyHours, subjectOf } from './duration'
import type { Project } from './schema'

export const projectsOf = ({ projects }: Campaign, characterId: string) =>
  Object.values(projects).filter((project) => project.characterId === characterId)

/** `projectsOf` for a whole party, in one pass over the projects. */
export function projectsByStudent({ projects }: Campaign): (characterId: string) => Project[] {
  const grouped = new Map<string, Project[]>()
  for (const project of Object.values(projects)) {
    const own = grouped.get(project.characterId)
    if (own) own.push(project)
    else grouped.set(project.characterId, [project])
  }
  return (characterId) => grouped.get(characterId) ?? []
}

export const isUnderWay = ({ stage }: Project) => stage === 'studying' || stage === 'studied'

export const isActive = ({ stage, paused }: Project) => stage === 'studying' && !paused

/** A character works on one project at a time. */
export const activeProject = (campaign: Campaign, characterId: string) =>
  projectsOf(campaign, characterId).find(isActive)

/** The hours of study at which the next roll is earned. */
export function hoursNeeded(campaign: Campaign, project: Project): number {
  const { characterId, goal, approach, hoursAtFailure } = project
  return hoursAtFailure === null
    ? studyHours(campaign.rulings, subjectOf(campaign, characterOf(campaign, characterId), goal, approach))
    : hoursAtFailure + retryHours(campaign.rulings)
}

export const hoursLeft = (campaign: Campaign, project: Project) =>
  project.stage === 'studying' ? Math.max(0, hoursNeeded(campaign, project) - project.hours) : 0

const NIGHT_HOURS = 8

/** The hours that today's routine has yet to add, on top of any that were entered by hand. */
export function hoursLeftToday(
  campaign: Campaign,
  student: Character,
  hoursPerDay: number,
  since: number,
): number {
  // Work begun late in the day does not go on through the night.
  const available = Math.floor((nextDayStart(campaign) - since) / HOUR) - NIGHT_HOURS
  return Math.max(0, Math.min(hoursPerDay - student.studiedToday, available))
}

/** The day of the roll for study whose last day is `lastDay`. */
function rollDayAfter({ rulings }: Campaign, project: Project, lastDay: number): number {
  if (project.hoursAtFailure !== null) return lastDay + 1
  return project.startedOn + firstRollAfter(rulings, lastDay + 1 - project.startedOn)
}

/** The day on which the next roll falls due, or null if none is coming. */
export function rollDay(campaign: Campaign, project: Project): number | null {
  if (project.stage === 'studied') {
    const waits = campaign.rulings.firstRoll === 'monthEnd' && project.hoursAtFailure === null
    // Study finished by hand need not wait for the morning.
    return waits ? rollDayAfter(campaign, project, project.stageOn) : project.stageOn
  }
  const student = characterOf(campaign, project.characterId)
  if (!isActive(project) || !isInPlay(student)) return null
  const today = hoursLeftToday(campaign, student, project.hoursPerDay, project.activeSince)
  const moreDays = Math.ceil(Math.max(0, hoursLeft(campaign, project) - today) / project.hoursPerDay)
  return rollDayAfter(campaign, project, campaign.day + moreDays)
}

export function isRollDue(campaign: Campaign, project: Project): boolean {
  return project.stage === 'studied' && Number(rollDay(campaign, project)) <= campaign.day
}

/** A lock is never lifted: it stops holding once the character has grown past it. */
export function isLocked({ level, xp }: Character, { stage, opensAt }: Project): boolean {
  return stage === 'failed' && level < opensAt.level && xp < opensAt.xp
}

export const lockText = ({ opensAt }: Project) => `until level ${opensAt.level} or ${grouped(opensAt.xp)} XP`

/** Where a project stands, in a few words that start in lower case. */
export function projectStatus(campaign: Campaign, project: Project): string {
  const student = characterOf(campaign, project.characterId)
  if (project.stage === 'learned') return `learned on ${dayInText(campaign, project.stageOn)}`
  if (project.stage === 'failed')
    return isLocked(student, project) ? `locked ${lockText(project)}` : 'open to another attempt'
  if (isRollDue(campaign, project)) return 'research roll due'
  const day = rollDay(campaign, project)
  if (day === null) return student.retired ? 'set aside in retirement' : 'paused'
  return `${project.stage === 'studied' ? 'study done' : 'studying'}, roll in ${counted(day - campaign.day, 'day')}`
}

/** It reads only what the players know of a project, so it has no chance and no roll. */
export const progressText = ({ goal, stage, hours }: Project) =>
  `${goal.name} (level ${goal.level}): ${stage === 'studied' ? 'study done' : `${counted(hours, 'hour')} studied`}`

export function spentOn({ expenses }: Project) {
  const total = (key: 'money' | 'ppe') => expenses.reduce((sum, expense) => sum + expense[key], 0)
  return { money: total('money'), ppe: total('ppe') }
}
