import type { Timer } from '../../engine/clock'
import type { Campaign } from '../../engine/state'
import { DAY, nextDayStart } from '../../engine/time'
import { becomes } from '../../engine/tracks'
import { fromTo } from '../../words'
import { characterOf, inPlay } from '../../world/find'
import type { Due } from '../../world/rule-set'
import type { Character } from '../../world/state'
import { isActive, projectsByStudent } from '../research/project'
import type { Project } from '../research/schema'
import { recovery, spoiledBy } from './abstinence'
import { FROM, isCompelled, needsRestraint, stageOf } from './stages'
import { tranceWindow } from './trance'

/** Counts down to when the oldest AP slip out of a trance's reach. */
export const tranceTimer: Timer = {
  subjects: (campaign) => inPlay(campaign).map(({ id }) => id),
  at: (campaign, id) => tranceWindow(campaign, characterOf(campaign, id))?.closesAt ?? null,
  due(campaign, id) {
    const character = characterOf(campaign, id)
    const trance =
      campaign.rulings.trance === 'all'
        ? { label: 'Trance', command: { type: 'trance' as const, characterId: id } }
        : { label: 'Trance…', question: { about: 'trance', id } }
    return {
      title: `${character.name}: ${tranceWindow(campaign, character)?.ap} AP in reach`,
      actions: [trance],
    }
  },
}

/** One line for all that a deep addiction asks of the GM. */
function cravingDue({ time }: Campaign, character: Character): Due[] {
  const { id, name, ap } = character
  if (!isCompelled(ap)) return []
  const actions: Due['actions'] = [{ label: 'Resist', command: { type: 'resist', characterId: id } }]
  const states = ['must roll to resist']
  if (ap >= FROM.dying) states.unshift(becomes(stageOf(ap)))
  if (needsRestraint(character)) {
    states.push('needs restraint to abstain')
    actions.push({ label: 'Restrain', command: { type: 'restrain', characterId: id, restrained: true } })
  }
  return [{ key: `craving ${id}`, at: time, title: `${name} ${states.join('; ')}`, actions }]
}

/** A mild addict who has merely not cast yet today is not abstaining. */
function isAbstaining({ day }: Campaign, { ap, cleanDays, restrained, apHistory }: Character): boolean {
  const fellToday = apHistory.at(-1)?.[0] === day && (apHistory.at(-2)?.[1] ?? 0) > ap
  return cleanDays > 0 || fellToday || restrained || isCompelled(ap)
}

function recoveryDue(campaign: Campaign, character: Character, projects: Project[]): Due[] {
  const { id, name, ap } = character
  if (ap === 0 || spoiledBy(character) || !isAbstaining(campaign, character)) return []
  // Study is booked at dawn, and will spoil the day then.
  if (projects.some(isActive) || campaign.reading[id]) return []
  const at = nextDayStart(campaign) + (recovery(character).next.value - 1) * DAY
  return [{ key: `recovery ${id}`, at, title: `${name} abstains: AP ${fromTo(ap, ap - 1)}`, actions: [] }]
}

export function addictionDue(campaign: Campaign, party: Character[]): Due[] {
  const projectsOf = projectsByStudent(campaign)
  return [
    ...party.flatMap((one) => cravingDue(campaign, one)),
    ...party.flatMap((one) => recoveryDue(campaign, one, projectsOf(one.id))),
  ]
}
