import * as v from 'valibot'
import { isSecret } from '../../engine/audience'
import { accepted, defineCommand } from '../../engine/command'
import type { Scene } from '../../engine/scene'
import { Id, Name, titled } from '../../fields'
import { Refusal } from '../../refusal'
import { listedBriefly } from '../../words'
import { characterOf } from '../../world/find'
import type { Character } from '../../world/state'
import { strikeCounting } from '../effects/strike'
import { attackFields, attackTitle, planAttack, type AttackInput } from './plan'
import { previewAttack } from './preview'
import { Attack, attackCalled, Attacks } from './state'
import { attackProblem, attackSummary } from './text'

/** More attacks than this are folded away, under their count and what they came to. */
const MOST_TOLD = 2

/** Dice thrown within are kept as this attacker's, so that amending a volley leaves each their own. */
function withOwnDice<Result>(scene: Scene, { id }: Character, roll: () => Result): Result {
  const outer = scene.naming
  scene.naming = (purpose) => outer?.(`${purpose} ${id}`) ?? { purpose: `${purpose} ${id}` }
  try {
    return roll()
  } finally {
    scene.naming = outer
  }
}

function performAttack(scene: Scene, input: AttackInput): void {
  const { attackers, targets, blows, once, weapons, warnings, remarks } = planAttack(scene, input)
  // The players never get the name of an NPC's attack.
  const armed = weapons.map((name) => ({ id: '', name, secret: attackers.some(({ npc }) => npc) }))
  scene.announce(attackers, (who, at = [], what = []) => attackTitle(who, at, what), targets, armed)
  for (const warning of warnings) scene.warn(warning)
  let hits = 0
  function fire(): void {
    for (const { attacker, target, effect } of blows) {
      const roll = () => strikeCounting(scene, effect, [target], once)
      hits += scene.because(isSecret(attacker) ? attacker : undefined, () =>
        input.characterIds.length > 1 ? withOwnDice(scene, attacker, roll) : roll(),
      )
    }
  }
  if (blows.length <= MOST_TOLD) fire()
  else {
    scene.summarize(fire)
    if (scene.campaign.rulings.hitRule === 'gm') scene.say('Say in Due which of them hit.')
    else scene.say(`${hits} of ${blows.length} hit.`)
  }
  for (const remark of remarks) scene.say(remark)
}

const characterIds = v.pipe(v.array(Id), v.nonEmpty('Choose who.'))

function editing(scene: Scene, ids: string[], deed: (many: boolean) => string): Character[] {
  const people = [...new Set(ids)].map((id) => characterOf(scene.campaign, id))
  scene.headline(`${listedBriefly(people.map(({ name }) => name))} ${deed(people.length > 1)}`, ...ids)
  return people
}

export const attacksCommands = {
  attack: defineCommand('attack', attackFields, performAttack, { preview: previewAttack }),

  /** It takes the place of the attack called `was`, or else of its namesake. */
  setAttack: defineCommand(
    'setup',
    { characterIds, attack: Attack, was: v.optional(titled('In place of', Name)) },
    (scene, { characterIds, attack, was = attack.name }) => {
      const problem = attackProblem(attack)
      if (problem) throw new Refusal(problem)
      for (const one of editing(scene, characterIds, (many) => `${many ? 'have' : 'has'} ${attack.name}`)) {
        const old = attackCalled(one, was)
        const attacks = old
          ? one.attacks.map((had) => (had === old ? attack : had))
          : [...one.attacks, attack]
        one.attacks = accepted(Attacks, attacks)
      }
      scene.say(attackSummary(attack))
    },
  ),

  removeAttack: defineCommand('setup', { characterIds, name: titled('Attack', Name) }, (scene, input) => {
    const { name } = input
    const people = editing(scene, input.characterIds, (many) => `no longer ${many ? 'have' : 'has'} ${name}`)
    if (!people.some((one) => attackCalled(one, name)))
      throw new Refusal(`There is no attack called ${name}.`)
    for (const one of people) {
      const old = attackCalled(one, name)
      if (old) one.attacks.splice(one.attacks.indexOf(old), 1)
    }
  }),
}
