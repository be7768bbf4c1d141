import type { Game } from '../../engine/game'
import { wordOf } from '../../world/names'
import type { Character, Sheet } from '../../world/state'
import { numberOn } from '../../world/values'

/** The sheet's stats with this one set, in its place if it had one. A null takes it away. */
export function withStat({ stats = [] }: Partial<Sheet>, name: string, value: number | null) {
  const isIt = (stat: { name: string }) => wordOf(stat.name) === wordOf(name)
  if (value === null) return { stats: stats.filter((stat) => !isIt(stat)) }
  return {
    stats: stats.some(isIt)
      ? stats.map((stat) => (isIt(stat) ? { name: stat.name, value } : stat))
      : [...stats, { name, value }],
  }
}

/** How to write a number that has a field of its own, such as INT or dodge. It sets that field and no other. */
export function fieldFor(game: Game, name: string) {
  const [word, puts] = [wordOf(name), game.gather(({ sheetWords }) => sheetWords)]
  const put = Object.hasOwn(puts, word) ? puts[word] : undefined
  const usual = put && numberOn(game, game.newRecord<Character>('characters', '', {}), word)
  if (!put || usual === undefined) return undefined
  return (value: number | null) => Object.fromEntries(Object.entries(put(value ?? usual, {})).slice(0, 1))
}

/** No number has two homes, however a sheet came to be written. */
export function moveToFields(game: Game, character: Character): void {
  for (const { name, value } of character.stats) {
    const put = fieldFor(game, name)
    if (put) Object.assign(character, put(value), withStat(character, name, null))
  }
}
