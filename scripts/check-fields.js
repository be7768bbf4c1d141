// Fails if a rule set's field is read from a folder that does not import it.
import { foreignReads } from './lib/field-reads.js'
import { ROOT } from './lib/programs.js'

const faults = foreignReads(ROOT)
for (const fault of faults) console.error(fault)
process.exitCode = faults.length > 0 ? 1 : 0
