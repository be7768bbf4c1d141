import * as v from 'valibot'
import { Refusal } from '../refusal'
import { trackChanges } from './changes'
import { restored } from './check'
import { difference } from './difference'
import type { Entry, Line, Roll } from './entry'
import type { Game } from './game'
import { Pacing } from './pace'
import type { Patch } from './patches'
import { run, worked, type Done, type Waiting } from './run'
import { replaying, type Roller } from './rolling'
import { Scene } from './scene'
import { refuseOversized, TooLarge } from './size'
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
  /** The amendment's own, where it is more than one entry's correction. */
  title?: string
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
  #strike(entry: Entry, voided: string, played?: Campaign): Done {
    const { game, campaign: before } = this
    const definition = game.commands[entry.command.type]
    const input = definition?.struck && v.safeParse(definition.schema(game), entry.command)
    const scene = new Scene(game, before, before, replaying(entry.rolls, this.roller), entry.seq)
    Object.assign(scene, { played, unasked: true })
    const { campaign, ...patches } = worked(scene, definition?.onCopy, () => {
      if (input?.success) definition?.struck?.(scene, input.output as never)
    })
    const purposes = new Set(entry.rolls.map(({ purpose }) => purpose))
    const rolls = [...entry.rolls, ...scene.rolls.filter(({ purpose }) => !purposes.has(purpose))]
    const struck = { ...entry, time: campaign.time, day: campaign.day, rolls, ...patches, voided }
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

  correct(entry: Entry, { command, rolls }: Correction, played?: Campaign): Done | Waiting {
    if (!command) return this.#strike(entry, VOIDED, played)
    const { game, campaign, rewritten } = this
    const definition = game.commands[command.type]
    if (definition?.bulky) return this.#reapply(entry)
    const meant = definition?.amended?.(command, { game, campaign, was: entry.command, rewritten }) ?? command
    return run(game, campaign, meant, replaying(rolls, this.roller), entry.seq, played)
  }

  repeat(entry: Entry, played?: Campaign): Done | Waiting {
    try {
      const command = entry.voided === VOIDED ? null : entry.command
      return this.correct(entry, { command, rolls: entry.rolls }, played)
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof TooLarge) throw error
      return this.#strike(entry, `No longer applies: ${error.message}`, played)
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

/** An earlier amendment is no step, as it lives on in the entries that it rewrote. */
export const stepsOf = (history: Entry[]) => history.filter(({ rewrote }) => !rewrote)

/** The campaign as it was before the first of `history`, which runs up to the cursor. */
export const rewound = (game: Game, present: Campaign, history: Entry[]) =>
  restored(
    game,
    present,
    stepsOf(history)
      .toReversed()
      .flatMap(({ inverse }) => inverse),
  )

/**
 * Rewinds to the first of `history`, which runs up to the cursor, corrects it, and runs the rest again with
 * the dice they rolled. Unless the correction itself moves the clock or the turn, each ends where it did.
 * The result is one more entry, which holds how each of the others changed.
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

  const replay = new Replay(game, rewound(game, present, history), roller)
  const rewrote: Entry['rewrote'] = []
  const lapsed: Line[] = []
  const doubted = new Map<string, string[]>()
  const pacing = new Pacing(game)
  let played = replay.campaign
  for (const entry of stepsOf(history)) {
    const [was, now] = [played, replay.campaign]
    played = restored(game, was, entry.patches, () => true)
    const chosen = entry === target || correction.along?.includes(entry.seq)
    const result = chosen
      ? replay.correct(entry, correction)
      : replay.repeat(entry, pacing.goal(was, played, now))
    if (result.status === 'waiting') return result
    replay.campaign = result.campaign
    if (chosen) pacing.corrected(played, result.campaign)
    const { recordedAt } = entry
    const again = {
      ...result.entry,
      ...((chosen || entry.amended) && { amended: true }),
      ...(recordedAt !== undefined && { recordedAt }),
    }
    for (const ruleSet of again.voided ? [] : game.ruleSets) {
      const doubt = ruleSet.doubt?.(game, again, was, now)
      if (doubt) doubted.set(doubt, [...(doubted.get(doubt) ?? []), `“${again.title}”`])
    }
    const change = difference(entry, again)
    if (change.patches.length === 0) continue
    rewrote.push({ seq: entry.seq, ...change })
    replay.rewritten.push(again)
    if (again.voided && again.voided !== VOIDED && !entry.voided)
      lapsed.push({ text: `“${again.title}”. ${again.voided}`, tone: 'warning' })
  }
  for (const [doubt, titles] of doubted)
    lapsed.push({ text: `${doubt}, but this stands: ${titles.join(', ')}.`, tone: 'warning' })

  // The present may hold more than the journal made, such as a copy's name. Only the difference is applied to it.
  const campaign = restored(game, present, difference(played, replay.campaign).patches)
  const { patches, inverse } = difference(present, campaign)
  const { rewritten } = replay
  const corrected = rewritten.find(({ seq }) => seq === target.seq) ?? target
  const retitled = corrected.title === target.title ? [] : [{ text: `Now: ${corrected.title}` }]
  const along = history.flatMap(({ seq, title }) =>
    seq !== target.seq && correction.along?.includes(seq)
      ? { text: `With it goes “${title}”.`, tone: 'warning' as const }
      : [],
  )
  const entry: Entry = {
    seq: target.seq + history.length,
    time: campaign.time,
    day: campaign.day,
    kind: 'amendment',
    title: correction.title ?? `${correction.command ? 'Amended' : 'Voided'}: ${target.title}`,
    lines: [...retitled, ...along, ...netChanges(game, present, campaign, patches), ...lapsed],
    about: [...new Set([...target.about, ...corrected.about])],
    command: { type: 'amend' },
    rolls: [],
    patches,
    inverse,
    rewrote,
  }
  refuseOversized(entry)
  return { status: 'done', campaign, entry, rewritten }
}
