// Fails if Windows or macOS would refuse the name of one of the project's files, or take it for another's.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { nameFaults } from './lib/file-names.js'
import { ROOT } from './lib/programs.js'

const ignored = new Set(['.git', ...readFileSync(join(ROOT, '.gitignore'), 'utf8').split('\n')])

/** @param {string} folder Empty, or ending in a slash. @returns {string[]} */
const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !ignored.has(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(`${folder}${entry.name}/`) : folder + entry.name))

const faults = nameFaults(filesIn(''))
for (const fault of faults) console.error(fault)
process.exitCode = faults.length > 0 ? 1 : 0
