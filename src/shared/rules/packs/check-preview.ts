import { NATURALS } from '../../base/d20/test'
import type { Scene } from '../../engine/scene'
import type { Prospect } from '../../engine/working'
import { attempt } from '../../tables/attempt'
import { percent } from '../../words'
import { concluded } from '../../world/cast/ending'
import type { Cast } from '../../world/cast/steps'
import { checkTargetOf } from '../fatigue/cast'
import type { Action } from './action'
import { chanceOf } from './condition'
import { broughtByCast } from './events'
import { Numbers } from './numbers'
import { rulebookOf } from './rulebook'
import { runnerOf } from './runner'

/** The exact chance of each rule that waits on the casting check's die, counted over its faces. */
export function checkProspects(scene: Scene, cast: Cast): Prospect[] {
  const { game, campaign } = scene
  const book = rulebookOf(game, campaign)
  const target = cast.input.outcome ? undefined : checkTargetOf(cast)?.value
  if (target === undefined) return []
  const lines = (actions: Action[]) => actions.map(({ text }) => book.line(text).sentence).join(', ')
  return [...(book.on.cast ?? []), ...(book.on.miss ?? [])].flatMap((rule) => {
    if (rule.ofRoll.length === 0) return []
    const faces = NATURALS.filter((natural) => natural >= target === (rule.when.event === 'cast'))
    const chances = faces.flatMap((natural) => {
      const { given, occasion } = broughtByCast(book, concluded(cast), { natural, margin: natural - target })
      const numbers = new Numbers(game, campaign, cast.caster, given, occasion)
      if (!runnerOf(scene).applies(rule, numbers)) return []
      return attempt(() => (rule.condition ? chanceOf(rule.condition, numbers) : 1)).value ?? []
    })
    const met = chances.reduce((all, chance) => all + chance, 0)
    const ways: [faces: number, Action[]][] = [
      [met, rule.do],
      [chances.length - met, rule.else],
    ]
    return ways.flatMap(([count, actions]) =>
      count > 0 && actions.length > 0 ? { text: `${percent(count * 5)}: ${lines(actions)}` } : [],
    )
  })
}
