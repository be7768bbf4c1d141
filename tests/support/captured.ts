import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** The formats that an earlier release has left on GMs' computers. */
export const RELEASED = [1, 2, 3]

/**
 * All that a release's browser edition had stored of one short evening: the rows of its `store`, the files of
 * its backup `folder`, and its `localStorage`. The evening's entries are `titlesOf` its format.
 */
export const captured = (format) =>
  JSON.parse(readFileSync(new URL(`../fixtures/format-${format}.browser.json`, import.meta.url), 'utf8'))

export const [[CAPTURED_ID]] = captured(1).store.heads

export const woundTitle = (format, size) =>
  format < 3 ? `Brann takes a ${size}-point wound` : `Brann takes ${size} damage`

/** Dara's amulet is secret, the downtime has stopped at her 50 AP, and the last two entries are undone. */
export const titlesOf = (format) => [
  'Corvin casts a level-9 spell ×3',
  'Shown to the players: Corvin casts a level-9 spell ×3',
  'Lich casts a level-7 spell',
  woundTitle(format, 5),
  'The seal is broken',
  `Amended: ${woundTitle(format, 4)}`,
  `Amended: ${woundTitle(format, 6)}`,
  '25 days of downtime, with 35 to go',
  woundTitle(format, 1),
  `Amended: ${woundTitle(format, 1)}`,
  'Undone, and waiting',
]

export function writeCapturedFolder(root, format) {
  for (const [path, text] of Object.entries(captured(format).folder)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
}

/** Puts rows in IndexedDB, laid out as every release has. It also runs in a page, so it names nothing else. */
export async function writeRows(store, factory = indexedDB) {
  const request = factory.open('residuum', 10)
  request.onupgradeneeded = () => {
    for (const name in store)
      request.result.createObjectStore(name, name === 'heads' ? { keyPath: 'id' } : {})
  }
  await new Promise((opened) => (request.onsuccess = opened))
  const transaction = request.result.transaction(Object.keys(store), 'readwrite')
  for (const name in store) {
    for (const [key, row] of store[name]) {
      const value = name === 'parts' ? new TextEncoder().encode(row) : row
      transaction.objectStore(name).put(value, name === 'heads' ? undefined : key)
    }
  }
  await new Promise((written) => (transaction.oncomplete = written))
  request.result.close()
}
