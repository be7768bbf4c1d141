// Whether the rules would freeze the screen, from what each command says of its own extent.
import type { Extent } from '@shared/engine/command'
import type { Entry } from '@shared/engine/entry'
import { Game } from '@shared/engine/game'
import { understood } from '@shared/engine/run'
import type { Campaign } from '@shared/engine/state'
import { GAME, RULE_SETS } from '@shared/game'
import type { Progress } from '@shared/jobs'
import { subjectsOfClockRule } from '@shared/rules/packs/events'
import { rulebookOf, type Rule } from '@shared/rules/packs/rulebook'
import { attempt } from '@shared/tables/attempt'
import { isHeavy } from '@shared/weight'
import { inPlay } from '@shared/world/find'

/** A move is one character's or one rule's share of a day, a round or an entry. These take a few frames. */
const MOST_AT_ONCE = { moves: 2000, entries: 100, characters: 4 }
const DAYS_A_REPORT = 30

/** A command that will be refused has none. */
export function extentOf(campaign: Campaign, command: Entry['command'] | null): Extent {
  const extent = command && GAME.commands[command.type]?.extent
  return (extent && attempt(() => extent(campaign, understood(GAME, command).input)).value) || {}
}

/** `entries` are those that an amendment runs again. */
export function isLongExtent(campaign: Campaign, extent: Extent, entries = 0): boolean {
  const { days = 0, rounds = 0, characters = 0 } = extent
  if (characters > MOST_AT_ONCE.characters || entries > MOST_AT_ONCE.entries) return true
  // One round or one day is part of play, and must not wait for a worker.
  if (days + rounds + entries <= 1) return false
  const book = rulebookOf(GAME, campaign)
  const runsOf = (rules: Rule[] = []) =>
    rules.reduce((sum, rule) => sum + subjectsOfClockRule(campaign, book, rule).length, 0)
  const daily = inPlay(campaign).length + runsOf(book.on.dawn) + runsOf(book.on.sleep) + runsOf(book.watching)
  return (days + entries) * daily + rounds * runsOf(book.on.round) > MOST_AT_ONCE.moves
}

/** A heavy one is slow even to check, so it is not asked. */
export const isLongCommand = (campaign: Campaign, command: Entry['command']) =>
  isHeavy(command) || isLongExtent(campaign, extentOf(campaign, command))

/** The game that a job plays. In a worker, it tells how many of the job's days have passed. */
export function gameFor(progress: Progress | undefined, extent: () => Extent): Game {
  const days = progress && extent().days
  if (!days) return GAME
  let dawns = 0
  const startDay = () => void (++dawns % DAYS_A_REPORT === 0 && progress(dawns / days))
  return new Game([...RULE_SETS, { id: 'progress', name: 'Progress', clock: () => ({ startDay }) }])
}
