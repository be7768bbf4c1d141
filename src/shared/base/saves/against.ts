import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { sum, term } from '../../engine/working'
import type { Character } from '../../world/state'
import { d20For } from '../d20/test'
import { saveBonusOf } from './by-stat'
import type { StatSave } from './kinds'
import { saveTarget, type Magic } from './target'

type Threat = Magic & { save?: StatSave; mundane?: boolean }

/** What someone must reach to save, and the d20 that they roll. */
export function saveAgainst(game: Game, campaign: Campaign, threat: Threat, who: Character) {
  const { save, mundane } = threat
  const test = { kind: 'save', who, stat: save?.stat, magic: !mundane } as const
  const bonus = save ? saveBonusOf(game, campaign, who, save.stat) : term('Their bonus', who.saveBonus)
  return {
    needs: save ? sum(term('To save', save.target, 'gm')) : saveTarget(game, campaign, threat, who),
    d20: d20For(game, campaign, test, bonus),
  }
}
