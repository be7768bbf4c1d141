import type { Scene } from '../../engine/scene'
import { figure } from '../../words'
import type { Character } from '../../world/state'
import { mend } from '../../base/pools/harm'
import { hpOf } from '../../base/pools/health'
import { drained, fainted, lostSanity, woke } from './facts'

export const HP_PER_LEVEL = 2

export function drainHp(scene: Scene, character: Character, hp: number): void {
  const before = hpOf(character)
  character.drain += hp
  const belowZero = Math.max(0, Math.min(hp, -hpOf(character)))
  character.overdrawn = (character.wakesAt === null ? 0 : character.overdrawn) + belowZero
  scene.record(drained, character, { from: before, to: hpOf(character) })
}

export function comeRoundIfWhole(scene: Scene, character: Character): void {
  if (character.wakesAt === null || hpOf(character) < character.maxHp) return
  character.wakesAt = null
  scene.record(woke, character, { healed: true })
}

/** Only drain brings this on, so `hp` is what the drain left; wounds have their own game's rules. */
export function faintIfSpent(scene: Scene, character: Character, hp: number): void {
  if (hp > 0) return
  const { time, rulings } = scene.campaign
  const rounds = scene.roll('faint', `Rounds that ${character.name} faints for`, 4)
  character.wakesAt = time + rounds * rulings.roundSeconds
  scene.record(fainted, character, { rounds })
  if (hp === 0) return
  const sanity = scene.roll('sanity', `Sanity that ${character.name} loses`, 4)
  character.sanityLost += sanity
  scene.record(lostSanity, character, { points: sanity })
}

/** The clock passes over those who are off the board, so a faint may have run out while they were away. */
export function wakeIfOverdue(scene: Scene, character: Character): void {
  if (character.wakesAt !== null && character.wakesAt <= scene.campaign.time) wake(scene, character)
}

export function wake(scene: Scene, character: Character): void {
  const regained = scene.roll(`wake ${character.id}`, `HP that ${character.name} regains on waking`, 3)
  const deficit = Math.min(character.overdrawn, character.drain, Math.max(0, -hpOf(character)))
  character.wakesAt = null
  scene.record(woke, character, { healed: false })
  mend(scene, character, regained + (scene.campaign.rulings.wakeFrom === 'zero' ? deficit : 0), 'drain')
  if (hpOf(character) <= 0) scene.warn(`${character.name} is still at ${figure(hpOf(character))} HP.`)
}
