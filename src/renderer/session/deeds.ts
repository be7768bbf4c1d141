// What changes a campaign, as plain data, so that the screen's thread and a worker can both carry it out.
import { fairDice } from '@shared/dice/fair'
import { amend, replaying, type Correction } from '@shared/engine/amend'
import type { Entry, Roll } from '@shared/engine/entry'
import type { Game } from '@shared/engine/game'
import { run, type Done, type Waiting } from '@shared/engine/run'
import type { Roller, Thrown } from '@shared/engine/rolling'
import type { Campaign } from '@shared/engine/state'
import { takeBack } from '@shared/world/downtime/take-back'

export type Deed =
  /** With `rolls`, it is run again with the dice that it had. */
  | { command: Entry['command']; seq: number; rolls?: Roll[] }
  | { amend: Entry[]; correction: Correction }
  | { takeBack: Entry[] }

/** The rolls so far, and whether the next is left for the GM to give. */
export interface Throws {
  answers: Thrown[]
  asking: boolean
}

export const dice = fairDice((buffer) => crypto.getRandomValues(buffer))

/** Any dice that it rolls itself are added to `answers`. */
export function attemptDeed(game: Game, campaign: Campaign, deed: Deed, throws: Throws): Done | Waiting {
  const { answers, asking } = throws
  let next = 0
  const roller: Roller = ({ count, sides, unasked }) => {
    if (next === answers.length && (unasked || !asking)) answers.push({ faces: dice(count, sides) })
    return answers[next++]
  }
  if ('amend' in deed) return amend(game, campaign, deed.amend, deed.correction, roller)
  if ('takeBack' in deed) return takeBack(game, campaign, deed.takeBack, roller)
  return run(game, campaign, deed.command, deed.rolls ? replaying(deed.rolls, roller) : roller, deed.seq)
}
