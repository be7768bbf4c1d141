// Each kind of export, as the bytes of its file. The screen and the worker run the same.
import type { Entry, EntryText } from '@shared/engine/entry'
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { Refusal } from '@shared/refusal'
import type { Pack } from '@shared/rules/packs/state'
import type { Table } from '@shared/tables/schema'
import { nightAt, nightName, type GameNight } from '@shared/views/nights'

export interface Written {
  content: Uint8Array<ArrayBuffer>
  warning?: string
}

const written = (content: string | Written['content'], warning?: string): Written => ({
  content: typeof content === 'string' ? new TextEncoder().encode(content) : content,
  warning,
})

export async function tableFile({
  table,
  drawn,
  extension,
}: {
  table: Table
  drawn?: string[]
  extension: string
}) {
  if (extension === 'md') return written((await import('@shared/tables/write/markdown')).toMarkdown(table))
  if (extension === 'csv') return written((await import('@shared/tables/write/csv')).tableToCsv(table))
  const { toFoundry, foundryWarning } = await import('@shared/tables/write/foundry')
  return written(toFoundry(table, drawn), foundryWarning(table))
}

interface ListInput {
  campaign: Campaign
  extension: 'csv' | 'xlsx'
}

export async function partyFile({ campaign, extension }: ListInput) {
  const { partyToCsv, partyToWorkbook } = await import('@shared/views/party-list/write')
  return written(await (extension === 'csv' ? partyToCsv : partyToWorkbook)(campaign))
}

export async function spellsFile({ campaign, extension }: ListInput) {
  const { spellsToCsv, spellsToWorkbook } = await import('@shared/views/spell-list/write')
  const write = extension === 'csv' ? spellsToCsv : spellsToWorkbook
  return written(await write(Object.values(campaign.spells), Object.values(campaign.characters)))
}

export async function packFile({ campaign, pack }: { campaign: Campaign; pack: Pack }) {
  return written((await import('@shared/views/pack-file/write')).writePack(GAME, campaign, pack))
}

interface JournalInput {
  campaign: Campaign
  /** Oldest first. */
  whole: EntryText[]
  /** With these, it is the journal for the players. */
  showings?: Entry[]
  nights: GameNight[]
  locale: string
  extension: 'md' | 'csv'
}

export async function journalFile({ campaign, whole, showings, nights, locale, extension }: JournalInput) {
  const { forPlayers, journalMarkdown, journalRows, playersRows } = await import('@shared/views/transcript')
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
}
