import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { figure, signed } from '../../words'
import { wordOf } from '../../world/names'
import type { Character } from '../../world/state'
import { numberOn } from '../../world/values'
import { ABILITIES, isAbility, modifierOf } from './names'

export const isBonus = (word: string) =>
  ['parry', 'horror', 'spell_attack'].includes(word) || word.endsWith('_save')

/** Every sheet has an INT, so this one may never have been given. It shows only with all five other scores. */
const USUAL_INT = 10

/** A sheet's stats as a card has them. The ability scores come last and in their order, with INT among them. */
export function statsShown(game: Game, { rulings }: Campaign, character: Character) {
  const others = character.stats.filter(({ name }) => !isAbility(name))
  const scores = others.length < character.stats.length ? ABILITIES : []
  const hasTheRest = character.stats.length - others.length >= ABILITIES.length - 1
  return [
    ...others.map(({ name, value }) => ({
      label: name,
      text: (isBonus(wordOf(name)) ? signed : figure)(value),
    })),
    ...scores.flatMap((label) => {
      const value = numberOn(game, character, wordOf(label))
      if (value === undefined || (label === 'INT' && value === USUAL_INT && !hasTheRest)) return []
      const modifier = rulings.abilityScores === 'modifiers' ? ` (${signed(modifierOf(value))})` : ''
      return { label, text: figure(value) + modifier }
    }),
  ]
}
