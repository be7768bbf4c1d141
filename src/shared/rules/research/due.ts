import type { Campaign } from '../../engine/state'
import { dawnOf, DAY } from '../../engine/time'
import { percent } from '../../words'
import type { Due } from '../../world/rule-set'
import type { Character } from '../../world/state'
import { isRollDue, projectsByStudent, rollDay } from './project'
import { chanceAtRoll } from './chance'

export function researchDue(campaign: Campaign, party: Character[]): Due[] {
  const projectsOf = projectsByStudent(campaign)
  return party.flatMap(({ id, name }) =>
    projectsOf(id).flatMap((project): Due[] => {
      const day = rollDay(campaign, project)
      if (day === null) return []
      const roll = { label: 'Roll', command: { type: 'researchRoll' as const, projectId: project.id } }
      return [
        {
          key: `research ${project.id}`,
          // Until its eve it counts down in calendar days, as the party board does.
          at: day - campaign.day > 1 ? campaign.time + (day - campaign.day) * DAY : dawnOf(campaign, day),
          title: `${name} rolls for ${project.goal.name}, at ${percent(chanceAtRoll(campaign, project).value)}`,
          actions: isRollDue(campaign, project) ? [roll] : [],
        },
      ]
    }),
  )
}
