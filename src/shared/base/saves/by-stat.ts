import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { term } from '../../engine/working'
import { figure } from '../../words'
import { wordOf } from '../../world/names'
import { statCalled } from '../../world/stat-names'
import type { Character } from '../../world/state'
import { numberOn } from '../../world/values'
import { isAbility, modifierOf } from '../stats/names'
import { statOf } from '../stats/read'
import { SAVES, type SaveKind, type StatSave } from './kinds'

export const statLabel = (game: Game, campaign: Campaign, stat: string) =>
  statCalled(game, campaign, stat) ?? stat.replaceAll('_', ' ')

/** What a stat adds to a d20: its modifier if it is an ability score, and otherwise itself. */
export function checkBonusOf(game: Game, campaign: Campaign, who: Character, stat: string) {
  const [word, name] = [wordOf(stat), statLabel(game, campaign, stat)]
  const value = numberOn(game, who, word)
  if (value === undefined) return term(`No ${name} on their sheet`, 0)
  return campaign.rulings.abilityScores === 'modifiers' && isAbility(word)
    ? term(`The modifier of ${name} ${figure(value)}`, modifierOf(value))
    : term(word === 'save' ? 'Their bonus' : `Their ${name}`, value)
}

/** The save that the sheet gives, such as "CON save", or else what the stat adds to any d20. */
export function saveBonusOf(game: Game, campaign: Campaign, who: Character, stat: string) {
  const own = statOf(who, `${wordOf(stat)}_save`)
  return own === undefined
    ? checkBonusOf(game, campaign, who, stat)
    : term(`Their ${statLabel(game, campaign, stat)} save`, own)
}

/**
 * The save against a spell, where it goes by the caster's DC and not by the kind of magic. A spell that names no
 * stat takes the bonus against magic, and a caster with no DC has the kind's number.
 */
export function spellSave(
  { rulings }: Campaign,
  caster: Character | undefined,
  { saveStat = '', saveKind = 'spell' }: { saveStat?: string; saveKind?: SaveKind } = {},
): StatSave | undefined {
  if (rulings.spellSave !== 'casterDc') return undefined
  const [stat, dc] = [wordOf(saveStat), caster && statOf(caster, 'dc')]
  return stat || dc !== undefined ? { stat: stat || 'save', target: dc ?? SAVES[saveKind].base } : undefined
}
