// Who attacks whom, with what. The preview and the attack both follow it.
import * as v from 'valibot'
import type { Scene } from '../../engine/scene'
import { Id, Name, titled } from '../../fields'
import { Refusal } from '../../refusal'
import { listed, listedBriefly } from '../../words'
import { actorOf } from '../../world/find'
import type { Character } from '../../world/state'
import { attackingWith } from '../effects/effect'
import type { Effect } from '../effects/state'
import { inReach } from '../effects/strike'
import { preventedBy } from '../fight/able'
import { refuseUnfit } from '../hitting/contest'
import { Once } from '../hitting/state'
import { isDown, whyHelpless } from '../pools/health'
import { effectOfAttack } from './effect'
import { attackCalled, type Attack } from './state'

export const attackFields = {
  characterIds: v.pipe(v.array(Id), v.nonEmpty('Choose who attacks.')),
  /** With none, each uses the first on their sheet. */
  name: v.optional(titled('Attack', Name)),
  targetIds: v.pipe(v.array(Id), v.nonEmpty('Choose a target.')),
  ...Once.entries,
}
export type AttackInput = v.InferOutput<v.ObjectSchema<typeof attackFields, undefined>>

export interface Blow {
  attacker: Character
  target: Character
  effect: Effect
}

function attackOf(attacker: Character, name: string | undefined): Attack {
  const attack = name === undefined ? attacker.attacks[0] : attackCalled(attacker, name)
  if (!attack) throw new Refusal(`${attacker.name} has no attack${name ? ` called ${name}` : ' yet'}.`)
  return attack
}

/** Attackers take the targets in turn, until each has attacked and each has been attacked. */
export function planAttack({ game, campaign }: Scene, input: AttackInput) {
  const { name, defence, edge, bonus } = input
  const once = { defence, edge, bonus }
  const actors = (ids: string[]) => [...new Set(ids)].map((id) => actorOf(campaign, id))
  const unable = (one: Character) => whyHelpless(game, one) ?? preventedBy(game, campaign, one, 'turn')
  const named = actors(input.characterIds.filter((id) => !input.targetIds.includes(id)))
  if (named.length === 0) throw new Refusal('Nobody attacks themselves. Name another target.')
  const attackers = named.length > 1 ? named.filter((one) => !unable(one)) : named
  if (attackers.length === 0) throw new Refusal('None of them can attack: all are down or have no turn.')
  const targets = inReach(game, [], actors(input.targetIds))
  const blows = Array.from({ length: Math.max(attackers.length, targets.length) }, (_, at): Blow => {
    const attacker = attackers[at % attackers.length] as Character
    const target = targets[at % targets.length] as Character
    const effect = effectOfAttack(attacker, attackOf(attacker, name))
    const attacking = attackingWith(campaign, effect, once)
    if (attacking) refuseUnfit(game, campaign, attacking, target)
    return { attacker, target, effect }
  })
  const left = named.filter((one) => !attackers.includes(one)).map((one) => one.name)
  const warnings = [
    ...attackers.flatMap((one) => (unable(one) ? `${one.name} is ${unable(one)}.` : [])),
    ...targets.flatMap((one) => (isDown(game, one) ? `${one.name} is already down.` : [])),
  ]
  const weapons = [...new Set(attackers.map((one) => attackOf(one, name).name))]
  const remarks = left.length > 0 ? [`${listedBriefly(left)} cannot attack.`] : []
  return { attackers, targets, blows, once, weapons, warnings, remarks }
}

export const attackTitle = (who: string[], targets: string[], weapons: string[]) =>
  [
    `${listedBriefly(who)} attack${who.length > 1 ? '' : 's'}`,
    listedBriefly(targets),
    weapons.length > 0 && weapons.length < 4 && `with ${listed(weapons)}`,
  ]
    .filter(Boolean)
    .join(' ')
