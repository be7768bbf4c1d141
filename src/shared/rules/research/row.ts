import type { RuleSet } from '../../engine/rule-set'
import type { Campaign } from '../../engine/state'
import type { Track } from '../../engine/tracks'
import { characterOf } from '../../world/find'
import type { Character } from '../../world/state'
import { subjectOf } from './duration'
import { projectsOf, isActive, isRollDue, projectStatus } from './project'
import type { Project } from './schema'

export const hoursTrack: Track<Character> = {
  id: 'hours',
  label: 'Hours studied',
  on: ['characters'],
  minor: true,
  read: (_, { hoursStudied }) => hoursStudied,
}

/** How long another discipline's magic takes depends on the student's spells, which the first paint goes without. */
function lacksSpellsFor(
  campaign: Campaign,
  { characterId, goal, approach, hoursAtFailure }: Project,
): boolean {
  const student = characterOf(campaign, characterId)
  const isForeign = subjectOf(campaign, student, goal, approach).stranger !== null
  return isForeign && hoursAtFailure === null && Object.keys(student.book).some((id) => !campaign.spells[id])
}

/** A character's research for the party board, such as "studying, roll in 9 days". Empty if none is under way. */
export function researchStatus(campaign: Campaign, characterId: string): string {
  const projects = projectsOf(campaign, characterId)
  const project =
    projects.find((one) => isRollDue(campaign, one)) ??
    projects.find(isActive) ??
    projects.find(({ stage }) => stage === 'studied')
  if (!project) return ''
  return isActive(project) && lacksSpellsFor(campaign, project)
    ? 'studying'
    : projectStatus(campaign, project)
}

export const researchRow: RuleSet = {
  id: 'research',
  name: 'Research',
  tracks: [hoursTrack],
  chips: (campaign, { id }) => [researchStatus(campaign, id)].flatMap((text) => (text ? { text } : [])),
}
