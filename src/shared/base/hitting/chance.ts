import type { Game } from '../../engine/game'
import type { Campaign, Rulings } from '../../engine/state'
import type { Prospect } from '../../engine/working'
import { percent, signed } from '../../words'
import type { Character } from '../../world/state'
import { NATURALS, neededOn, waysThat, waysTo, type D20 } from '../d20/test'
import { contestOf, dodgeTakesAction, type Attacking, type Contest } from './contest'
import { reaches, toDefend } from './verdict'

/** The exact percentage. Each of the two d20s has 400 ways to fall. */
export function chanceToHit(rulings: Rulings, contest: Contest): number {
  const { d20, guard } = contest
  const ways = NATURALS.reduce((total, natural) => {
    if (!reaches(rulings, contest, natural)) return total
    const needs = toDefend(rulings, contest, natural)
    const through = guard && needs !== undefined ? waysThat(guard.d20, (theirs) => theirs < needs) : 400
    return total + waysTo(d20, natural) * through
  }, 0)
  return ways / 1600
}

const withEdge = ({ edge }: D20) => (edge ? `, with ${edge}` : '')

/** `called` is what the preview calls the target. */
export function hitProspects(
  game: Game,
  campaign: Campaign,
  attacking: Attacking,
  target: Character,
  called = target.name,
): Prospect[] {
  const contest = contestOf(game, campaign, attacking, target)
  const { d20, needs, guard, unguarded } = contest
  if (!needs)
    return [
      { text: `${signed(d20.bonus.value)} to hit${withEdge(d20)}`, working: d20.bonus },
      { text: 'you say in Due whether it hits' },
    ]
  const chance = percent(chanceToHit(campaign.rulings, contest))
  const prospects: Prospect[] = [
    { text: `${chance} to hit ${called}${withEdge(d20)}`, working: neededOn(d20, needs) },
  ]
  if (unguarded) prospects.push({ text: unguarded.replace(target.name, () => called) })
  if (guard) {
    const cost = guard.by === 'dodge' && dodgeTakesAction(campaign) ? ', for an action' : ''
    const text = `${guard.by} ${signed(guard.d20.bonus.value)}${withEdge(guard.d20)}${cost}`
    prospects.push({ text, working: guard.d20.bonus })
  }
  return prospects
}
