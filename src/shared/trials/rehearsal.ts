import type { LineUp } from '../engine/board-game'
import type { Command } from '../engine/command'
import { moved, on } from '../engine/facts'
import { Game } from '../engine/game'
import { middling, type Roller } from '../engine/rolling'
import type { RuleSet } from '../engine/rule-set'
import { understood } from '../engine/run'
import { Scene, UNRECORDED } from '../engine/scene'
import { valuesIn, type Campaign } from '../engine/state'
import { rolled } from '../rules/packs/perform'
import { runners } from '../rules/packs/runner'
import type { Unattended } from '../world/downtime/unattended'

/** What one owed roll brings may be owed in turn, but not for ever. */
const MOST_ROUNDS_OWED = 10

/** No rule set is switched during a trial, so those in force are worked out once. */
class Settled extends Game {
  #lineUp?: LineUp

  protected override lineUp(campaign: Campaign): LineUp {
    return (this.#lineUp ??= super.lineUp(campaign))
  }
}

/** Several times quicker than `structuredClone`, and the copies keep one shape. */
function copied<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copied) as Value
  const copy = { ...value }
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copied(copy[key])
  return copy
}

/** What a trial is told of as it happens, since one command may hold many dawns or move a track there and back. */
export interface Watcher {
  moved(holderId: string, trackId: string, to: number): void
  /** One of the GM's rules has had a result from this table or these dice. */
  rolled?(what: string): void
  /** Every rule has finished with a cast, a timer, a night, a dawn or a command. */
  settled(): void
}

/** A command that has been checked, and can be performed again and again. */
export type Prepared = ReturnType<typeof understood>

/** Performs real commands on a plain copy of a campaign, with no drafts, patches, checks or journal. */
export class Rehearsal {
  readonly game: Game
  readonly rules: Unattended[]
  /** One scene serves a whole run. */
  #scene!: Scene

  constructor(
    { ruleSets }: Game,
    public start: Campaign,
    watcher: Watcher,
  ) {
    const watching: RuleSet = {
      id: 'trial',
      name: 'Trial',
      reactions: [
        on(moved, (_, { id }, { track, to }) => watcher.moved(id, track, to)),
        on(rolled, (_, __, { what }) => watcher.rolled?.(what)),
      ],
      afterwards: watcher.settled,
    }
    this.game = new Settled([...ruleSets, watching])
    this.rules = this.game.inForce(start).flatMap(({ unattended }) => unattended ?? [])
    this.begin(middling)
  }

  get campaign(): Campaign {
    return this.#scene.campaign
  }

  /** Starts a run afresh. Play may add to a large collection, but changes none of its records. */
  begin(roller: Roller): Campaign {
    const copy = { ...this.start }
    for (const [key, value] of Object.entries(copy)) {
      const { large, records } = this.game.fields[key] ?? {}
      valuesIn(copy)[key] = !large ? copied(value) : records ? { ...(value as object) } : value
    }
    this.#scene = new Scene(this.game, copy, this.start, roller, UNRECORDED, false)
    return copy
  }

  /** Why any of the GM's own rules has been skipped in this run. */
  get warnings(): Iterable<string> {
    return runners.get(this.#scene)?.warnings ?? []
  }

  /** Every run starts from the campaign as it now stands. */
  keep(): void {
    this.start = this.campaign
  }

  prepare(command: Command): Prepared {
    return understood(this.game, command)
  }

  within(work: (scene: Scene) => void): void {
    this.#scene.seq++
    work(this.#scene)
    this.#scene.settle()
  }

  perform({ definition, input }: Prepared): void {
    this.within((scene) => definition.perform(scene, input))
  }

  /** Makes the rolls that wait in Due. */
  rollOwed(): void {
    const scene = this.#scene
    for (let round = 0, done = -1; round < MOST_ROUNDS_OWED && done !== scene.seq; round++) {
      done = scene.seq
      for (const rule of this.rules)
        for (const command of rule.owed?.(this.campaign) ?? []) this.perform(this.prepare(command))
    }
  }
}
