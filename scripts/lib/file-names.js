import { posix } from 'node:path'

/** An import may leave these endings out, so `./a.svelte` can mean `a.svelte.ts`. */
const IMPLIED_ENDING = /\.(m?[jt]s|json)$/
const NOT_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|[<>:"\\|?*]|[. ]$/i

/** Windows and macOS ignore case, and macOS also how an accent is encoded. */
const folded = (/** @type {string} */ path) => path.normalize('NFC').toLowerCase()

/** @param {string} path @returns {string[]} It and the folders that lead to it. */
const withFolders = (path) => (path === '.' ? [] : [path, ...withFolders(posix.dirname(path))])

/**
 * What Windows or macOS would refuse or confuse among these files, each as a sentence.
 * @param {string[]} files With forward slashes.
 */
export function nameFaults(files) {
  const faults = new Set()
  /** @type {Map<string, { spelling: string, path: string }>} */
  const taken = new Map()
  for (const path of new Set(files.flatMap(withFolders))) {
    if (NOT_ON_WINDOWS.test(posix.basename(path))) faults.add(`Windows allows no file named ${path}.`)
    for (const spelling of [path, path.replace(IMPLIED_ENDING, '')]) {
      const other = taken.get(folded(spelling))
      if (!other) taken.set(folded(spelling), { spelling, path })
      else if (other.spelling !== spelling)
        faults.add(`Windows and macOS would confuse ${other.path} with ${path}.`)
    }
  }
  return [...faults]
}
