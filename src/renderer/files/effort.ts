// How long a file will take to read or write, judged before it starts.
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { countMarks } from '@shared/tables/markup'
import type { NewTable } from '@shared/tables/schema'
import { tablesOf } from '@shared/views/pack-file/tables'
import { weightOf } from '@shared/weight'
import { MOST_AT_ONCE } from '../session/effort'
import type { FileJob, InputOf, JobName } from './jobs'
import type { Given } from './readers'

/** The rows of a list, or the columns if it has one for each character. */
function recordsIn(text: string): number {
  const lines = text.split(/[\r\n]+/)
  return Math.max(lines.length, lines[0]?.split(/[,;\t|]/).length ?? 0)
}

const TELLING_ENCODING = 25_000

async function readingCost(sources: Given[], each: { byte: number; record: number }): Promise<number> {
  const sizeOf = (given: Given) => (given instanceof File ? given.size : given.content.length)
  const isPasted = (given: Given) => !(given instanceof File) && typeof given.content === 'string'
  let cost = sources.every(isPasted) ? 0 : TELLING_ENCODING
  cost += each.byte * sources.reduce((sum, given) => sum + sizeOf(given), 0)
  for (const given of sources) {
    if (cost > MOST_AT_ONCE) break
    // Its reader will say what is wrong with a file that cannot be opened.
    const text = await (given instanceof File ? given : new Blob([given.content as BlobPart]))
      .text()
      .catch(() => '')
    // A workbook or an older encoding is always slow, for the code that it needs.
    cost += /[\0\uFFFD]/.test(text) ? Infinity : each.record * recordsIn(text)
  }
  return cost
}

/** It stops counting once the check is known to be long. */
function checkingCost(tables: NewTable[]): number {
  let cost = 0
  for (const { rows } of tables) {
    cost += 100
    for (const { cells } of rows) {
      for (const text of cells) cost += 2 + text.length * 0.005 + countMarks(text) * 80
      if (cost > MOST_AT_ONCE) return cost
    }
  }
  return cost
}

export const isLongToCheck = (tables: NewTable[]) => checkingCost(tables) > MOST_AT_ONCE

const writingCost = (value: unknown, each: number) => each * weightOf(value, MOST_AT_ONCE / each)

/** Every name in a list is looked for among these. */
const lookUps = ({ spells }: Campaign) => Object.keys(spells).length * 5

const listCost = ({ campaign: { spells, characters }, extension }: InputOf<'spellsFile'>) =>
  writingCost([spells, characters], extension === 'xlsx' ? 0.3 : 0.03)

/** In microseconds. */
const COSTS: { [Name in JobName]: (input: InputOf<Name>) => number | Promise<number> } = {
  text: ({ file }) => readingCost([file], { byte: 0.01, record: 0 }),
  clipboard: ({ html }) => html.length * 0.2,
  tables: ({ sources }) => readingCost(sources, { byte: 0.5, record: 25 }),
  findings: ({ tables }) => checkingCost(tables),
  party: async ({ sources, campaign }) =>
    (await readingCost(sources, { byte: 4, record: 700 })) + lookUps(campaign),
  spells: async ({ file, campaign }) =>
    (await readingCost([file], { byte: 2, record: 70 })) + lookUps(campaign),
  pack: ({ text }) => text.length * 4,
  tableFile: ({ table }) => writingCost(table, 0.1),
  partyFile: listCost,
  spellsFile: listCost,
  packFile: ({ campaign, pack }) => writingCost([pack, tablesOf(GAME, campaign, pack)], 0.2),
  journalFile: ({ whole }) => whole.length * 25,
}

export const isLongJob = async <Name extends JobName>({ name, input }: FileJob<Name>) =>
  (await COSTS[name](input)) > MOST_AT_ONCE
