import { Refusal } from '../refusal'
import type { Addition, Migration } from './migrations/migration'
import { toFormat2 } from './migrations/to-format-2'
import { toFormat3 } from './migrations/to-format-3'
import { toFormat4 } from './migrations/to-format-4'

/** The first step leads from format 1 to 2. Opening, importing and restoring all use this chain. */
export const MIGRATIONS: (Migration | Addition)[] = [toFormat2, toFormat3, toFormat4]

/** The format that this version writes, to the store and to files. */
export const FORMAT = MIGRATIONS.length + 1

export function refuseNewer(format: number, what: string): void {
  if (format <= FORMAT) return
  throw new Refusal(
    `${what} was saved by a newer Residuum, in format ${format}; this one reads up to ${FORMAT}. ` +
      'Update Residuum to open it. Nothing was changed.',
  )
}
