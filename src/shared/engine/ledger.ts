import * as v from 'valibot'
import { Refusal } from '../refusal'
import { patched, restored } from './check'
import { difference } from './difference'
import { Entry, hasSafePatches } from './entry'
import type { Game } from './game'
import { withInitialValues } from './initial-values'
import { applyPatches, type Patch } from './patches'
import { checkPlain } from './plain'
import type { Done } from './run'
import type { Campaign } from './state'

/** A campaign with its position in its journal. */
export interface Ledger {
  campaign: Campaign
  /** Rises by one with every change, undo and redo included. */
  revision: number
  /** Marks the changes made from this opening of the campaign, to tell them from any other's. */
  writer: string
  /** The writer of the present revision. */
  mark: string
  /** Entries below this are in force; those from here to `length` are undone and can be redone. */
  cursor: number
  length: number
  /** The initial values that opening gave the campaign. The store gets them with the next change. */
  unstored?: Patch[]
}

/** All that the store needs to move a ledger on by one revision. It never runs a rule. */
export interface Change {
  campaignId: string
  /** The revision that this change produces. */
  revision: number
  /** Its writer, and the writer of the revision that it follows. */
  mark: string
  after: string
  patches: Patch[]
  /** Each goes in at its `seq`; the journal is then cut to `length`. */
  entries: Entry[]
  cursor: number
  length: number
}

export interface Turn {
  ledger: Ledger
  change: Change
}

/** A ledger as the store has it, made ready for play. */
export function openLedger(game: Game, stored: Ledger): Ledger {
  const campaign = withInitialValues(game, stored.campaign)
  if (campaign === stored.campaign) return stored
  return { ...stored, campaign, unstored: difference(stored.campaign, campaign).patches }
}

function turn(
  from: Ledger,
  campaign: Campaign,
  rest: Omit<Change, 'campaignId' | 'revision' | 'mark' | 'after'>,
): Turn {
  const revision = from.revision + 1
  const { writer, unstored = [] } = from
  const patches = [...unstored, ...rest.patches]
  return {
    ledger: { campaign, revision, writer, mark: writer, cursor: rest.cursor, length: rest.length },
    change: { campaignId: campaign.id, revision, mark: writer, after: from.mark, ...rest, patches },
  }
}

/** Adds an entry at the cursor, in place of anything that was undone. */
export function record(ledger: Ledger, { campaign, entry, rewritten = [] }: Done): Turn {
  const cursor = ledger.cursor + 1
  return turn(ledger, campaign, {
    patches: entry.patches,
    entries: [...rewritten, entry],
    cursor,
    length: cursor,
  })
}

/** Changes the campaign with no entry, so that what was undone can still be redone. It is for upgrades alone. */
export function upgrade(ledger: Ledger, campaign: Campaign): Turn {
  const { cursor, length } = ledger
  return turn(ledger, campaign, {
    patches: difference(ledger.campaign, campaign).patches,
    entries: [],
    cursor,
    length,
  })
}

/** The earlier entries that an amendment rewrote, as redoing or undoing it leaves them. */
function rewrittenBy({ rewrote = [] }: Entry, way: 'patches' | 'inverse', earlier: Entry[]): Entry[] {
  return rewrote.map((change) => {
    const entry = earlier.find(({ seq }) => seq === change.seq)
    if (!entry) throw new Refusal('That entry is missing from the journal.')
    // It must still pass an import, or the campaign's own backups would be refused.
    return patched(entry, change[way], (after) => {
      checkPlain({ campaigns: [{ entries: [after] }] })
      return v.is(Entry, after) && after.seq === entry.seq && !after.rewrote && hasSafePatches(after)
    })
  })
}

function retrace(way: 'patches' | 'inverse', step: number) {
  return (game: Game, ledger: Ledger, entry: Entry, earlier: Entry[] = []): Turn => {
    const campaign = restored(game, ledger.campaign, entry[way])
    // The store gives nothing its initial value, so it is sent any that `restored` gave.
    const given = difference(applyPatches(ledger.campaign, entry[way]), campaign).patches
    return turn(ledger, campaign, {
      patches: [...entry[way], ...given],
      entries: rewrittenBy(entry, way, earlier),
      cursor: ledger.cursor + step,
      length: ledger.length,
    })
  }
}

/** `entry` is the one just before the cursor. For an amendment, `earlier` must hold those that it rewrote. */
export const undo = retrace('inverse', -1)

/** `entry` is the one at the cursor. For an amendment, `earlier` must hold those that it rewrote. */
export const redo = retrace('patches', 1)
