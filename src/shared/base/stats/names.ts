import { isDraft, original } from 'immer'
import type { Campaign } from '../../engine/state'
import { remembered } from '../../records'
import { wordOf } from '../../world/names'

export const ABILITIES = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA']

export const isAbility = (word: string) => ABILITIES.includes(word.toUpperCase())

export const modifierOf = (score: number) => Math.floor(score / 2) - 5

/** The stats that the rules read, or that books give. A line or a list may name them before anyone has them. */
export const USUAL_STATS = [
  ...['AC', 'Parry', 'DC', 'Spell attack', 'Horror', 'Horror Factor'],
  ...ABILITIES,
  ...ABILITIES.map((name) => `${name} save`),
]

/** Each name once, as it is first spelled. */
export const distinct = (names: string[]) =>
  [...new Map(names.toReversed().map((name) => [wordOf(name), name])).values()].toSorted(
    (one, other) => names.indexOf(one) - names.indexOf(other),
  )

const namesAmong = remembered((offered: string[]) =>
  remembered((characters: Campaign['characters']) => {
    const held = Object.values(characters).flatMap(({ stats }) => stats.map(({ name }) => name))
    return distinct([...new Set([...offered, ...held])])
  }),
)

/** The stats that forms offer, and then any other that someone has. Inside a command, as they were before it. */
export function statNamesIn(campaign: Campaign): string[] {
  const { statNames, characters } = (isDraft(campaign) && original(campaign)) || campaign
  return namesAmong(statNames)(characters)
}
