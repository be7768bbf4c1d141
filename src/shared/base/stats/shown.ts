import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { figure, signed } from '../../words'
import { wordOf } from '../../world/names'
import type { Character } from '../../world/state'
import { numberOn } from '../../world/values'
import { ABILITIES, isAbility, modifierOf } from './names'

const isBonus = (word: string) => ['parry', 'horror', 'spell_attack'].includes(word) || word.endsWith('_save')

/** A sheet's stats as a card has them. The ability scores come last and in their order, with INT among them. */
export function statsShown(game: Game, { rulings }: Campaign, character: Character) {
  const others = character.stats.filter(({ name }) => !isAbility(name))
  const scores = others.length < character.stats.length ? ABILITIES : []
  return [
    ...others.map(({ name, value }) => ({
      label: name,
      text: (isBonus(wordOf(name)) ? signed : figure)(value),
    })),
    ...scores.flatMap((label) => {
      const value = numberOn(game, character, wordOf(label))
      if (value === undefined) return []
      const modifier = rulings.abilityScores === 'modifiers' ? ` (${signed(modifierOf(value))})` : ''
      return { label, text: figure(value) + modifier }
    }),
  ]
}
