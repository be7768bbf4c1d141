import { parseFormula } from '../../dice/parse'
import { namesIn } from '../../dice/formula'
import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { attempt } from '../../tables/attempt'
import { listed } from '../../words'
import type { Action } from './action'
import { buttonCalled, toldOfButton } from './buttons'
import { readRolled } from './rolled'
import { rulebookOf, type Rule } from './rulebook'
import { givesAway, hiddenAmong, isEnding, isPlainToSee, movesHidden, stagedIn } from './secrecy'

export interface Telling {
  /** What the players will be told of the rule. */
  text: string
  /** A hidden track would keep some of it from them, so the GM has something to tick. */
  canOpen: boolean
}

function whatIsTold(action: Action): string {
  if (action.type !== 'verb') return action.type === 'roll' ? 'its result' : 'the track’s change'
  const { name } = action.verb
  if (name === 'lose') return 'the lost spell'
  if (name === 'wound' || name === 'heal') return name === 'wound' ? 'the damage' : 'the healing'
  return ['is', 'are', 'not'].includes(name) ? 'the condition' : 'what it does'
}

/** For a rule of a pack that is on in this campaign. */
export function tellingOf(game: Game, campaign: Campaign, rule: Rule): Telling {
  const book = rulebookOf(game, campaign)
  function inDie(action: Action): string[] {
    const rolled =
      action.type === 'roll' && attempt(() => readRolled(game, campaign, action.rest, book)).value
    if (!rolled || !('table' in rolled) || rolled.table.id in game.tables) return []
    return hiddenAmong(attempt(() => namesIn(parseFormula(rolled.table.formula))).value ?? [], book)
  }
  const tellable = [...rule.do, ...rule.else].filter(
    (action) => !action.secretly && !['note', 'remind'].includes(action.type) && !movesHidden(action, book),
  )
  const leaning = tellable.filter(
    (action) => rule.secret.has(action) || givesAway(action, book, rule.tested) || inDie(action).length > 0,
  )
  const button = rule.when.event === 'button' ? buttonCalled(game, campaign, rule.when.name) : undefined
  const sharing = button && rule.names.includes('amount') ? button.rules : [rule]
  const hidden = [
    ...new Set([...sharing.flatMap(({ names }) => hiddenAmong(names, book)), ...tellable.flatMap(inDie)]),
  ]
  const pressed = button ? toldOfButton(game, campaign, button) : 'nothing'
  const told = new Set([
    ...{ nothing: [], name: ['the button’s name'], amount: ['the button’s name', 'its amount'] }[pressed],
    ...tellable.filter((action) => rule.written.open || !leaning.includes(action)).map(whatIsTold),
  ])
  const canOpen = leaning.length > 0 || (button !== undefined && hidden.length > 0)
  const [seen, words] =
    hidden.length > 0
      ? ['nothing', hidden]
      : ['only the stage', leaning.flatMap((one) => stagedIn(one, book))]
  const names = listed([...new Set(words)].map((word) => book.labels.get(word) ?? word))
  const why = canOpen && !rule.written.open ? `, since they see ${seen} of ${names}` : ''
  const what = told.size === 0 ? 'nothing' : `${why && 'only '}${listed([...told])}`
  const barred = rule.written.open ? [] : leaning.filter((action) => isPlainToSee(action) || isEnding(action))
  const skipped =
    barred.length > 0
      ? ` Where they would see it, ${listed(barred.map(({ text }) => `“${text}”`))} will be skipped.`
      : ''
  return { text: `The players are told ${what}${why}.${skipped}`, canOpen }
}
