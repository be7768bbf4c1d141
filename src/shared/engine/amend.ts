import * as v from 'valibot'
import { Refusal } from '../refusal'
import { trackChanges } from './changes'
import { restored } from './check'
import { produce } from './copy'
import { difference } from './difference'
import type { Entry, Line, Roll } from './entry'
import type { Game } from './game'
import type { Patch } from './patches'
import { run, type Done, type Waiting } from './run'
import { middling, type Roller } from './rolling'
import { Scene } from './scene'
import type { Campaign } from './state'
import { momentText } from './time'
import { movesText } from './tracks'

/** How far back an amendment can reach. Older entries take an adjustment today. */
export const AMEND_REACH = 200

export const VOIDED = 'Voided by the GM.'

/** The entry as it should have been; a null command voids it. */
export interface Correction {
  command: Entry['command'] | null
  rolls: Roll[]
  /** Later entries, by `seq`, that take the same correction. */
  along?: number[]
}

/** Hands each recorded roll back to its purpose, and leaves any other to `roller`. */
export function replaying(recorded: Roll[], roller: Roller): Roller {
  const unused = [...recorded]
  return (request) => {
    const index = unused.findIndex(
      ({ purpose, sides }) => purpose === request.purpose && sides === request.sides,
    )
    const [roll] = index < 0 ? [] : unused.splice(index, 1)
    if (!roll) return roller(request)
    const missing = request.count - roll.faces.length
    const more = missing > 0 ? roller({ ...request, count: missing }) : { faces: [] }
    return more && { ...roll, faces: [...roll.faces, ...more.faces].slice(0, request.count) }
  }
}

/** A rewound campaign being played forward again. */
class Replay {
  readonly rewritten: Entry[] = []

  constructor(
    private readonly game: Game,
    public campaign: Campaign,
    private readonly roller: Roller,
  ) {}

  /** The entry keeps its words for the GM, but nothing of it is a fact any more. */
  #strike(entry: Entry, voided: string): Done {
    const { game, campaign: before } = this
    const definition = game.commands[entry.command.type]
    const input = definition?.struck && v.safeParse(definition.schema(game), entry.command)
    const campaign = produce(before, (draft) => {
      if (input?.success)
        definition?.struck?.(
          new Scene(game, draft, before, replaying(entry.rolls, middling), entry.seq),
          input.output as never,
        )
    })
    const struck = { ...entry, time: before.time, day: before.day, ...difference(before, campaign), voided }
    delete struck.facts
    delete struck.told
    return { status: 'done', campaign, entry: struck }
  }

  #reapply(entry: Entry): Done {
    if (entry.voided)
      throw new Refusal('What it added is no longer in the journal. Undo the amendment that struck it out.')
    const campaign = restored(this.game, this.campaign, entry.patches)
    return { status: 'done', campaign, entry: { ...entry, time: campaign.time, day: campaign.day } }
  }

  correct(entry: Entry, { command, rolls }: Correction): Done | Waiting {
    if (!command) return this.#strike(entry, VOIDED)
    const { game, campaign, rewritten } = this
    const definition = game.commands[command.type]
    if (definition?.bulky) return this.#reapply(entry)
    const meant = definition?.amended?.(command, { game, campaign, was: entry.command, rewritten }) ?? command
    return run(game, campaign, meant, replaying(rolls, this.roller), entry.seq)
  }

  repeat(entry: Entry): Done | Waiting {
    // An earlier amendment lives on in the entries that it rewrote.
    if (entry.rewrote) return { status: 'done', campaign: this.campaign, entry }
    try {
      return this.correct(entry, {
        command: entry.voided === VOIDED ? null : entry.command,
        rolls: entry.rolls,
      })
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      return this.#strike(entry, `No longer applies: ${error.message}`)
    }
  }
}

function netChanges(game: Game, before: Campaign, after: Campaign, patches: Patch[]): Line[] {
  const texts = trackChanges(game, before, after, patches).flatMap(({ holder, moves }) =>
    moves.length > 0 ? movesText(holder.name, moves) : [],
  )
  if (before.time !== after.time) texts.push(`Clock: ${momentText(before)} → ${momentText(after)}`)
  return texts.map((text) => ({ text }))
}

/**
 * Rewinds to the first of `history`, which runs up to the cursor, corrects it, and runs the rest again with
 * the dice they rolled. The result is one more entry, which holds how each of the others changed.
 */
export function amend(
  game: Game,
  present: Campaign,
  history: Entry[],
  correction: Correction,
  roller: Roller,
): Done | Waiting {
  const [target] = history
  if (!target || target.rewrote || history.length > AMEND_REACH)
    throw new Refusal('That entry cannot be amended.')
  const steps = history.filter(({ rewrote }) => !rewrote)
  const rewound = restored(
    game,
    present,
    steps.toReversed().flatMap(({ inverse }) => inverse),
  )
  // The present may hold more than the journal made, such as a copy's name. Only the difference is applied to it.
  const unamended = restored(
    game,
    rewound,
    steps.flatMap(({ patches }) => patches),
  )

  const replay = new Replay(game, rewound, roller)
  const rewrote: Entry['rewrote'] = []
  const lapsed: Line[] = []
  for (const entry of history) {
    const chosen = entry === target || correction.along?.includes(entry.seq)
    const result = chosen ? replay.correct(entry, correction) : replay.repeat(entry)
    if (result.status === 'waiting') return result
    replay.campaign = result.campaign
    const { recordedAt } = entry
    const again = {
      ...result.entry,
      ...((chosen || entry.amended) && { amended: true }),
      ...(recordedAt !== undefined && { recordedAt }),
    }
    const change = difference(entry, again)
    if (change.patches.length === 0) continue
    rewrote.push({ seq: entry.seq, ...change })
    replay.rewritten.push(again)
    if (again.voided && again.voided !== VOIDED && !entry.voided)
      lapsed.push({ text: `“${again.title}”. ${again.voided}`, tone: 'warning' })
  }

  const campaign = restored(game, present, difference(unamended, replay.campaign).patches)
  const { patches, inverse } = difference(present, campaign)
  const { rewritten } = replay
  const corrected = rewritten.find(({ seq }) => seq === target.seq) ?? target
  const retitled = corrected.title === target.title ? [] : [{ text: `Now: ${corrected.title}` }]
  const entry: Entry = {
    seq: target.seq + history.length,
    time: campaign.time,
    day: campaign.day,
    kind: 'amendment',
    title: `${correction.command ? 'Amended' : 'Voided'}: ${target.title}`,
    lines: [...retitled, ...netChanges(game, present, campaign, patches), ...lapsed],
    about: [...new Set([...target.about, ...corrected.about])],
    command: { type: 'amend' },
    rolls: [],
    patches,
    inverse,
    rewrote,
  }
  return { status: 'done', campaign, entry, rewritten }
}
