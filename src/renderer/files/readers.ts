// Each kind of import as a job, from its files to all that its preview shows.
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { defineJob } from '@shared/jobs'
import type { Choices } from '@shared/lists/choices'
import type { Collection, ListImport } from '@shared/lists/transfer/read'
import { orReason } from '@shared/refusal'
import type { Source } from '@shared/tables/read/source'
import { isLongToRead, readEach, sourceOf, type Given } from './sources'

/** The most characters of each kind of text that are read in two or three frames. */
const MOST_AT_ONCE = { tables: 20_000, html: 250_000, list: 4000, pack: 12_000 }
const MOST_RECORDS_AT_ONCE = 50

interface TablesInput {
  sources: Given[]
  names: string[]
}

export const readTables = defineJob('readTables', {
  isLong: ({ sources }: TablesInput) => isLongToRead(sources, MOST_AT_ONCE.tables),
  async run({ sources, names }: TablesInput, progress) {
    const reader = await import('@shared/tables/read/tables')
    const { found, failures } = await readEach(sources, progress, (source) =>
      reader.readTables(source, names),
    )
    return {
      offers: found.flat(),
      // Second readings, and lists beside real tables, are offered but not ticked.
      ticks: found.flatMap((some) =>
        some.map(({ doubtful, isSecond }) => !isSecond && (!doubtful || Boolean(some[0]?.doubtful))),
      ),
      problems: failures.map(({ given, reason }) =>
        given instanceof File ? `${given.name}: ${reason}` : reason,
      ),
    }
  },
})

export const readPaste = defineJob('readPaste', {
  isLong: ({ html }) => html.length > MOST_AT_ONCE.html,
  async run({ plain, html }: { plain: string; html: string }) {
    return (await import('@shared/tables/read/clipboard')).pastedText(plain, html)
  },
})

interface ListInput {
  collection: Collection
  sources: Given[]
  campaign: Campaign
  id: string
  choices: Choices
}

export const readList = defineJob('readList', {
  isLong: ({ sources }: ListInput) => isLongToRead(sources, MOST_AT_ONCE.list, MOST_RECORDS_AT_ONCE),
  async run({ collection, sources, campaign, id, choices }: ListInput, progress) {
    const [{ asText }, { listGrids }, { readList }] = await Promise.all([
      import('@shared/tables/read/source'),
      import('@shared/lists/grids'),
      import('@shared/lists/transfer/read'),
    ])
    /** Each short source as text, at its place in `sources`. */
    const texts: Source[] = []
    const { found, failures } = await readEach(
      sources,
      (done) => progress?.(done * 0.3),
      (source, at) => {
        const text = asText(source)
        if (typeof text.content === 'string' && text.content.length <= MOST_AT_ONCE.list) texts[at] = text
        return listGrids(text)
      },
    )
    progress?.(0.3)
    const list: ListImport = found.length > 0 ? readList(collection, campaign, found.flat(), id, choices) : {}
    const unread = failures.map(({ given, reason }) => `${given.name}: ${reason}`)
    return { ...list, texts, problems: unread.concat(list.problem ?? []) }
  },
})

async function packTextOf(file: File): Promise<string> {
  const [{ refuseOversized }, { textOf }] = await Promise.all([
    import('@shared/pack-file/schema'),
    import('@shared/tables/read/source'),
  ])
  refuseOversized(file.size)
  return textOf((await sourceOf(file)).content)
}

interface PackInput {
  given: File | string
  campaign: Campaign
  id: string
}

/** The text comes back even with a mistake in it, so that the GM can mend it. */
export const readPack = defineJob('readPack', {
  isLong: ({ given }: PackInput) => given instanceof File || given.length > MOST_AT_ONCE.pack,
  async run({ given, campaign, id }: PackInput) {
    const [{ readPack }, { previewPack }] = await Promise.all([
      import('@shared/pack-file/read'),
      import('@shared/pack-file/preview'),
    ])
    const text = typeof given === 'string' ? given : await packTextOf(given)
    const outcome = orReason(() => previewPack(GAME, campaign, readPack(GAME, campaign, text, id)))
    return typeof outcome === 'string' ? { text, problem: outcome } : { text, preview: outcome }
  },
})
