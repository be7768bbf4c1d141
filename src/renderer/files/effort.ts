// How long a file will take to read or write, judged before it starts.
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { plainUtf8 } from '@shared/tables/read/utf8'
import { tablesOf } from '@shared/views/pack-file/tables'
import { weightOf } from '@shared/weight'
import { MOST_AT_ONCE } from '../session/effort'
import type { FileJob, InputOf, JobName } from './jobs'
import type { Given } from './readers'

/** Each byte takes `each` microseconds. A workbook or an older encoding is always slow, for the code that it needs. */
async function readingCost(sources: Given[], each: number): Promise<number> {
  const sizeOf = (given: Given) => (given instanceof File ? given.size : given.content.length)
  const cost = each * sources.reduce((sum, given) => sum + sizeOf(given), 0)
  if (cost > MOST_AT_ONCE) return cost
  for (const given of sources) {
    // Its reader will say what is wrong with a file that cannot be opened.
    const bytes = given instanceof File ? await given.arrayBuffer().catch(() => null) : null
    if (bytes && plainUtf8(new Uint8Array(bytes)) === undefined) return Infinity
  }
  return cost
}

const writingCost = (value: unknown, each: number) => each * weightOf(value, MOST_AT_ONCE / each)

/** Every name in a list is looked for among these. */
const lookUps = ({ spells }: Campaign) => Object.keys(spells).length * 5

const listCost = ({ campaign: { spells, characters }, extension }: InputOf<'spellsFile'>) =>
  writingCost([spells, characters], extension === 'xlsx' ? 0.3 : 0.03)

/** In microseconds. */
const COSTS: { [Name in JobName]: (input: InputOf<Name>) => number | Promise<number> } = {
  text: ({ file }) => readingCost([file], 0.01),
  clipboard: ({ html }) => html.length * 0.2,
  tables: ({ sources }) => readingCost(sources, 0.5),
  party: async ({ sources, campaign }) => (await readingCost(sources, 4)) + lookUps(campaign),
  spells: async ({ file, campaign }) => (await readingCost([file], 2)) + lookUps(campaign),
  pack: ({ text }) => text.length * 4,
  tableFile: ({ table }) => writingCost(table, 0.1),
  partyFile: listCost,
  spellsFile: listCost,
  packFile: ({ campaign, pack }) => writingCost([pack, tablesOf(GAME, campaign, pack)], 0.2),
  journalFile: ({ whole }) => whole.length * 25,
}

export const isLongJob = async <Name extends JobName>({ name, input }: FileJob<Name>) =>
  (await COSTS[name](input)) > MOST_AT_ONCE
