import * as v from 'valibot'
import { Refusal } from '../refusal'
import { closeEntry } from './changes'
import { newFlaw } from './check'
import { accepted } from './command'
import { onCopy, produce } from './copy'
import { difference } from './difference'
import { Entry, type Line } from './entry'
import type { Game } from './game'
import { keepPace } from './pace'
import { applyPatches } from './patches'
import { checkPlain } from './plain'
import { RollNeeded, type Roller, type RollRequest } from './rolling'
import { Scene, UNRECORDED } from './scene'
import { refuseOversized } from './size'
import type { Campaign } from './state'

export interface Done {
  status: 'done'
  campaign: Campaign
  entry: Entry
  /** The earlier entries as an amendment leaves them. */
  rewritten?: Entry[]
}

/** The command got as far as a roll that nobody has supplied. Nothing has changed. */
export interface Waiting {
  status: 'waiting'
  request: RollRequest
  title: string
  lines: Line[]
}

/** A command's definition, and its input once that has been checked. */
export function understood(game: Game, command: Entry['command']) {
  const definition = Object.hasOwn(game.commands, command.type) ? game.commands[command.type] : undefined
  if (!definition) throw new Refusal('Residuum no longer has this command.')
  return { definition, input: accepted(definition.schema(game), command) as never }
}

/** Performs a command as a part of another. Its title becomes a line, which folds away if it has others. */
export function performWithin(scene: Scene, command: Entry['command']): void {
  const { game, lines, told } = scene
  const { definition, input } = understood(game, command)
  const outer = { title: scene.title, told: told.title, lines: lines.length, toldLines: told.lines.length }
  scene.title = told.title = ''
  try {
    definition.perform(scene, input)
    const more = lines.splice(outer.lines)
    if (scene.title) scene[more.some(({ weight }) => weight !== 'routine') ? 'explain' : 'say'](scene.title)
    lines.push(...more)
    if (told.title && told.lines.length === outer.toldLines && !scene.isQuiet) told.lines.push(told.title)
  } finally {
    scene.title = outer.title
    told.title = outer.told
  }
}

/** Whatever is recorded must pass an import, or the campaign's own backups would be refused. */
function refuseUnsound(game: Game, before: Campaign, after: Campaign, entry: Entry): void {
  refuseOversized(entry)
  const flaw = newFlaw(game, before, after, entry.patches)
  if (flaw) throw new Refusal(`Nothing was changed, because this would ${flaw}`)
  if (!v.is(Entry, entry)) throw new Refusal('Nothing was changed, because the journal cannot hold this.')
  checkPlain(entry.command)
}

/** Does this in the scene, and gives the campaign that it leaves, with the patches to it and back. */
export function worked(scene: Scene, long = false, perform: () => void) {
  const { game, before } = scene
  const work = (working: Campaign) => {
    scene.campaign = working
    perform()
    keepPace(scene, long)
    scene.settle()
  }
  const made = long ? onCopy(game, before, work) : produce(before, work)
  const { patches, inverse } = difference(before, made)
  // A copy shares nothing with the last state, and the screen redraws whatever is not shared.
  return { campaign: long ? applyPatches(before, patches) : made, patches, inverse }
}

/** Runs one command as journal entry `seq`, or without that to try it out. Throws a `Refusal` if it cannot apply. */
export function run(
  game: Game,
  before: Campaign,
  command: Entry['command'],
  roller: Roller,
  seq = UNRECORDED,
  played?: Campaign,
): Done | Waiting {
  const { definition, input } = understood(game, command)
  const scene = new Scene(game, before, before, roller, seq)
  scene.played = played
  let made: ReturnType<typeof worked>
  try {
    made = worked(scene, definition.onCopy, () => definition.perform(scene, input))
  } catch (error) {
    if (!(error instanceof RollNeeded)) throw error
    return { status: 'waiting', request: error.request, title: scene.title, lines: scene.lines }
  }
  const { campaign, patches, inverse } = made
  const facts = closeEntry(scene, campaign, patches)
  const { title, lines, told, rolls } = scene
  const entry: Entry = {
    seq,
    time: campaign.time,
    day: campaign.day,
    kind: definition.kind,
    title,
    lines,
    ...(facts.length > 0 && { facts }),
    ...((told.title || told.lines.length > 0) && { told }),
    about: [...scene.about],
    command: definition.bulky ? { type: command.type } : command,
    rolls,
    patches,
    inverse,
  }
  refuseUnsound(game, before, campaign, entry)
  return { status: 'done', campaign, entry }
}
