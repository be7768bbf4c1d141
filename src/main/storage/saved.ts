import type { Archive } from '@shared/backup/format'
import type { Progress } from '@shared/backup/read'
import { FORMAT } from '@shared/backup/version'
import type { CampaignSummary, Opened } from '@shared/bridge'
import type { Entry } from '@shared/engine/entry'
import type { Change } from '@shared/engine/ledger'
import { applyPatches, type Patch } from '@shared/engine/patches'
import type { Campaign } from '@shared/engine/state'
import { inPlay } from '@shared/world/find'
import { isOfLarge } from './database'
import { batches, decode, NewParts, type Bytes, type Head, type Part } from './layout'
import { follows, forked, markAt, newMark, type Past } from './lineage'
import { addPage, hasRoom, linesOf, paginate, spansOf, type Page } from './pages'

/** A campaign as the store and its disk copy both hold it. */
export interface Saved {
  head: Head
  changes: Change[]
  read(parts: Part[]): Promise<Bytes[]>
}

const LATEST = 20

export const tipOf = ({ head, changes }: Pick<Saved, 'head' | 'changes'>) => changes.at(-1) ?? head

export function pastOf(saved: Pick<Saved, 'head' | 'changes'>): Past {
  let { lineage } = saved.head
  for (const { revision, mark } of saved.changes) {
    if (mark !== lineage.at(-1)?.mark) lineage = forked(lineage, revision, mark)
  }
  return { lineage, revision: tipOf(saved).revision, merged: saved.head.merged }
}

/** The campaign as `changes` leave it. Those that it lacks must follow on from it, in place of any others. */
export function continued(saved: Saved, changes: Change[]): Saved {
  const longer = { ...saved }
  for (const change of changes) {
    if (follows(pastOf(longer), { lineage: forked([], 0, change.mark), revision: change.revision })) continue
    longer.changes = longer.changes.filter(({ revision }) => revision < change.revision)
    const past = pastOf(longer)
    if (past.revision !== change.revision - 1 || markAt(past) !== change.after) {
      throw new Error('The unsaved changes no longer follow on from what is stored.')
    }
    longer.changes.push(change)
  }
  return longer
}

const patchesOf = (saved: Saved) => saved.changes.flatMap((change) => change.patches)

/** Which of the parts that are kept apart from the state to read with it. */
type Apart = Pick<Head, 'spells' | 'tables'>

/** The campaign with only those parts, moved on by `patches`. */
async function stateWith(saved: Saved, { spells, tables }: Apart, patches: Patch[]): Promise<Campaign> {
  const parts = await saved.read([saved.head.state, ...(spells ? [spells] : []), ...Object.values(tables)])
  const [state, ...found] = parts.map((bytes) => JSON.parse(decode(bytes)))
  if (spells) state.spells = found.shift()
  state.tables = Object.fromEntries(found.map((table) => [table.id, table]))
  return applyPatches(state, patches)
}

export const campaignOf = (saved: Saved) => stateWith(saved, saved.head, patchesOf(saved))

export function summarize(campaign: Campaign, entries: number): CampaignSummary {
  const { id, name, calendar, day, time } = campaign
  const party = inPlay(campaign)
    .filter((character) => !character.npc)
    .map((character) => character.name)
  return { id, name, calendar, day, time, party, entries }
}

const stateAlone = (saved: Saved) =>
  stateWith(
    saved,
    { tables: {} },
    patchesOf(saved).filter((patch) => !isOfLarge(patch)),
  )

export const summaryOf = async (saved: Saved): Promise<CampaignSummary> =>
  summarize(await stateAlone(saved), tipOf(saved).cursor)

/** Unlike the summary, this can be read from a campaign of any format. */
export const nameOf = async (saved: Saved) => (await stateAlone(saved)).name

/** The entries that are in the log, which stand in for whatever the pages hold at their place. */
export function loggedEntries(saved: Saved): Map<number, Entry> {
  const { length } = tipOf(saved)
  const entries = saved.changes.flatMap((change) => change.entries).filter(({ seq }) => seq < length)
  return new Map(entries.map((entry) => [entry.seq, entry]))
}

const range = (from: number, to: number) =>
  Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index)

/** The JSON of the entries at these places, which are in rising or falling order. */
async function linesAt(saved: Saved, seqs: number[]): Promise<string[]> {
  const logged = loggedEntries(saved)
  const paged = new Set(seqs.filter((seq) => !logged.has(seq)))
  const [first, last] = [Math.min(seqs[0] ?? 0, seqs.at(-1) ?? 0), Math.max(seqs[0] ?? 0, seqs.at(-1) ?? 0)]
  const spans = spansOf(saved.head).filter(
    ({ from, to }) => from <= last && to > first && range(from, to).some((seq) => paged.has(seq)),
  )
  const pages = (await saved.read(spans.map(({ part }) => part))).map(linesOf)
  const lines = new Map(spans.flatMap(({ from }, n) => pages[n]?.map((line, at) => [from + at, line]) ?? []))
  return seqs.map((seq) => {
    const line = logged.has(seq) ? JSON.stringify(logged.get(seq)) : lines.get(seq)
    if (line === undefined) throw new Error(`Journal entry ${seq + 1} is missing.`)
    return line
  })
}

