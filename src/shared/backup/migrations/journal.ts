import { patched } from '../../engine/check'
import { difference } from '../../engine/difference'
import type { Addition, Migration, OldEntry, OldState, Way } from './migration'
import { isSealed, SEALED } from './sealed'

export interface OldArchive {
  campaign: OldState
  cursor: number
  entries: OldEntry[]
}

/** No format has let an amendment reach further back. */
const REACH = 200
const REPORT_EVERY = 2000

/** One moment of the campaign, in both formats. */
interface Moment {
  old: OldState
  migrated: OldState
}

/** Walks a journal as undo and redo would, and makes each entry anew from the states on either side of it. */
class Walk {
  /** Each entry as it was first written. */
  readonly firsts: OldEntry[]
  /** For each amendment that can be reached, the entries within its reach as it left them. */
  readonly amended = new Map<number, OldEntry[]>()

  readonly present: Moment

  constructor(
    private readonly migration: Migration,
    private readonly archive: OldArchive,
    private readonly stepped: () => void,
  ) {
    this.firsts = Array.from({ length: archive.entries.length })
    this.present = this.#moment(archive.campaign, archive.cursor)
  }

  #moment(old: OldState, cursor: number): Moment {
    return { old, migrated: this.migration.state(old, { entries: this.archive.entries, cursor }) }
  }

  /** Null if the entry is damaged. */
  #across(from: Moment, entry: OldEntry, way: Way): Moment | null {
    try {
      if (isSealed(entry[way])) return null
      const old = patched(from.old, entry[way], ({ id }) => id === from.old.id)
      return this.#moment(old, way === 'inverse' ? entry.seq : entry.seq + 1)
    } catch {
      return null
    }
  }

  #remade(entry: OldEntry, before: Moment | null, after: Moment | null): OldEntry {
    const around = [before, after].map((moment) => (moment ?? this.present).migrated)
    return {
      seq: entry.seq,
      ...this.migration.text(entry, around),
      command: this.migration.command(entry, after?.old ?? null),
      ...(before && after ? difference(before.migrated, after.migrated) : SEALED),
      ...(entry.rewrote ? { rewrote: [] } : {}),
    }
  }

  /** These entries, which end at `end`, as an amendment would rewind them: it passes over other amendments. */
  #rewound(entries: OldEntry[], end: Moment): OldEntry[] {
    let at: Moment | null = end
    const remade = entries.toReversed().map((entry) => {
      if (entry.rewrote) return this.#remade(entry, null, null)
      const after = at
      at = after && this.#across(after, entry, 'inverse')
      return this.#remade(entry, at, after)
    })
    return remade.reverse()
  }

  /** What an amendment rewrites; null if that is damaged. */
  #rewritten(entry: OldEntry, way: Way, journal: OldEntry[]): OldEntry[] | null {
    if (!entry.rewrote) return []
    try {
      const earlier = this.migration.rewritten(entry, way, journal)
      const fits = ({ seq, rewrote }: OldEntry) =>
        !rewrote && seq < entry.seq && seq >= entry.seq - REACH && seq in journal && !journal[seq]?.rewrote
      return earlier.every(fits) ? earlier : null
    } catch {
      return null
    }
  }

  /** An entry that the amendment left alone may still need other patches, since it now follows other states. */
  #noteAmended(seq: number, rewritten: OldEntry[], journal: OldEntry[], after: Moment): void {
    const reached = journal.slice(Math.min(seq, ...rewritten.map((entry) => entry.seq)), seq)
    const steps = reached.filter(({ rewrote }) => !rewrote)
    this.amended.set(seq, this.#rewound(steps, after))
  }

  back(): void {
    const { cursor, entries } = this.archive
    const journal = entries.slice(0, cursor)
    let after = this.present
    for (let entry; (entry = journal.at(-1)); journal.pop()) {
      const before = this.#across(after, entry, 'inverse')
      const rewritten = this.#rewritten(entry, 'inverse', journal)
      if (!before || !rewritten) break
      if (entry.rewrote) this.#noteAmended(entry.seq, rewritten, journal, after)
      for (const earlier of rewritten) journal[earlier.seq] = earlier
      this.firsts[entry.seq] = this.#remade(entry, before, after)
      after = before
      this.stepped()
    }
    for (const entry of this.#rewound(journal, after)) this.firsts[entry.seq] = entry
  }

  forward(): void {
    const { cursor, entries } = this.archive
    const journal = [...entries]
    let before: Moment | null = this.present
    for (const entry of entries.slice(cursor)) {
      const rewritten = this.#rewritten(entry, 'patches', journal)
      const after: Moment | null = before && rewritten && this.#across(before, entry, 'patches')
      for (const earlier of rewritten ?? []) journal[earlier.seq] = earlier
      if (entry.rewrote && rewritten && after) this.#noteAmended(entry.seq, rewritten, journal, after)
      this.firsts[entry.seq] = this.#remade(entry, before, after)
      before = after
      this.stepped()
    }
  }
}

/** Gives each amendment its patches to earlier entries, and lays on those that are in force. */
function withAmendments({ firsts, amended }: Walk, cursor: number): OldEntry[] {
  const [latest, inForce] = [[...firsts], [...firsts]]
  for (const amendment of firsts) {
    const versions = amended.get(amendment.seq)
    if (!versions) continue
    const rewrote = versions.flatMap((version) => {
      const { seq } = version
      const change = difference(latest[seq] ?? {}, version)
      latest[seq] = version
      if (amendment.seq < cursor) inForce[seq] = version
      return change.patches.length > 0 ? { seq, ...change } : []
    })
    inForce[amendment.seq] = { ...amendment, rewrote }
  }
  return inForce
}

/**
 * A campaign in the next format. Its entries must be in order. One that is damaged keeps its words, as do all
 * beyond it, but they are sealed.
 */
export function migrated(
  migration: Migration | Addition,
  old: OldArchive,
  progress: (done: number) => void,
): OldArchive {
  if ('adds' in migration) return { ...old, campaign: { ...old.campaign, ...migration.adds(old.campaign) } }
  let steps = 0
  const walk = new Walk(migration, old, () => {
    if (++steps % REPORT_EVERY === 0) progress(steps / old.entries.length)
  })
  walk.back()
  walk.forward()
  return { campaign: walk.present.migrated, cursor: old.cursor, entries: withAmendments(walk, old.cursor) }
}
