import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { castingOf } from '../find'
import type { Character, Spell } from '../state'
import type { CastInput } from './input'
import { priceOf, unpricedOf } from './plan'
import type { Price } from './steps'

/** What a cast by this caster alone would cost. */
export const priceFor = (game: Game, campaign: Campaign, caster: Character, input: CastInput) =>
  priceOf(unpricedOf(game, campaign, caster, input))

/** What one of the campaign's spells would cost this caster. */
export function spellPrice(
  game: Game,
  campaign: Campaign,
  caster: Character,
  spell: Spell,
): Price | undefined {
  return priceFor(game, campaign, caster, { characterId: caster.id, spellId: spell.id, times: 1, levels: [] })
}

/** A spell's level, and what else this caster needs to know when choosing it. */
export function spellHint(
  game: Game,
  campaign: Campaign,
  caster: Character | undefined,
  spell: Spell,
): string {
  const level = `level ${spell.level}`
  if (!caster) return level
  const [casting, price] = [castingOf(game, campaign, caster), spellPrice(game, campaign, caster, spell)]
  const cost = price?.cost.value ?? 0
  const hint = price?.ofSpell ? `${cost} ${price.unit}` : casting?.hint(caster, spell, cost)
  return hint ? `${level}, ${hint}` : level
}
