import type { Game } from '../../engine/game'
import { hooksOf } from '../../engine/hooks'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { Refusal } from '../../refusal'
import { counted, listedBriefly } from '../../words'
import { actorOf, castingOf } from '../find'
import type { Character } from '../state'
import type { CastInput } from './input'
import { sourceOf } from './source'
import type { Cast, CastSteps, Price, Unpriced } from './steps'
import { payable, unitOf } from './unit'

/** Its fields are named one by one, since spreading them took a tenth of a trial. */
export function unpricedOf(
  game: Game,
  campaign: Campaign,
  caster: Character,
  input: CastInput,
  helpers: Character[] = [],
  targets: Character[] = [],
): Unpriced {
  const { name, verb, level, isSpell, magic, spells, scroll, item } = sourceOf(campaign, input)
  return {
    name,
    verb,
    level,
    isSpell,
    magic,
    spells,
    scroll,
    item,
    game,
    campaign,
    input,
    caster,
    helpers,
    targets,
  }
}

export function priceOf(cast: Unpriced): Price | undefined {
  return hooksOf(cast.game.inForce(cast.campaign), 'cast').reduce<Price | undefined>(
    (price, rule) => rule.price?.(cast, price) ?? price,
    undefined,
  )
}

function paymentsOf({ game, campaign, caster, helpers, input }: Unpriced, cost: number): Cast['payments'] {
  const shared = helpers
    .map((payer) => ({ payer, amount: input.ritual?.shares[payer.id] ?? 0 }))
    .filter(({ amount }) => amount > 0)
  const unable = shared.find(
    ({ payer }) => castingOf(game, campaign, payer) !== castingOf(game, campaign, caster),
  )
  if (unable) throw new Refusal(`${unable.payer.name} does not pay for magic as ${caster.name} does.`)
  const left = shared.reduce((rest, { amount }) => rest - amount, cost)
  if (left < 0) throw new Refusal(`The shares come to more than the cost of ${cost}.`)
  return [{ payer: caster, amount: left }, ...shared]
}

function objections(
  { game, caster, spells, item, price }: Cast,
  { cost, unit, powers = 0 }: CastInput,
): string[] {
  const { name, book } = caster
  const texts = spells
    .filter(({ id }) => price?.pooled && !book[id])
    .map((spell) => `${spell.name} is not in ${name}’s book.`)
  if (item && powers > item.powers) texts.push(`${item.name} has only ${counted(item.powers, 'power')}.`)
  if (cost !== undefined && unit && unit !== unitOf(game, caster))
    texts.push(`${name} pays in ${unitOf(game, caster)}, so the cost of ${cost} ${unit} is left out.`)
  return texts
}

function rulings({ spells, price, input: { outcome, cost, level } }: Cast): string[] {
  const texts = outcome ? [`it ${outcome}, with no roll.`] : []
  if (cost !== undefined && price && !price.given) texts.push(`it costs ${cost}.`)
  if (level !== undefined && spells.length > 0) texts.push(`it counts as level ${level}.`)
  return texts
}

/** The steps that belong to no rule set. */
function ownSteps(cast: Cast, given: CastInput): CastSteps {
  const { campaign, scroll } = cast
  const scrollId = campaign.rulings.scrollUse === 'spent' ? scroll?.id : undefined
  return {
    objections: objections(cast, given),
    rulings: rulings(cast),
    after(scene) {
      if (!scrollId) return
      delete campaign.scrolls[scrollId]
      scene.say('The scroll is used up.')
    },
    stops: () => scrollId !== undefined && !campaign.scrolls[scrollId],
  }
}

/** The cast, and every rule set's steps in it. */
export function planCast({ game, campaign }: Scene, caster: Character, given: CastInput) {
  const input = payable(game, caster, given)
  const eachOnce = (ids?: string[]) => (ids ? [...new Set(ids)].map((id) => actorOf(campaign, id)) : [])
  const helpers = eachOnce(input.ritual?.helperIds?.filter((id) => id !== caster.id))
  const targets = eachOnce(input.targetIds)
  const unpriced = unpricedOf(game, campaign, caster, input, helpers, targets)
  const price = priceOf(unpriced)
  const payments = paymentsOf(unpriced, price?.cost.value ?? 0)
  const cast: Cast = Object.assign(unpriced, { price, payments })
  const steps = [ownSteps(cast, given)]
  for (const rule of hooksOf(game.running(campaign), 'cast')) if (rule.steps) steps.push(rule.steps(cast))
  return { cast, steps }
}

const MOST_NAMED = 6

const several = (names: string[], others: string) =>
  names.length > MOST_NAMED ? `${names.length} ${others}` : listedBriefly(names)

export function castTitle(
  verb: string,
  times: number,
  [caster]: string[],
  helpers: string[] = [],
  targets: string[] = [],
): string {
  const at = targets.length > 0 ? ` at ${several(targets, 'targets')}` : ''
  return `${caster} ${verb}${times > 1 ? ` ×${times}` : ''}${at}${helpers.length > 0 ? `, with ${several(helpers, 'others')}` : ''}`
}
