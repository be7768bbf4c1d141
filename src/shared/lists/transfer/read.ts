// The one importer of lists. A collection brings only the layouts that it comes in, and its command.
import type { Command } from '../../engine/command'
import type { Campaign } from '../../engine/state'
import { messageOf } from '../../refusal'
import type { Grid } from '../../tables/read/grid'
import type { Choices } from '../choices'
import type { Matching } from '../meanings'
import { foreseeParty } from '../party/foresee'
import { readParty, type Questions } from '../party/read'
import { previewOf, type Foreseen, type Preview } from '../preview'
import { foreseeSpells, readSpells } from '../spells'
import { Unmatched } from '../unmatched'

interface List<Asked> {
  command: Asked
  matching: Matching
  questions?: Questions
  warnings: string[]
}

interface Importer<Asked> {
  /** `id` starts the id of each record that the command adds. */
  read(campaign: Campaign, grids: Grid[], id: string, choices: Choices): List<Asked>
  foresee(campaign: Campaign, command: Asked): Foreseen
}

const IMPORTERS = {
  characters: { read: readParty, foresee: foreseeParty },
  spells: { read: readSpells, foresee: foreseeSpells },
}

export type Collection = keyof typeof IMPORTERS

/** As much as could be worked out. The `problem` says why there is no more. */
export interface ListImport extends Partial<List<Command>> {
  preview?: Preview
  problem?: string
}

export function readList(
  collection: Collection,
  campaign: Campaign,
  grids: Grid[],
  id: string,
  choices: Choices,
): ListImport {
  const { read, foresee }: Importer<Command> = IMPORTERS[collection]
  const warnings = grids.flatMap((grid) => grid.warnings ?? [])
  let list: List<Command> | undefined
  try {
    list = read(campaign, grids, id, choices)
    const preview = previewOf(collection, foresee(campaign, list.command))
    return { ...list, preview, warnings: warnings.concat(list.warnings, preview.warnings) }
  } catch (failure) {
    const matching = failure instanceof Unmatched ? failure.matching : list?.matching
    return { ...list, matching, warnings: warnings.concat(list?.warnings ?? []), problem: messageOf(failure) }
  }
}
