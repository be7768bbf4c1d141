import type { Campaign } from '../../engine/state'
import { listed } from '../../words'
import type { Dependent, Gone } from '../../world/dependents'
import { characterOf, find } from '../../world/find'
import { listedSpell, traitsOf } from './goal'
import { projectsOf } from './project'

/** Work goes on when its spell is deleted, so the project takes a copy of all that the spell does. */
function* ofSpell(campaign: Campaign, id: string): Generator<Dependent> {
  const traits = () => traitsOf(find(campaign.spells, id, 'spell'))
  for (const project of Object.values(campaign.projects)) {
    const { characterId, goal, spellId, sourceId, approach, stage } = project
    if (stage === 'learned') continue
    const work = `${characterOf(campaign, characterId).name}’s research into ${goal.name} goes on`
    if (listedSpell(campaign, goal, spellId)?.id === id)
      yield [
        `${work}, and success puts the spell back on the list as it is now.`,
        () => {
          Object.assign(project, { spellId: id, traits: traits() })
          delete project.sourceId
        },
      ]
    else if ((sourceId ?? spellId) === id && approach.method !== 'new')
      yield [`${work}, from a copy of it.`, () => (project.traits = traits())]
  }
}

export function* researchDependents(campaign: Campaign, { from, id }: Gone): Generator<Dependent> {
  if (from === 'spells') yield* ofSpell(campaign, id)
  if (from !== 'characters') return
  const work = projectsOf(campaign, id)
  yield [
    work.length > 0 ? `Their work on ${listed(work.map(({ goal }) => goal.name))} goes too.` : '',
    () => {
      for (const project of work) delete campaign.projects[project.id]
      delete campaign.reading[id]
    },
  ]
}
