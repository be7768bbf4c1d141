import * as v from 'valibot'
import { brokenReference, restored } from '../engine/check'
import { Entry, hasSafePatches } from '../engine/entry'
import { withInitialValues } from '../engine/initial-values'
import { checkPlain } from '../engine/plain'
import type { Campaign } from '../engine/state'
import { Count, Id, whole } from '../fields'
import { GAME } from '../game'
import { Refusal } from '../refusal'
import { Backup, type Archive } from './format'
import { migrated, type OldArchive } from './migrations/journal'
import { isSealed } from './migrations/sealed'
import { MIGRATIONS } from './chain'
import { FORMAT, refuseNewer } from './version'

/** How far undo and redo are tried out. Beyond that, each step is checked when it is taken. */
const TRIED = 200

const REPORT_EVERY = 2000

const Envelope = v.object({ app: Backup.entries.app, format: whole(1, Number.MAX_SAFE_INTEGER) })

/** What a campaign has in every format. */
const Outline = v.object({
  campaign: v.looseObject({ id: Id, rulings: v.looseObject({}) }),
  cursor: Count,
  entries: v.array(v.unknown()),
})

export type Progress = (done: number) => void

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    if (!/[^\s\0]/.test(text)) throw new Refusal('This file is empty.')
    if (!/^\s*\{\s*"app"\s*:\s*"residuum"/.test(text)) {
      throw new Refusal('This is not a Residuum backup: it cannot be read as JSON in UTF-8.')
    }
    const where = error instanceof Error ? ` (${error.message.slice(0, 120)})` : ''
    throw new Refusal(
      `This backup is cut short or garbled, by a copy that did not finish or by an edit${where}.`,
    )
  }
}

function parsed<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  ...at: (string | number)[]
) {
  const result = v.safeParse(schema, input, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const path = [...at, v.getDotPath(issue) ?? []].flat().join('.')
  throw new Refusal(`at ${path || 'its top'}: ${issue.message.slice(0, 200)}`)
}

const outOfOrder = (seq: number) => new Refusal(`journal entry ${seq + 1} is out of order.`)

function checkEntry(input: unknown, seq: number): void {
  // Valibot's copy is dropped at once, so a long journal is never held twice.
  const entry = parsed(Entry, input, 'entries', seq)
  if (entry.rewrote?.some((step) => step.seq >= seq)) throw outOfOrder(seq)
  if (!hasSafePatches(entry)) {
    throw new Refusal(`journal entry ${seq + 1} would change something that is not part of the campaign.`)
  }
}

/** Undoes or redoes up to the nearest amendment, past which the entries depend on it. */
function tryOut(campaign: Campaign, entries: Entry[], way: 'inverse' | 'patches'): void {
  for (const entry of entries) {
    if (isSealed(entry[way])) return
    try {
      campaign = restored(GAME, campaign, entry[way])
    } catch {
      throw new Refusal(`undoing or redoing journal entry ${entry.seq + 1} would leave an invalid campaign.`)
    }
    if (entry.rewrote) return
  }
}

function outlined(input: unknown): OldArchive {
  const archive = parsed(Outline, input) as OldArchive
  if (archive.cursor > archive.entries.length) throw new Refusal('the end of its journal is missing.')
  const misplaced = archive.entries.findIndex((entry, seq) => entry?.seq !== seq)
  if (misplaced >= 0) throw outOfOrder(misplaced)
  return archive
}

function inTodaysFormat(archive: OldArchive, format: number, progress: Progress): OldArchive {
  const steps = MIGRATIONS.slice(format - 1)
  try {
    return steps.reduce(
      (older, step, at) => migrated(step, older, (done) => progress((at + done) / steps.length)),
      archive,
    )
  } catch (cause) {
    throw new Refusal(`it lacks something that format ${format} has.`, { cause })
  }
}

function checked(input: unknown, format: number, progress: Progress): Archive {
  const migrating = format < FORMAT ? 0.8 : 0
  const archive = inTodaysFormat(outlined(input), format, (done) => progress(migrating * done)) as Archive
  const { cursor, entries } = archive
  const campaign = parsed(GAME.schema, withInitialValues(GAME, archive.campaign), 'campaign')
  const broken = brokenReference(GAME, campaign)
  if (broken) throw new Refusal(broken)
  for (const [seq, entry] of entries.entries()) {
    if (seq % REPORT_EVERY === 0) progress(migrating + ((1 - migrating) * seq) / entries.length)
    checkEntry(entry, seq)
  }
  // An update must not shut a campaign that would open before it, whatever one of its undos would do.
  if (format === FORMAT) {
    tryOut(campaign, entries.slice(Math.max(0, cursor - TRIED), cursor).reverse(), 'inverse')
    tryOut(campaign, entries.slice(cursor, cursor + TRIED), 'patches')
  }
  return { campaign, cursor, entries }
}

/** The campaigns in a backup of any format up to ours, migrated and checked. Nothing in it is trusted. */
export const readBackup = (text: string, progress?: Progress): Archive[] =>
  checkBackup(parseJson(text), progress)

/** As `readBackup`, for JSON that is already parsed. */
export function checkBackup(backup: unknown, progress: Progress = () => {}): Archive[] {
  if (!v.is(v.pick(Envelope, ['app']), backup))
    throw new Refusal('This is not a Residuum backup: it is some other JSON file.')
  if (!v.is(Envelope, backup)) throw new Refusal('This backup is damaged: its format is not a whole number.')
  refuseNewer(backup.format, 'This backup')
  try {
    checkPlain(backup)
    const campaigns = 'campaigns' in backup && Array.isArray(backup.campaigns) ? backup.campaigns : []
    if (campaigns.length === 0) throw new Refusal('it holds no campaign.')
    return campaigns.map((archive, at) =>
      checked(archive, backup.format, (done) => progress((at + done) / campaigns.length)),
    )
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`This backup is damaged: ${error.message}`) : error
  }
}
