// Each kind of export as a job, which gives the bytes of its file.
import type { Entry, EntryText } from '@shared/engine/entry'
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { defineJob } from '@shared/jobs'
import type { Collection } from '@shared/lists/transfer/read'
import { tablesOf } from '@shared/pack-file/tables'
import { Refusal } from '@shared/refusal'
import type { Pack } from '@shared/rules/packs/state'
import type { Table } from '@shared/tables/schema'
import { nightAt, nightName, type GameNight } from '@shared/journal/nights'
import { isHeavy } from '@shared/weight'

export interface Written {
  content: Uint8Array<ArrayBuffer>
  warning?: string
}

const written = (content: string | Written['content'], warning?: string): Written => ({
  content: typeof content === 'string' ? new TextEncoder().encode(content) : content,
  warning,
})

interface TableInput {
  table: Table
  drawn?: string[]
  extension: string
}

export const writeTable = defineJob('writeTable', {
  isLong: ({ table }) => isHeavy(table),
  async run({ table, drawn, extension }: TableInput) {
    if (extension === 'md') return written((await import('@shared/tables/write/markdown')).toMarkdown(table))
    if (extension === 'csv') return written((await import('@shared/tables/write/csv')).tableToCsv(table))
    const { toFoundry, foundryWarning } = await import('@shared/tables/write/foundry')
    return written(toFoundry(table, drawn), foundryWarning(table))
  },
})

interface ListInput {
  collection: Collection
  campaign: Campaign
  extension: 'csv' | 'xlsx'
}

export const writeList = defineJob('writeList', {
  isLong: ({ campaign }: ListInput) => isHeavy([campaign.spells, campaign.characters]),
  async run({ collection, campaign, extension }: ListInput) {
    const { listToCsv, listToWorkbook } = await import('@shared/lists/transfer/write')
    return written(await (extension === 'csv' ? listToCsv : listToWorkbook)(collection, campaign))
  },
})

export const writePack = defineJob('writePack', {
  isLong: ({ campaign, pack }) => isHeavy([pack, tablesOf(GAME, campaign, pack)]),
  async run({ campaign, pack }: { campaign: Campaign; pack: Pack }) {
    return written((await import('@shared/pack-file/write')).writePack(GAME, campaign, pack))
  },
})

interface JournalInput {
  campaign: Campaign
  /** The entries, newest first, as JSON. Bytes are moved to a worker, where objects would be slow to copy. */
  batches: ArrayBuffer[]
  /** With these, it is the journal for the players. */
  showings?: Entry[]
  nights: GameNight[]
  locale: string
  extension: 'md' | 'csv'
}

export const writeJournal = defineJob('writeJournal', {
  isLong: ({ batches }) => batches.length > 1,
  async run({ campaign, batches, showings, nights, locale, extension }: JournalInput) {
    const whole = batches
      .flatMap((batch): EntryText[] => JSON.parse(new TextDecoder().decode(batch)))
      .reverse()
    const { forPlayers } = await import('@shared/players/told')
    const { journalMarkdown, journalRows, playersRows } = await import('@shared/players/transcript')
    const entries = showings ? forPlayers(whole, showings) : whole
    if (entries.length === 0)
      throw new Refusal(
        whole.length > 0 ? 'The players may know none of these entries.' : 'There are no entries to export.',
      )
    if (extension === 'csv') {
      const { toCsv } = await import('@shared/csv')
      return written(toCsv(showings ? playersRows(campaign, entries) : journalRows(GAME, campaign, entries)))
    }
    const names = new Map(nights.map((one) => [one, nightName(one, locale)]))
    const nightOf = (seq: number) => {
      const found = nightAt(nights, seq)
      return (found && names.get(found)) ?? ''
    }
    return written(journalMarkdown(campaign, entries, nightOf))
  },
})
