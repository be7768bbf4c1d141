import * as v from 'valibot'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { sameWord } from '../../words'
import type { Spell, SpellDetails } from '../../world/state'
import { Traits, type Goal, type Method, type Project } from './schema'
import { disciplineBy } from './foreign'

const HIGHEST_LEVEL = 100
/** Leaves room in a name for what sets it apart. */
const LONGEST_STEM = 170

/** Research has no formulas for level 0, so such a spell is worked out as one of level 1. */
const goalOf = ({ name, level, cost, discipline, kind }: Spell): Goal => ({
  name,
  level: Math.max(1, level),
  cost,
  discipline,
  kind,
})

/** Such as "Bind (variant)", and then "Bind (variant 2)". */
function nameApart({ spells }: Campaign, { name }: Spell, method: Method): string {
  for (let count = 1; ; count++) {
    const apart = `${name.slice(0, LONGEST_STEM)} (${method}${count > 1 ? ` ${count}` : ''})`
    if (!Object.values(spells).some((spell) => sameWord(spell.name, apart))) return apart
  }
}

/** What a method makes of one of the campaign's spells, where the GM says no more. */
export function goalFrom(source: Spell, method: Method): Goal {
  const level = method === 'variant' ? Math.min(HIGHEST_LEVEL, source.level + 1) : goalOf(source).level
  return { ...goalOf(source), level }
}

/** The goal as research will yield it to someone of the discipline `own`. Settling it again changes nothing. */
export function settledGoal(
  campaign: Campaign,
  own: string,
  goal: Goal,
  method: Method,
  source: Spell | undefined,
): Goal {
  const twin = source && method !== 'existing' && sameWord(goal.name, source.name)
  return {
    ...goal,
    name: twin ? nameApart(campaign, source, method) : goal.name,
    discipline: disciplineBy(own, goal, method),
  }
}

const describes = (goal: Goal, spell: Spell) =>
  sameWord(goal.name, spell.name) &&
  goal.level === goalOf(spell).level &&
  goal.cost === spell.cost &&
  sameWord(goal.discipline, spell.discipline)

/** The campaign's spell that a goal describes. Among twins it is the one with `preferredId`. */
export function listedSpell(
  { spells }: Campaign,
  goal: Goal,
  preferredId?: string | null,
): Spell | undefined {
  const alike = Object.values(spells).filter((spell) => describes(goal, spell))
  return alike.find(({ id }) => id === preferredId) ?? alike[0]
}

/** The spell that a project started from, if the campaign still has it. */
export const sourceOf = ({ spells }: Campaign, { sourceId, spellId }: Project): Spell | undefined =>
  spells[sourceId ?? spellId ?? '']

/** What a spell hands on to whatever is made from it. */
export const traitsOf = (spell: Spell): Traits => v.parse(Traits, spell)

/** The spell that the project names, which is added to the campaign if it is not there. */
export function yieldSpell({ game, campaign }: Scene, project: Project): Spell {
  const { spells } = campaign
  const listed = listedSpell(campaign, project.goal, project.spellId)
  if (listed) return listed
  const source = project.approach.method === 'new' ? undefined : sourceOf(campaign, project)
  const id = project.spellId && !spells[project.spellId] ? project.spellId : project.id
  return (spells[id] = {
    ...game.blank<SpellDetails>('spells'),
    ...(source ?? project.traits),
    ...project.goal,
    id,
  })
}

/** Whoever is working out a spell stays on it when it is edited. A finished project takes only its name. */
export function followSpell({ campaign: { projects }, before }: Scene, edited: Spell): void {
  for (const project of Object.values(projects)) {
    if (project.stage === 'learned') {
      if (project.spellId === edited.id) project.goal.name = edited.name
    } else if (listedSpell(before, project.goal, project.spellId)?.id === edited.id) {
      project.spellId = edited.id
      Object.assign(project.goal, goalOf(edited))
    }
  }
}
