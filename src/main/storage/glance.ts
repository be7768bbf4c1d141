// The board is painted from this alone, so it does without Dexie, which takes longer to start than this to run.
import { FORMAT } from '@shared/backup/version'
import type { Change } from '@shared/engine/ledger'
import { applyPatches } from '@shared/engine/patches'
import type { Campaign } from '@shared/engine/state'
import { DATABASE, isOfLarge, type Anchor } from './database'

const answerTo = <Result>(request: IDBRequest<Result>) =>
  new Promise<Result>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result)
    request.onerror = () => reject(request.error)
  })

async function lastOpened(reading: IDBTransaction) {
  const [last, ids] = await Promise.all([
    answerTo(reading.objectStore('settings').get('lastOpened')),
    answerTo(reading.objectStore('heads').getAllKeys()),
  ])
  return ids.find((id) => id === last) ?? ids[0]
}

async function read(db: IDBDatabase, asked?: string): Promise<Campaign | null> {
  const reading = db.transaction(['settings', 'heads', 'log', 'parts'])
  const id = asked ?? (await lastOpened(reading))
  if (id === undefined) return null
  const rows = (table: string, from: IDBValidKey, to: IDBValidKey) =>
    answerTo(reading.objectStore(table).getAll(IDBKeyRange.bound([id, from], [id, to])))
  // The head is left out, as it grows with the tables and the journal.
  const [log, states] = await Promise.all([rows('log', 0, Infinity), rows('parts', 'state-', 'state.')])

  const [anchor, ...changes] = log.map((json) => JSON.parse(json)) as [Anchor?, ...Change[]]
  if (anchor?.format !== FORMAT || states.length !== 1) return null
  if (changes.some(({ revision }, index) => revision !== anchor.revision + index + 1)) return null
  const patches = changes.flatMap((change) => change.patches).filter((patch) => !isOfLarge(patch))
  return applyPatches(JSON.parse(new TextDecoder().decode(states[0])), patches)
}

/**
 * The campaign that opening would give, without its tables and spells. It writes nothing, and gives null for
 * anything unusual, which opening then mends or explains.
 */
export async function glanceAtStore(id?: string): Promise<Campaign | null> {
  let db: IDBDatabase | undefined
  try {
    const opening = indexedDB.open(DATABASE)
    // There is no store yet, and an empty one must not be left in its place.
    opening.onupgradeneeded = () => opening.transaction?.abort()
    db = await answerTo(opening)
    return await read(db, id)
  } catch {
    return null
  } finally {
    db?.close()
  }
}