export async function entriesAt(saved: Saved, seqs: number[]): Promise<Entry[]> {
  return (await linesAt(saved, seqs)).map((line) => JSON.parse(line))
}

export const entriesOf = (saved: Saved, from: number, to: number) =>
  entriesAt(saved, range(Math.max(0, from), Math.min(to, tipOf(saved).length)))

export async function openedOf(saved: Saved): Promise<Opened> {
  const { revision, cursor, length } = tipOf(saved)
  const [campaign, latest] = await Promise.all([campaignOf(saved), entriesOf(saved, cursor - LATEST, cursor)])
  return {
    ledger: { campaign, revision, writer: newMark(), mark: markAt(pastOf(saved)), cursor, length },
    latest,
  }
}

/** The journal in order: stored pages as their parts, and new pages wherever the log has altered it. */
async function journalOf(saved: Saved): Promise<(Part | Page)[]> {
  const { length } = tipOf(saved)
  const logged = [...loggedEntries(saved).keys()]
  const spans = spansOf(saved.head).filter(({ from }) => from < length)
  const last = spans.at(-1)
  if (last && last.to < length && hasRoom(last)) spans.pop()

  const pagesFor = async (from: number, to: number) => paginate(await linesAt(saved, range(from, to)))
  const journal: (Part | Page)[] = []
  for (const { part, from, to } of spans) {
    const isAltered = to > length || logged.some((seq) => from <= seq && seq < to)
    journal.push(...(isAltered ? await pagesFor(from, Math.min(to, length)) : [part]))
  }
  return [...journal, ...(await pagesFor(spans.at(-1)?.to ?? 0, length))]
}

/** The whole journal, unparsed. It is read in batches, between which a save can have its turn. */
export async function pagesOf(saved: Saved, progress?: Progress): Promise<Bytes[]> {
  const pages: Bytes[] = []
  const journal = await journalOf(saved)
  for (const batch of batches(journal)) {
    progress?.(pages.length / journal.length)
    const stored = await saved.read(batch.filter((page) => 'name' in page))
    pages.push(...batch.flatMap((page) => ('bytes' in page ? [page.bytes] : stored.splice(0, 1))))
  }
  return pages
}

export interface Folded {
  head: Head
  parts: NewParts
}

/** The parts besides the state that these patches lead into. */
function touchedBy(patches: Patch[], { spells, tables }: Head): Apart {
  const into = (field: string) => patches.filter(({ path }) => path[0] === field)
  const ids = new Set(into('tables').map(({ path: [, id] }) => id?.toString()))
  return {
    spells: into('spells').length > 0 ? spells : undefined,
    tables: Object.fromEntries(Object.entries(tables).filter(([id]) => ids.has(id) || ids.has(undefined))),
  }
}

/** Makes a part of each table, of the spells if they go apart, and of the state that is left. */
function cutUp(campaign: Campaign, parts: NewParts, spellsGoApart: boolean): Apart & Pick<Head, 'state'> {
  const tables = Object.entries(campaign.tables).map(([id, table]) => [id, parts.addJson('table', table)])
  return {
    state: parts.addJson('state', { ...campaign, tables: {}, ...(spellsGoApart && { spells: {} }) }),
    ...(spellsGoApart && { spells: parts.addJson('spells', campaign.spells) }),
    tables: Object.fromEntries(tables),
  }
}

/** Folds the log into a new head, making anew only the state and the parts that it touched. */
export async function fold(saved: Saved): Promise<Folded> {
  const { cursor, length } = tipOf(saved)
  const parts = new NewParts()

  const patches = patchesOf(saved)
  const touched = touchedBy(patches, saved.head)
  const campaign = await stateWith(saved, touched, patches)
  // An older format keeps its spells in the state, where the release that wrote it looks for them.
  const made = cutUp(campaign, parts, touched.spells !== undefined)
  const tables = { ...saved.head.tables, ...made.tables }
  for (const id in touched.tables) if (!campaign.tables[id]) delete tables[id]

  const pages = (await journalOf(saved)).map((page) => ('bytes' in page ? addPage(parts, page) : page))
  return { head: { ...saved.head, ...pastOf(saved), cursor, length, ...made, tables, pages }, parts }
}

function* jsonOf(entries: Entry[]) {
  for (const entry of entries) yield JSON.stringify(entry)
}

/** A whole campaign, with its journal cut into pages. */
export interface Paged extends Omit<Archive, 'entries'> {
  pages: Page[]
}

export const paged = ({ entries, ...rest }: Archive): Paged => ({ ...rest, pages: paginate(jsonOf(entries)) })

/** Cuts a whole campaign into parts. */
export function layOut(
  { campaign, cursor, pages }: Paged,
  past: Past = { lineage: forked([], 0), revision: 0 },
): Folded {
  const parts = new NewParts()
  const head = {
    id: campaign.id,
    format: FORMAT,
    ...past,
    cursor,
    length: pages.reduce((sum, { count }) => sum + count, 0),
    ...cutUp(campaign, parts, true),
    pages: pages.map((page) => addPage(parts, page)),
  }
  return { head, parts }
}
