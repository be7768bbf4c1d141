import { defineJob } from '@shared/jobs'
import { findingsOf } from '@shared/tables/coverage'
import { countMarks } from '@shared/tables/markup'
import type { NewTable } from '@shared/tables/schema'
import { isHeavy } from '@shared/weight'

/** Each roll or link in a cell has to be parsed, which is most of a check. */
const MOST_AT_ONCE = { weight: 1_000_000, marks: 500 }

interface Checking {
  tables: NewTable[]
  names: Set<string>
}

const marksIn = (tables: NewTable[]) =>
  tables
    .flatMap(({ rows }) => rows.flatMap(({ cells }) => cells))
    .reduce((sum, text) => sum + countMarks(text), 0)

export const checkTables = defineJob('checkTables', {
  isLong: ({ tables }: Checking) =>
    isHeavy(tables, MOST_AT_ONCE.weight) || marksIn(tables) > MOST_AT_ONCE.marks,
  run: ({ tables, names }: Checking) => tables.map((table) => findingsOf(table, names)),
})
