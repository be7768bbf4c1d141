import { isSecret, knownName } from '../../engine/audience'
import type { Scene } from '../../engine/scene'
import { figure } from '../../words'
import type { Character } from '../../world/state'
import { rollD20, type Rolled } from '../d20/test'
import { exerted } from '../fight/actions'
import { contestOf, dodgeTakesAction, type Attacking, type Contest } from './contest'
import { attacked, type Swing } from './facts'
import { isCritical, reaches, toDefend } from './verdict'

export function payForDodge(scene: Scene, target: Character): void {
  if (dodgeTakesAction(scene.campaign)) scene.record(exerted, target, { count: 1 })
}

export function tellSwing(
  scene: Scene,
  attacker: Character | undefined,
  target: Character,
  swing: Swing,
  rolled: string,
  by = '',
): Swing {
  const knownAs = isSecret(target) ? '' : knownName(target)
  scene.record(attacked, attacker ?? null, { ...swing, target: target.name, knownAs, by, rolled })
  return swing
}

const totalText = ({ working, total }: Rolled) =>
  working === figure(total) ? working : `${working} = ${figure(total)}`

function rollDefence(scene: Scene, contest: Contest, natural: number, target: Character) {
  const { guard, unguarded } = contest
  const needs = toDefend(scene.campaign.rulings, contest, natural)
  if (unguarded) scene.explain(`${unguarded}.`)
  if (!guard || needs === undefined) return undefined
  const check = { purpose: 'defence', label: `${target.name}’s ${guard.by} (needs ${figure(needs)})` }
  const rolled = rollD20(scene, guard.d20, check, (face) => face >= needs)
  if (guard.by === 'dodge') payForDodge(scene, target)
  return { ...rolled, by: guard.by }
}

/** An attack roll that waits for the GM's word. */
export type Undecided = { natural: number; rolled: string }

/** Rolls the attack and then, if it would hit, the defence. */
export function rollToHit(scene: Scene, attacking: Attacking, target: Character): Swing | Undecided {
  const { game, campaign } = scene
  const { name, sourceId, attacker } = attacking
  const contest = contestOf(game, campaign, attacking, target)
  const { d20, needs } = contest
  const whose = `${attacker ? `${attacker.name}’s ` : ''}${name}`
  const label = `${whose} to hit ${target.name}${needs ? ` (needs ${figure(needs.value - d20.bonus.value)})` : ''}`
  // A roll that the GM has overruled is not put to the test, and so is decided.
  let isOpen = false
  const attack = rollD20(scene, d20, { purpose: 'attack', label, outcomes: ['hit', 'miss'] }, (face) => {
    const verdict = reaches(campaign.rulings, contest, face)
    isOpen = verdict === undefined
    return verdict ?? true
  })
  const { natural, total, passes } = attack
  if (isOpen) return { natural, rolled: totalText(attack) }
  const defence = passes ? rollDefence(scene, contest, natural, target) : undefined
  const hits = passes && !defence?.passes
  const toReach = Math.max(needs?.value ?? total, defence ? defence.total + 1 : -Infinity)
  const critical = hits && isCritical(campaign.rulings, natural)
  const against = defence ? `a ${defence.by} of ${totalText(defence)}` : needs && figure(needs.value)
  return tellSwing(
    scene,
    attacker,
    target,
    { attack: name, ...(sourceId && { sourceId }), natural, margin: total - toReach, hits, critical },
    totalText(attack) + (against ? ` against ${against}` : ''),
    defence?.passes ? defence.by : '',
  )
}
