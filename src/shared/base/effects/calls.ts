// Attack rolls that wait for the GM to say whether they hit.
import * as v from 'valibot'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import type { Dependent, Gone } from '../../world/dependents'
import { isInPlay } from '../../world/find'
import type { Due } from '../../world/rule-set'
import type { Character } from '../../world/state'
import type { Undecided } from '../hitting/roll'
import { nameOf } from './effect'
import { Effect, type Call } from './state'

export const callTitle = ({ characters }: Campaign, { effect, targetId }: Call) => {
  const attacker = characters[effect.casterId ?? '']
  return `${attacker ? `${attacker.name}’s ` : ''}${nameOf(effect)} at ${characters[targetId]?.name}`
}

export function awaitCall(scene: Scene, effect: Effect, target: Character, roll: Undecided): void {
  const { campaign, entryId } = scene
  // It names its attacker, so that amending a volley cannot point a later answer at another's roll.
  const start = `${entryId}-${effect.casterId?.slice(-40) ?? ''}`
  let number = 0
  while (campaign.calls[`${start}-${number}`]) number++
  const id = `${start}-${number}`
  const call = { id, at: campaign.time, effect: v.parse(Effect, effect), targetId: target.id, ...roll }
  campaign.calls[id] = { ...call, ...(scene.inSecret && { secret: true }) }
  scene.say(`${callTitle(campaign, call)}: ${roll.rolled} to hit. Say in Due whether it does.`)
}

export const callsDue = (campaign: Campaign): Due[] =>
  Object.values(campaign.calls).flatMap((call) => {
    const target = campaign.characters[call.targetId]
    if (!target || !isInPlay(target)) return []
    const answer = (hits: boolean) => ({ type: 'callAttack', callId: call.id, hits }) as const
    return {
      key: `call ${call.id}`,
      at: call.at,
      title: `${callTitle(campaign, call)}: ${call.rolled}`,
      actions: [
        { label: 'Hit', command: answer(true) },
        { label: 'Miss', command: answer(false) },
      ],
    }
  })

export function* callDependents(campaign: Campaign, { from, id, name }: Gone): Generator<Dependent> {
  const calls =
    from === 'characters' ? Object.values(campaign.calls).filter((one) => one.targetId === id) : []
  if (calls.length > 0)
    yield [
      `Attacks on ${name} that wait in Due are dropped.`,
      () => calls.forEach((call) => delete campaign.calls[call.id]),
    ]
}
