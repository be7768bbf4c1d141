import type { Game } from '../../engine/game'
import { Refusal } from '../../refusal'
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

/** The field that this word fills in an `add` line, with what it would put there. */
function filledBy(game: Game, name: string, value: number) {
  const [word, puts] = [wordOf(name), game.gather(({ sheetWords }) => sheetWords)]
  return Object.entries((Object.hasOwn(puts, word) && puts[word]?.(value, {})) || {})[0]
}

/** How to write a number that has a field of its own, such as INT or dodge. It sets that field and no other. */
export function fieldFor(game: Game, name: string) {
  const [key, written] = filledBy(game, name, 0) ?? []
  if (!key || typeof written !== 'number') return undefined
  const usual = numberOn(game, game.newRecord<Character>('characters', '', {}), wordOf(name))
  return usual === undefined ? undefined : (value: number | null) => ({ [key]: value ?? usual })
}

/** A stat called HP or M.D.C. would be read by nothing. Spell strength goes by kind, which leaves Strength free. */
export function refuseUnlessStat(game: Game, name: string): void {
  const [, written] = filledBy(game, name, 0) ?? []
  if ((typeof written === 'number' && !fieldFor(game, name)) || Array.isArray(written))
    throw new Refusal(`“${name}” is no stat. It has a place of its own on the sheet.`)
}

/** No number has two homes, however a sheet came to be written. */
export function moveToFields(game: Game, character: Character): void {
  for (const { name, value } of character.stats) {
    refuseUnlessStat(game, name)
    const put = fieldFor(game, name)
    if (put) Object.assign(character, put(value), withStat(character, name, null))
  }
}
