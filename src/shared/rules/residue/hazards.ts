import type { Check } from '../../engine/rolling'
import type { Scene } from '../../engine/scene'
import type { Prospect } from '../../engine/working'
import { figure } from '../../words'
import type { Character } from '../../world/state'
import type { EffectInForce } from './holders'

/** What can go wrong with one cast, where the caster stands. */
export interface Hazards {
  lawBreaking: EffectInForce | undefined
  failureChance: number
  burstChance: number
}

function breaksLaw(scene: Scene, { name, principles }: Character, { amount }: EffectInForce): boolean {
  if (principles === null) {
    scene.warn(`Law Breaking: ${name} has no Principles of Magic, so the GM rules whether it goes wild.`)
    return false
  }
  const skill = principles - amount
  const check: Check = {
    purpose: 'principles',
    label: `${name}’s Principles of Magic (${figure(skill)}%)`,
    outcomes: ['held', 'the magic goes wild'],
  }
  const { total, passes, outcome } = scene.check(check, 100, (face) => face <= skill)
  scene.explain(`Law Breaking, ${total} against ${figure(skill)}%: ${outcome}.`)
  return !passes
}

function strikes(scene: Scene, purpose: string, name: string, chance: number): boolean {
  if (chance <= 0) return false
  const check: Check = { purpose, label: `${name} (${chance}%)`, outcomes: ['spared', 'it strikes'] }
  const { total, passes, outcome } = scene.check(check, 100, (face) => face > chance)
  scene.explain(`${name}, ${total} against ${chance}%: ${outcome}.`)
  return !passes
}

/** Rolls for each hazard, and gives the worst that struck. */
export function rollHazards(scene: Scene, caster: Character, hazards: Hazards) {
  const { lawBreaking, failureChance, burstChance } = hazards
  const wild = lawBreaking && breaksLaw(scene, caster, lawBreaking)
  const fails = strikes(scene, 'failure', 'Chance of Failure', failureChance)
  if (strikes(scene, 'instability', 'Chance of a burst', burstChance)) return 'bursts'
  return fails ? 'fails' : wild ? 'goes wild' : undefined
}

export function hazardProspects(
  { principles }: Character,
  { lawBreaking, failureChance, burstChance }: Hazards,
): Prospect[] {
  return [
    lawBreaking &&
      (principles === null
        ? 'no Principles: the GM rules'
        : `Principles ${figure(principles - lawBreaking.amount)}%`),
    failureChance > 0 && `fails ${failureChance}%`,
    burstChance > 0 && `bursts ${burstChance}%`,
  ].flatMap((text) => (text ? { text } : []))
}
