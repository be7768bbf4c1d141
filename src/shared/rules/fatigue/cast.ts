import * as v from 'valibot'
import type { Scene } from '../../engine/scene'
import { sum, term, type Prospect } from '../../engine/working'
import { figure } from '../../words'
import type { Cast, CastRule, CastSteps, Price, Unpriced } from '../../world/cast/steps'
import type { Character } from '../../world/state'
import { hpOf } from '../../base/pools/health'
import { d20Chance } from '../../base/saves/target'
import { castingTarget } from './check'
import { drainHp, faintIfSpent, HP_PER_LEVEL } from './drain'
import { castChecked } from './facts'
import { isMagician } from './row'

declare module '../../world/cast/input' {
  interface CastOptions {
    offList?: boolean
  }
}

export const HP = 'HP'

function price({ caster, scroll, item, spells, level, input }: Unpriced): Price | undefined {
  if (scroll || item || !isMagician(caster)) return undefined
  const cost =
    input.cost === undefined
      ? term(`Level ${level}, at ${HP_PER_LEVEL} HP a level`, level * HP_PER_LEVEL)
      : term('Drain as entered', input.cost, 'gm')
  const offList = input.offList ?? spells.some(({ id }) => caster.book[id]?.offList)
  return { unit: HP, cost: sum(cost), pooled: true, ...(offList && level > 0 && { die: 'd3' }) }
}

function objections({ campaign, caster, helpers, spells, scroll, level, price }: Cast): string[] {
  const { name, book, memorized, memorizedOn, swapEndsAt } = caster
  const texts = [caster, ...helpers]
    .filter((one) => one.wakesAt !== null)
    .map((one) => `${one.name} has fainted.`)
  if (price?.unit === HP) {
    const unready = spells.filter(
      ({ id }) => book[id] && !(memorizedOn === campaign.day && memorized.includes(id)),
    )
    texts.push(...unready.map((spell) => `${name} has not memorized ${spell.name} today.`))
    if (swapEndsAt > campaign.time) texts.push(`${name} is still swapping spells.`)
  }
  if (scroll && (caster.casting === 'none' || caster.nonCaster)) {
    if (!caster.readsScrolls) texts.push(`${name} cannot read scrolls.`)
    else if (level > 1) texts.push('Only a magician can read a scroll above level 1.')
  }
  return texts
}

/** Who loses HP at each cast, and the least and most that it can be. */
function drainsOf({ price, payments, caster }: Cast) {
  if (price?.unit !== HP) return []
  return payments.flatMap(({ payer, amount }) => {
    const [least, most] = price.die && payer === caster ? [amount + 1, amount + 3] : [amount, amount]
    return least > 0 ? { payer, least, most } : []
  })
}

function faintsAhead(cast: Cast, times: number): string[] {
  return drainsOf(cast).flatMap(({ payer, least, most }) => {
    const left = hpOf(payer) - least * times
    if (left <= 0) return `${payer.name} will faint${left < 0 ? ' and lose sanity' : ''}.`
    return hpOf(payer) <= most * times ? `${payer.name} may faint.` : []
  })
}

function costProspect({ caster, payments }: Cast, { cost, die }: Price, times: number): Prospect {
  const left = figure(hpOf(caster) - (payments[0]?.amount ?? 0) * times)
  return {
    text: `${cost.value * times}${die ? ` + ${times}${die}` : ''} HP, leaves ${die ? 'under ' : ''}${left}`,
    working: cost,
  }
}

function passesCheck(scene: Scene, caster: Character, target: number): boolean {
  const label = `${caster.name}’s casting check (needs ${figure(target)})`
  const { total, passes } = scene.check({ purpose: 'check', label }, 20, (face) => face >= target)
  const text = `Check ${total} against ${figure(target)}`
  if (passes) scene.explain(`${text}: success.`)
  else scene.say(`${text}: a miss, at no cost.`)
  scene.record(castChecked, caster, { natural: total, margin: total - target })
  return passes
}

/** What the casting check must reach, if this cast takes one. */
export function checkTargetOf({ campaign: { rulings }, caster, price, scroll }: Cast) {
  const checked = price?.unit === HP || (scroll && rulings.scrollCheck === 'check')
  return checked ? castingTarget(rulings, caster.int) : undefined
}

function steps(cast: Cast): CastSteps {
  const { caster, payments, input } = cast
  const paid = cast.price?.unit === HP ? cast.price : undefined
  const target = checkTargetOf(cast)
  const misses = target !== undefined && input.outcome === 'fails'
  // Repeats end once anyone who pays has fainted.
  const stops = () => payments.some(({ payer }) => payer.wakesAt !== null)
  const drains = drainsOf(cast)
  const untilFaint = misses
    ? []
    : drains.map(({ payer, least }) => Math.max(1, Math.ceil(hpOf(payer) / least)))
  const drainedTo = new Map<Character, number>()
  return {
    objections: objections(cast),
    settled: { misses, times: stops() ? 1 : Math.min(...untilFaint) },
    preview({ times }) {
      if (misses) return { costs: [{ text: 'a miss, at no cost' }] }
      const check =
        target && !input.outcome
          ? [{ text: `check ${figure(target.value)}+ (${d20Chance(target.value)}%)`, working: target }]
          : []
      return {
        costs: [...check, ...(paid ? [costProspect(cast, paid, times)] : [])],
        warnings: faintsAhead(cast, times),
      }
    },
    check: (scene) => !target || (input.outcome ? !misses : passesCheck(scene, caster, target.value)),
    pay(scene) {
      if (!paid || (cast.level === 0 && paid.cost.value === 0)) return
      const strain = paid.die ? scene.roll('offList', 'Extra drain for a spell off the list', 3) : 0
      for (const { payer, amount } of payments) {
        drainHp(scene, payer, amount + (payer === caster ? strain : 0))
        drainedTo.set(payer, hpOf(payer))
      }
    },
    after(scene) {
      for (const { payer } of drains) faintIfSpent(scene, payer, drainedTo.get(payer) ?? hpOf(payer))
    },
    stops,
  }
}

export const fatigueCast: CastRule = { fields: { offList: v.optional(v.boolean()) }, price, steps }
