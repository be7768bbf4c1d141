import { hasDice } from '../../dice/formula'
import type { Scene } from '../../engine/scene'
import type { Holder } from '../../engine/state'
import { becomes, stageAt, valueOf, type Track } from '../../engine/tracks'
import { attempt } from '../../tables/attempt'
import { capitalized, figure, fromTo, percent } from '../../words'
import { withAmountWorkedOut, withBracketsWorkedOut } from '../../world/amounts'
import type { Cast, Foreseen } from '../../world/cast/steps'
import { replaceNames } from '../../world/names'
import { inFormulas, isOfMany, type Action } from './action'
import { checkProspects } from './check-preview'
import { chanceOf, formulasIn } from './condition'
import type { Numbers } from './numbers'
import { movesOf } from './perform'
import type { Rule } from './rulebook'
import { Runner, runners } from './runner'
import type { Versions } from './thresholds'

/** The real rules, run for a preview. What is certain is done, and what hangs on dice is described with its chance. */
class PreviewRunner extends Runner {
  readonly #moved = new Map<string, { track: Track; holder: Holder; from: number }>()
  /** By rule or line, so that a repeated cast shows the first of each. */
  readonly #described = new Map<object, string>()
  /** Some line that was described deals a wound. */
  wounds = false

  #describe(action: Action, numbers: Numbers): string {
    const { text } = action
    if (action.type === 'move') {
      const [[move] = []] = attempt(() => movesOf(this.scene, action, numbers)).value ?? []
      const { amount, change } = action
      const by = hasDice(amount.root)
        ? withAmountWorkedOut(amount.text, numbers.lookup)
        : figure(numbers.roll(amount, () => []).total)
      return move
        ? `${isOfMany(action) ? `${action.of} ` : ''}${move.track.label} ${change.replace('-', '−')} ${by}`
        : text
    }
    if (action.type === 'roll')
      return inFormulas(text, this.book, (formula) =>
        replaceNames(formula, (word) => numbers.lookup(word)?.toString()),
      )
    this.wounds ||= action.type === 'verb' && action.verb.name === 'wound'
    const work = action.type === 'verb' && action.verb.amount ? withAmountWorkedOut : withBracketsWorkedOut
    return text.slice(0, text.length - action.rest.length) + work(action.rest, numbers.lookup)
  }

  protected override decide(rule: Rule, numbers: Numbers, real: boolean): Versions<boolean> | undefined {
    const { condition } = rule
    if (!condition || !rule.rolls) return super.decide(rule, numbers, real)
    // A name that they lack skips the rule, here as in play.
    for (const formula of formulasIn(condition)) numbers.valuesFor(formula)
    const chance = attempt(() => chanceOf(condition, numbers)).value
    if (chance === 0 || chance === 1) return { truth: chance === 1, known: chance === 1 }
    const lines = (actions: Action[]) => actions.map((action) => this.#describe(action, numbers)).join(', ')
    const [met, unmet] = chance
      ? [percent(chance * 100), percent(100 - chance * 100)]
      : [`If ${rule.written.if}`, 'otherwise']
    const ways = [
      rule.do.length > 0 && `${met}: ${lines(rule.do)}`,
      rule.else.length > 0 && `${unmet}: ${lines(rule.else)}`,
    ]
    if (real && !this.#described.has(rule)) this.#described.set(rule, ways.filter(Boolean).join('; '))
    return undefined
  }

  protected override perform(action: Action, numbers: Numbers, open: boolean): void {
    if (action.type !== 'move' || hasDice(action.amount.root)) {
      if (!this.#described.has(action))
        this.#described.set(action, capitalized(this.#describe(action, numbers)))
      return
    }
    for (const [{ track, holder }] of movesOf(this.scene, action, numbers)) {
      const key = `${track.id} ${holder.id}`
      if (!this.#moved.has(key))
        this.#moved.set(key, { track, holder, from: valueOf(this.scene.campaign, track, holder) })
    }
    super.perform(action, numbers, open)
  }

  foreseen(caster: Holder): Foreseen {
    const moves = [...this.#moved.values()].flatMap(({ track, holder, from }) => {
      const to = valueOf(this.scene.campaign, track, holder)
      const stage = stageAt(track, to)
      const staged = stage && stage !== stageAt(track, from)
      if (staged && stage.alarm && to > from)
        this.warnings.add(`${holder.name} ${becomes(stage).replace('is now', 'will be')}.`)
      const whose = holder.id === caster.id ? '' : `${holder.name}: `
      return to === from ? [] : `${whose}${track.label} ${fromTo(from, to)}${staged ? `, ${stage.name}` : ''}`
    })
    const prospects = [...moves, ...this.#described.values()].map((text) => ({ text }))
    return { prospects, warnings: [...this.warnings] }
  }
}

export function previewRules(scene: Scene, cast: Cast, castOnce: () => void, times: number): Foreseen {
  const runner = new PreviewRunner(scene)
  runners.set(scene, runner)
  const { caster } = cast
  const { drain } = caster
  const byCheck = checkProspects(scene, cast)
  for (let made = 0; made < times; made++) castOnce()
  // A wound after one cast leaves less HP for the next to drain.
  if (times > 1 && runner.wounds && caster.drain > drain)
    runner.warnings.add(`With the wounds of your own rules, ${caster.name} may faint sooner.`)
  const { prospects = [], warnings } = runner.foreseen(caster)
  return { prospects: [...prospects, ...byCheck], warnings }
}
