import { Refusal } from '../refusal'

/** The format that this version writes, to the store and to files. */
export const FORMAT = 4

export function refuseNewer(format: number, what: string): void {
  if (format <= FORMAT) return
  throw new Refusal(
    `${what} was saved by a newer Residuum, in format ${format}; this one reads up to ${FORMAT}. ` +
      'Update Residuum to open it. Nothing was changed.',
  )
}
