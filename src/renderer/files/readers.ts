// Each kind of import, from its files to all that its preview shows. The screen and the worker run the same.
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { Refusal } from '@shared/refusal'
import { findingsOf } from '@shared/tables/coverage'
import type { Source } from '@shared/tables/read/source'
import type { NewTable } from '@shared/tables/schema'
import type { Choices } from '@shared/views/party-list/read'
import { messageOf, orReason } from '../session/reasons'

export type Given = File | Source

/** A list that is longer than this goes to a worker even as text. */
const LONGEST_KEPT = 20_000

type Progress = (done: number) => void

async function sourceOf(given: Given): Promise<Source> {
  if (!(given instanceof File)) return given
  const { checkSize } = await import('@shared/tables/read/source')
  checkSize(given.size)
  return { name: given.name, content: new Uint8Array(await given.arrayBuffer()) }
}

/** A file that cannot be read is reported by name, and does not hold up the others. */
async function readEach<Found>(
  all: Given[],
  progress: Progress,
  read: (source: Source, at: number) => Promise<Found>,
) {
  const [found, failures]: [Found[], { given: Given; reason: string }[]] = [[], []]
  for (const [at, given] of all.entries()) {
    progress(at / all.length)
    try {
      found.push(await read(await sourceOf(given), at))
    } catch (failure) {
      failures.push({ given, reason: messageOf(failure) })
    }
  }
  return { found, failures }
}

export async function tables({ sources, names }: { sources: Given[]; names: string[] }, progress: Progress) {
  const { readTables } = await import('@shared/tables/read/tables')
  const { found, failures } = await readEach(sources, progress, (source) => readTables(source, names))
  return {
    offers: found.flat(),
    // Lists beside real tables are offered, but not ticked.
    ticks: found.flatMap((some) => some.map(({ doubtful }) => !doubtful || Boolean(some[0]?.doubtful))),
    problems: failures.map(({ given, reason }) =>
      given instanceof File ? `${given.name}: ${reason}` : reason,
    ),
  }
}

export async function findings({ tables, names }: { tables: NewTable[]; names: Set<string> }) {
  return tables.map((table) => findingsOf(table, names))
}

export async function clipboard({ plain, html }: { plain: string; html: string }) {
  return (await import('@shared/tables/read/clipboard')).pastedText(plain, html)
}

interface PartyInput {
  sources: Given[]
  campaign: Campaign
  id: string
  choices: Choices
}

export async function party({ sources, campaign, id, choices }: PartyInput, progress: Progress) {
  const [{ asText }, { listGrids }, { readParty }, { previewImport }] = await Promise.all([
    import('@shared/tables/read/source'),
    import('@shared/views/spell-list/grids'),
    import('@shared/views/party-list/read'),
    import('@shared/views/party-list/preview'),
  ])
  /** Each short source as text, at its place in `sources`. */
  const texts: Source[] = []
  const { found, failures } = await readEach(
    sources,
    (done) => progress(done * 0.2),
    (source, at) => {
      const text = asText(source)
      if (typeof text.content === 'string' && text.content.length <= LONGEST_KEPT) texts[at] = text
      return listGrids(text)
    },
  )
  const grids = found.flat()
  progress(0.2)
  const outcome = grids.length > 0 ? orReason(() => readParty(campaign, grids, id, choices)) : ''
  progress(0.4)
  const list = typeof outcome === 'string' ? undefined : outcome
  const foreseen = list ? orReason(() => previewImport(campaign, list.command)) : ''
  return {
    texts,
    list,
    preview: typeof foreseen === 'string' ? undefined : foreseen,
    problems: [...failures.map(({ given, reason }) => `${given.name}: ${reason}`), outcome, foreseen].filter(
      (one) => typeof one === 'string',
    ),
  }
}

export async function spells({ file, campaign }: { file: File; campaign: Campaign }, progress: Progress) {
  const [{ readSpells }, { previewSpells }] = await Promise.all([
    import('@shared/views/spell-list/read'),
    import('@shared/views/spell-list/preview'),
  ])
  return previewSpells(campaign, await readSpells(await sourceOf(file), progress))
}

async function packTextOf(file: File): Promise<string> {
  const [{ refuseOversized }, { textOf }] = await Promise.all([
    import('@shared/views/pack-file/schema'),
    import('@shared/tables/read/source'),
  ])
  refuseOversized(file.size)
  const text = textOf((await sourceOf(file)).content)
  if (!text.trim()) throw new Refusal('This file is empty.')
  return text
}

interface PackInput {
  given: File | string
  campaign: Campaign
  id: string
}

/** The text comes back even with a mistake in it, so that the GM can mend it. */
export async function pack({ given, campaign, id }: PackInput) {
  const [{ readPack }, { previewPack }] = await Promise.all([
    import('@shared/views/pack-file/read'),
    import('@shared/views/pack-file/preview'),
  ])
  const text = typeof given === 'string' ? given : await packTextOf(given)
  const outcome = orReason(() => previewPack(GAME, campaign, readPack(GAME, campaign, text, id)))
  return typeof outcome === 'string' ? { text, problem: outcome } : { text, preview: outcome }
}
