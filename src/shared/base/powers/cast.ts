import { sum, term } from '../../engine/working'
import { Refusal } from '../../refusal'
import type { Cast, CastRule, CastSteps, Price, Unpriced } from '../../world/cast/steps'
import { wordOf } from '../../world/names'
import type { Spell } from '../../world/state'
import { movePool, watchingForFall } from '../pools/harm'
import { leftIn, poolKey, poolOf } from '../pools/named'

/** The usual ways of paying have these names, and are no pools on a sheet. */
const poolNameOf = ({ pool }: Spell) => (['', 'ppe', 'hp'].includes(wordOf(pool)) ? '' : pool.trim())

function price({ caster, spells, scroll, item, input }: Unpriced): Price | undefined {
  const name = !scroll && !item && spells.map(poolNameOf).find(Boolean)
  if (!name) return undefined
  const pool = poolOf(caster, name)
  const given = input.cost ?? input.points
  const cost =
    given === undefined
      ? spells.map((one) => term(one.name, one.cost))
      : [term('Cost as entered', given, 'gm')]
  return { unit: pool?.name ?? name, cost: sum(...cost), pooled: Boolean(pool), ofSpell: true }
}

function steps({ price, payments, spells, caster, input }: Cast): CastSteps {
  if (!price?.ofSpell) return {}
  const { unit, cost } = price
  if (spells.some((spell) => poolKey(poolNameOf(spell)) !== poolKey(unit)))
    throw new Refusal('The spells of one ritual must be paid from one pool.')
  const paid = payments.flatMap(({ payer, amount }) => {
    const pool = poolOf(payer, unit)
    // An NPC's pools need not be on record.
    if (!pool && !payer.npc)
      throw new Refusal(`${payer.name} has no ${unit} pool. Add it to their sheet first.`)
    return pool ? { payer, amount, pool, left: leftIn(payer, pool) } : []
  })
  return {
    objections: paid.flatMap(({ payer, amount, left }) =>
      amount * input.times > left
        ? `${payer.name} has ${left} of the ${amount * input.times} ${unit} needed.`
        : [],
    ),
    preview({ times }) {
      const own = paid.find(({ payer }) => payer === caster)
      const leaves = own ? `, leaves ${Math.max(0, own.left - own.amount * times)}` : ''
      return { costs: [{ text: `${cost.value * times} ${unit}${leaves}`, working: cost }] }
    },
    pay(scene) {
      for (const { payer, amount, pool } of paid)
        watchingForFall(scene, payer, () => movePool(scene, payer, pool, -amount))
    },
  }
}

export const powersCast: CastRule = { price, steps }
