import type { Campaign } from '@shared/engine/state'
import { boardOf, type BoardRow } from '@shared/world/board'
import { matching, wordsOf } from '@shared/world/match'
import { preferences } from '../preferences/preferences.svelte'
import type { Find } from '../quick/find'
import type { Action } from '../slots/rule-views'
import { boardActions, retiredActions, rowActions, TRANSFERS } from './actions'
import { arePinsShown, cardRow } from './on-card.svelte'

/** A start that fits more people than this is not yet a name. */
const MOST_NAMED = 4

function fitting(words: string[], actions: Action[], hint: string, whose?: string): Find[] {
  const offered = actions.map((action) => ({ ...action, name: action.label.replace(/…$/, '') }))
  return matching(words, offered).all.map(({ name, run, command }) => ({
    label: whose ? `${whose} ${name.charAt(0).toLowerCase()}${name.slice(1)}` : name,
    hint,
    open: run,
    command,
  }))
}

/** What the menus offer to those whom the line begins with, however many of its words are their name. */
function namedFinds(campaign: Campaign, words: string[]): Find[] {
  const { rows, seats } = boardOf(campaign)
  const members = seats.flatMap((one): BoardRow[] =>
    one.group ? [{ id: one.id, name: one.name, members: [one] }] : [],
  )
  const finds: Find[] = []
  for (let length = 1; length < words.length; length++) {
    const { all, only } = matching(words.slice(0, length), [...rows, ...members])
    if (all.length === 0) break
    for (const row of only ? [only] : all.slice(0, MOST_NAMED))
      finds.push(...fitting(words.slice(length), rowActions(campaign, row).flat(), 'action', row.name))
  }
  return finds
}

/** The actions of the board and of its menus that a line could be asking for. With no name, they are those of the card, if it is in sight. */
export function actionFinds(campaign: Campaign, text: string): Find[] {
  const words = wordsOf(text)
  const row = preferences.tab === 'party' && !arePinsShown() ? cardRow() : undefined
  const board = [...boardActions(campaign), ...retiredActions(campaign), TRANSFERS].flat()
  return [
    ...namedFinds(campaign, words),
    ...fitting(words, board, 'action'),
    ...(row ? fitting(words, rowActions(campaign, row).flat(), row.name) : []),
  ]
}
