import { EXTREMES, namesIn, ROUNDINGS } from '../../dice/formula'
import { parseFormula } from '../../dice/parse'
import { totalOf } from '../../dice/total'
import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { Refusal } from '../../refusal'
import { attempt } from '../../tables/attempt'
import { unknownWord } from '../../tables/nearest'
import { MOST_WORDS_IN_NAME, wordOf } from '../../world/names'
import type { Character } from '../../world/state'
import { formulaNames } from '../../world/values'
import { isBuiltInVerb } from './action'
import { mistakeIn, type Mistake } from './mistakes'
import { refuseTooLarge, type OwnTrack } from './state'
import { boundReader, readBound, sheetNames } from './tracks'
import { EVENT_NAMES } from './when'

const GRAMMAR = ['day', 'mod', 'all', 'here', 'place', 'secretly', 'and', 'or', 'x']
const RESERVED = [...EVENT_NAMES, ...EXTREMES, ...ROUNDINGS, ...GRAMMAR]

export function checkName(game: Game, campaign: Campaign, { id, name }: { id?: string; name: string }): void {
  const word = wordOf(name)
  const isPlain = /^\p{L}[\p{L}\p{M}\p{N}.]*(?:(?: +|[-_'’])[\p{L}\p{M}\p{N}.]+)*$/u.test(name)
  if (!isPlain || word.split('_').length > MOST_WORDS_IN_NAME)
    throw new Refusal(
      `A track’s name starts with a letter, and is up to ${MOST_WORDS_IN_NAME} words of letters and digits.`,
    )
  if (attempt(() => parseFormula(word)).value?.root.type !== 'name')
    throw new Refusal(`“${name}” would be read as dice.`)
  if (
    RESERVED.includes(word) ||
    word in Object.prototype ||
    formulaNames(game, { ...campaign, packs: [] }).has(word) ||
    isBuiltInVerb(game, word)
  )
    throw new Refusal(`“${name}” already means something in rules. Choose another name.`)
  const other = campaign.packs.find(({ tracks }) =>
    tracks.some((track) => track.id !== id && wordOf(track.name) === word),
  )
  if (other) throw new Refusal(`${other.name} already has a track called ${name}.`)
}

export function trackMistakes(
  game: Game,
  campaign: Campaign,
  track: OwnTrack,
  path: Mistake['path'],
): Mistake[] {
  const mistakes = mistakeIn([...path, 'name'], () => checkName(game, campaign, track))
  const sheets = [
    game.newRecord<Character>('characters', 'anyone', {}),
    ...Object.values(campaign.characters),
  ]
  const names = [...sheetNames(game).keys()]
  // One that depends on the sheet is NaN, which is neither above nor below another.
  const bounds: Partial<Record<string, number>> = {}
  for (const key of ['start', 'min', 'max'] as const)
    mistakes.push(
      ...mistakeIn([...path, key], () => {
        const formula = readBound(game, track, track[key])
        if (!formula) return
        const unknown = namesIn(formula).find((name) => !names.includes(name))
        if (unknown) throw unknownWord(unknown, 'on a character’s sheet', names)
        bounds[key] = namesIn(formula).length > 0 ? NaN : totalOf(formula.root, {}, () => 0)
        for (const value of sheets.map(boundReader(game, formula))) refuseTooLarge(value ?? 0)
      }),
    )
  const { start = NaN, min = 0, max = Infinity } = bounds
  const wrong = (key: string, text: string) => mistakes.push({ path: [...path, key], text })
  if (min > max) wrong('max', `Its highest value is below its lowest, ${min}.`)
  else if (start < min) wrong('start', `It starts below its lowest value, ${min}.`)
  else if (start > max) wrong('start', `It starts above its highest value, ${max}.`)
  const twice = track.stages.find(
    ({ from }, at) => track.stages.findIndex((other) => other.from === from) < at,
  )
  if (twice) wrong('stages', `Two stages start at ${twice.from}.`)
  if (track.players === 'stage' && track.stages.length === 0)
    wrong('players', 'It has no stages for the players to see.')
  return mistakes
}
