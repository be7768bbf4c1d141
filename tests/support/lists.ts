import { firstChoices } from '@shared/lists/choices'
import { listGrids } from '@shared/lists/grids'
import { readList } from '@shared/lists/transfer/read'

/** A list as the import dialog reads it. A problem is thrown, with the headings that could still be matched. */
export async function readAs(collection, { campaign, ledger }, content, choices = {}, name = 'Party') {
  const grids = await listGrids({ name, content })
  const list = readList(collection, campaign, grids, `in${ledger.cursor}`, { ...firstChoices(), ...choices })
  if (list.problem) throw Object.assign(new Error(list.problem), list)
  return list
}
