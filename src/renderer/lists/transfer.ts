import type { Collection } from '@shared/lists/transfer/read'
import { attempt } from '../notices/notices.svelte'
import { session } from '../session/session.svelte'
import { openLazyDialog } from '../ui/dialogs'

const FILE_NAMES: Record<Collection, string> = { characters: 'party', spells: 'spells' }

export const importList = (collection: Collection) =>
  openLazyDialog(import('./ImportDialog.svelte'), { collection })

export const exportList = (collection: Collection, extension: 'csv' | 'xlsx') =>
  attempt(async () => {
    const [{ exportFile }, { writeList }] = await Promise.all([
      import('../files/export-file'),
      import('../files/writers'),
    ])
    const { campaign } = session
    const name = `${campaign.name} ${FILE_NAMES[collection]}.${extension}`
    await exportFile(name, writeList, { collection, campaign, extension })
  })
