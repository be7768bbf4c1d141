import type { Entry, EntryText } from '../../../engine/entry'
import { applyPatches } from '../../../engine/patches'
import type { Migration, OldState } from '../migration'
import { byHand } from './by-hand'
import { effects } from './effects'
import { fight } from './fight'
import { packs } from './packs'
import type { Part } from './part'
import { saves } from './saves'
import { spells } from './spells'
import { told } from './told'

const PARTS: Part[] = [byHand, fight, packs, saves, spells, effects, told]

const MADE_ANEW = ['command', 'patches', 'inverse', 'rewrote']

const textOf = (entry: Entry) =>
  Object.fromEntries(Object.entries(entry).filter(([key]) => !MADE_ANEW.includes(key))) as EntryText

export const toFormat4: Migration<OldState, Entry> = {
  state: (old, past) => PARTS.reduce((state, part) => part.state?.(state, past) ?? state, old),
  command: (entry, made) => PARTS.reduce((old, part) => part.command?.(old, made) ?? old, entry.command),
  text: (entry, around) =>
    PARTS.reduce((old, part) => part.text?.(old, entry.command, around) ?? old, textOf(entry)),
  rewritten: ({ rewrote = [] }, way, journal) =>
    rewrote.map((change) => applyPatches(journal[change.seq] as Entry, change[way])),
}
