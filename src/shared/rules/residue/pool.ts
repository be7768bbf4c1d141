import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import { openFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import { DAY, HOUR } from '../../engine/time'
import { Amount, Id, titled, whole } from '../../fields'
import { Refusal } from '../../refusal'
import { counted, fromTo } from '../../words'
import type { PoolColumn } from '../../world/columns'
import { tookRest } from '../../world/facts'
import { actorOf, holderOf } from '../../world/find'
import type { Character } from '../../world/state'
import { heal, movePool } from '../../base/pools/harm'
import { fateOf } from '../../base/pools/health'
import { poolOf, POOLS } from '../../base/pools/named'
import type { Recoverable } from '../../base/recovery/rule'
import { effectOn } from './holders'
import { hazePerHour, openResidue } from './modifier'
import { PPE, hasPool } from './row'

const regained = openFact<{ from: number; to: number }>(
  'regained',
  (name, { from, to }) => `${name}: P.P.E. ${fromTo(from, to)}`,
)

/** The pool stops at 0: a shortfall is warned of, and where it comes from is the GM's to say. */
export function takeFromPool(character: Character, ppe: number) {
  const from = character.ppe
  character.ppe = Math.max(0, from - ppe)
  return { ppe, from, to: character.ppe }
}

export function regainPpe(scene: Scene, character: Character, ppe: number): void {
  const from = character.ppe
  character.ppe = Math.max(from, Math.min(character.maxPpe, from + ppe))
  if (character.ppe > from) character.ppeShortfall = 0
  scene.record(regained, character, { from, to: character.ppe })
}

export const recoverablePpe: Recoverable = {
  id: 'ppe',
  name: PPE,
  track: 'ppe',
  heldBy: hasPool,
  lacks: (character) => (hasPool(character) ? character.maxPpe - character.ppe : 0),
  gauge: ({ ppe }) => ({ label: PPE, at: ppe }),
  restore: regainPpe,
}

export const ppeColumn: PoolColumn = {
  kind: 'pool',
  id: 'ppe',
  heading: PPE,
  sizeKey: 'maxPpe',
  get: (character) =>
    hasPool(character) || character.maxPpe > 0 ? { left: character.ppe, size: character.maxPpe } : undefined,
  sized: (maxPpe) => ({ maxPpe }),
  set(_, character, left) {
    if (left !== character.ppe) Object.assign(character, { ppe: Math.max(0, left), ppeShortfall: 0 })
  },
}

/** The share of a meditation that does any good. */
export function meditationShare(scene: Scene, character: Character): number {
  if (!effectOn(scene.campaign, character, 'greaterStrayThoughts')) return 1
  scene.warn('Stray Thoughts halve what meditation restores.')
  return 0.5
}

/** What has been spent stays spent when the pool changes size, even if it no longer holds that much. */
export function resizePool(character: Character, by: number): void {
  const left = character.ppe - character.ppeShortfall + by
  character.ppe = Math.max(0, left)
  character.ppeShortfall = Math.max(0, -left)
}

/** A draw leaves the clock alone, so nothing else would stop a caster drawing for hours that never passed. */
function warnOfHours(scene: Scene, { name, drewHazeAt }: Character, since: number, hours: number): void {
  const passed = Math.floor((scene.campaign.time - Math.max(since, drewHazeAt)) / HOUR)
  const start = drewHazeAt >= since ? `${name} last drew` : 'the haze formed'
  if (hours > passed)
    scene.warn(`The clock has moved ${counted(passed, 'hour')} since ${start}, and drawing does not move it.`)
  else if (hours > DAY / HOUR) scene.warn('That is more than a day, and drawing does not move the clock.')
}

function pooled({ campaign }: Scene, characterId: string): Character {
  const character = actorOf(campaign, characterId)
  if (!hasPool(character)) throw new Refusal(`${character.name} has no P.P.E. pool.`)
  return character
}

export const poolCommands = {
  recover: defineCommand(
    'residue',
    {
      characterId: Id,
      amount: titled('Points regained', Amount),
      by: v.picklist(['rest', 'meditation']),
      pool: v.optional(v.picklist(['ppe', 'isp', 'hp']), 'ppe'),
    },
    (scene, { characterId, amount, by, pool }) => {
      const character = pool === 'ppe' ? pooled(scene, characterId) : actorOf(scene.campaign, characterId)
      if (fateOf(scene.campaign, character) === 'dead') throw new Refusal(`${character.name} is dead.`)
      scene.announce([character], ([name]) => `${name} ${by === 'rest' ? 'rests' : 'meditates'}`)
      const points = by === 'rest' ? amount : Math.floor(amount * meditationShare(scene, character))
      const isp = poolOf(character, POOLS.isp)
      if (pool === 'ppe') regainPpe(scene, character, points)
      else if (pool === 'hp') heal(scene, character, points, 'drain')
      else if (isp) movePool(scene, character, isp, points)
      else throw new Refusal(`${character.name} has no I.S.P.`)
      scene.record(tookRest, character, { by })
    },
  ),

  drawHaze: defineCommand(
    'residue',
    { characterId: Id, hours: whole(1, 168), holderId: v.optional(Id) },
    (scene, { characterId, hours, holderId }) => {
      const { campaign } = scene
      const caster = pooled(scene, characterId)
      const source = holderId ?? effectOn(campaign, caster, 'haze')?.holderId
      const haze = source && campaign.residues[source]?.effects.haze
      if (!haze) throw new Refusal(`There is no haze for ${caster.name} to draw on.`)
      scene.headline(
        `${caster.name} draws on the haze of ${holderOf(campaign, source).name} for ${counted(hours, 'hour')}`,
        characterId,
        source,
      )
      const drawn = hazePerHour(caster.level) * hours
      if (drawn === 0) return scene.warn('It takes two full levels to draw anything.')
      warnOfHours(scene, caster, haze.since, hours)
      caster.drewHazeAt = campaign.time
      scene.because(holderOf(campaign, source), () => regainPpe(scene, caster, drawn))
      openResidue(campaign, source).hazeDrawn = true
      scene.say('The haze will not grow this week.')
    },
  ),
}
