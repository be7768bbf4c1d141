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

function readingCost(sources: Given[], each: { byte: number; record: number }): number {
  let cost = 0
  for (const given of sources) {
    if (given instanceof File || typeof given.content !== 'string') return Infinity
    cost += each.byte * given.content.length
    if (cost > MOST_AT_ONCE) break
    cost += each.record * recordsIn(given.content)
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

/** In microseconds. A file of any size is long, because the detector of encodings takes over 100 ms to start. */
const COSTS: { [Name in JobName]: (input: InputOf<Name>) => number } = {
  clipboard: ({ html }) => html.length * 0.2,
  tables: ({ sources }) => readingCost(sources, { byte: 0.5, record: 25 }),
  findings: ({ tables }) => checkingCost(tables),
  party: ({ sources, campaign }) => readingCost(sources, { byte: 4, record: 700 }) + lookUps(campaign),
  spells: () => Infinity,
  pack: ({ given }) => (given instanceof File ? Infinity : given.length * 4),
  tableFile: ({ table }) => writingCost(table, 0.1),
  partyFile: listCost,
  spellsFile: listCost,
  packFile: ({ campaign, pack }) => writingCost([pack, tablesOf(GAME, campaign, pack)], 0.2),
  journalFile: ({ whole }) => whole.length * 25,
}

export const isLongJob = <Name extends JobName>({ name, input }: FileJob<Name>) =>
  COSTS[name](input) > MOST_AT_ONCE
