import type { Scene } from '../../engine/scene'
import type { Preview, Prospect } from '../../engine/working'
import { groupedBy } from '../../records'
import { counted, percent } from '../../words'
import { attackingWith } from '../effects/effect'
import { chancesOf, doingsOf, onceEach } from '../effects/prospects'
import { actionsLeft } from '../fight/actions'
import { chanceToHit } from '../hitting/chance'
import { contestOf, dodgeTakesAction } from '../hitting/contest'
import type { Once } from '../hitting/state'
import { attackTitle, planAttack, type AttackInput, type Blow } from './plan'

/** Someone may be shot at more often than they can dodge. All of `blows` are at them. */
function whenSpent({ game, campaign }: Scene, blows: Blow[], once: Once): Prospect[] {
  return blows.flatMap(({ target, effect }) => {
    const attacking = attackingWith(campaign, effect, once)
    const left = actionsLeft(campaign, target)
    if (!attacking || blows.length <= left) return []
    const contest = contestOf(game, campaign, attacking, target)
    if (contest.guard?.by !== 'dodge') return []
    const chance = percent(chanceToHit(campaign.rulings, { ...contest, guard: undefined }))
    return { text: `${chance} after ${target.name}’s ${counted(left, 'dodge')}` }
  })
}

export function previewAttack(scene: Scene, input: AttackInput): Preview {
  const { game, campaign } = scene
  const { attackers, targets, blows, once, weapons, warnings } = planAttack(scene, input)
  const names = (people: { name: string }[]) => people.map(({ name }) => name)
  const chances = chancesOf(game, campaign, blows, once)
  const atEach = dodgeTakesAction(campaign) ? [...groupedBy(blows, ({ target }) => target.id).values()] : []
  return {
    title: attackTitle(names(attackers), names(targets), weapons),
    prospects: onceEach([
      ...(blows.length > 1 ? [{ text: counted(blows.length, 'attack') }] : []),
      ...chances,
      ...atEach.flatMap((some) => whenSpent(scene, some, once)),
      ...blows.flatMap(({ effect }) => doingsOf(campaign, effect)),
    ]),
    warnings,
  }
}
