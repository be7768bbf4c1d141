import type { Campaign } from '../../engine/state'
import { sum, term, type Worked } from '../../engine/working'
import type { Price, Unpriced } from '../../world/cast/steps'
import type { Character, Spell } from '../../world/state'
import { PPE } from '../residue/row'
import { FAMILIAR, FAMILIAR_TO_NON_CASTER, type Stranger, strangerTo } from './foreign'

const knownForNormalCost = ({ nonCaster }: Stranger) => (nonCaster ? FAMILIAR_TO_NON_CASTER : FAMILIAR)

const costsDouble = (stranger: Stranger) => stranger.known < knownForNormalCost(stranger)

export function paysDouble(campaign: Campaign, character: Character, { id, discipline }: Spell): boolean {
  if (character.book[id]?.exempt) return false
  const stranger = strangerTo(campaign, character, discipline)
  return stranger !== null && costsDouble(stranger)
}

export function castingCost(cost: number, stranger: Stranger | null): Worked {
  const listed = term('The spell’s P.P.E.', cost)
  if (!stranger || !costsDouble(stranger)) return sum(listed)
  return sum(listed, term(`Doubled until ${knownForNormalCost(stranger)} such spells are known`, cost))
}

/** Doubles the P.P.E. of each spell that is another discipline's, unless the GM has given the cost. */
export function doubledPrice(
  { campaign, caster, spells, input }: Unpriced,
  price: Price | undefined,
): Price | undefined {
  if (!price?.pooled || price.unit !== PPE || input.cost !== undefined) return undefined
  const doubled = spells.filter((spell) => paysDouble(campaign, caster, spell))
  if (doubled.length === 0) return undefined
  const extra = input.points === undefined ? doubled.map(({ cost }) => cost) : [input.points]
  return {
    ...price,
    cost: sum(...price.cost.terms, ...extra.map((cost) => term('Doubled, as another discipline’s', cost))),
  }
}
