// Every action waits for this, so it does without Dexie's transactions, which cost more than the write itself.
import type { Change } from '@shared/engine/ledger'

/** Adds a change to the log, and gives true once that is on disk. False if it does not follow the last there. */
export const append = (db: IDBDatabase, change: Change) =>
  new Promise<boolean>((resolve, reject) => {
    const { campaignId, revision, after } = change
    const json = JSON.stringify(change)
    const writing = db.transaction('log', 'readwrite', { durability: 'strict' })
    writing.onabort = () => {
      const { error } = writing
      // A row is there already.
      if (error?.name === 'ConstraintError') resolve(false)
      else reject(error ?? new Error('The store gave up the write.'))
    }

    // The row goes in beside the check and is taken back if that fails, which saves a round trip.
    const log = writing.objectStore('log')
    const previous = log.get([campaignId, revision - 1])
    log.add(json, [campaignId, revision]).onsuccess = () => {
      if (previous.result !== undefined && JSON.parse(previous.result).mark === after) {
        writing.oncomplete = () => resolve(true)
        writing.commit()
      } else {
        resolve(false)
        writing.abort()
      }
    }
  })
