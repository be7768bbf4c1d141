import * as v from 'valibot'
import type { Progress } from '@shared/backup/read'
import { MAX_TEXT_BYTES } from '@shared/backup/size'
import { Refusal } from '@shared/refusal'
import { batches, encode, type Bytes } from '../storage/layout'
import { Past } from '../storage/lineage'
import { campaignOf, pagesOf, tipOf, type Saved } from '../storage/saved'

/** One campaign as a backup holds it. The pages of its journal go in as they are, unparsed. */
export interface Packed {
  name: string
  format: number
  chunks: Bytes[]
}

const separated = (lists: Bytes[][]) =>
  lists.flatMap((list, index) => (index ? [encode(',\n'), ...list] : list))

export async function pack(saved: Saved, progress?: Progress): Promise<Packed> {
  const [campaign, pages] = await Promise.all([campaignOf(saved), pagesOf(saved, progress)])
  const chunks = [
    encode(`{"campaign":${JSON.stringify(campaign)},\n"cursor":${tipOf(saved).cursor},"entries":[\n`),
    ...separated(pages.map((page) => [page.subarray(1, -1)])),
    encode('\n]}'),
  ]
  return { name: campaign.name, format: saved.head.format, chunks }
}

/** The campaigns must all be of one format. A dated backup also records its `past`. */
export async function backupFile(
  campaigns: [Packed, ...Packed[]],
  savedAt: number,
  past?: Past,
): Promise<Blob> {
  const header = { app: 'residuum', format: campaigns[0].format, savedAt: new Date(savedAt), past }
  const body: Blob[] = []
  for (const batch of batches(separated(campaigns.map(({ chunks }) => chunks)))) {
    const blob = new Blob(batch)
    body.push(blob)
    // A Blob copies its bytes in one go. While this one is handed over, a save can have its turn.
    await blob.slice(-1).arrayBuffer()
  }
  return new Blob([`${JSON.stringify(header).slice(0, -1)},"campaigns":[\n`, ...body, '\n]}\n'])
}

const SLICE_BYTES = 4 * 2 ** 20

/** A slice at a time, for the same reason. */
export async function bytesOf(blob: Blob): Promise<Bytes> {
  const bytes = new Uint8Array(blob.size)
  for (let from = 0; from < blob.size; from += SLICE_BYTES)
    bytes.set(new Uint8Array(await blob.slice(from, from + SLICE_BYTES).arrayBuffer()), from)
  return bytes
}

/** Letters of another encoding would otherwise come in as question marks. */
export function textOf(bytes: Bytes): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Refusal(
      'This file is not text in UTF-8, or is cut short. If it is a backup that an editor has saved, save it again as UTF-8.',
    )
  }
}

const NEWLINE = 10

function* linesIn(bytes: Bytes) {
  for (let from = 0; from < bytes.length;) {
    const to = bytes.indexOf(NEWLINE, from) + 1 || bytes.length
    yield textOf(bytes.subarray(from, to))
    from = to
  }
}

/** Parses a file in the layout of `backupFile` an entry at a time, so it may be longer than any string. */
export function parseByLines(bytes: Bytes): unknown {
  try {
    let outline = ''
    const journals: unknown[][] = []
    let entries: unknown[] | null = null
    for (const line of linesIn(bytes)) {
      if (entries && line.startsWith('{')) {
        entries.push(JSON.parse(line.slice(0, line.lastIndexOf('}') + 1)))
      } else {
        outline += line
        entries = line.trimEnd().endsWith('"entries":[') ? [] : null
        if (entries) journals.push(entries)
      }
    }
    const backup = JSON.parse(outline)
    for (const archive of backup.campaigns) archive.entries = journals.shift()
    return backup
  } catch (cause) {
    throw new Refusal(
      `This file is cut short, garbled or not a backup. One of over ${MAX_TEXT_BYTES / 1e6} MB must be just as Residuum wrote it.`,
      { cause },
    )
  }
}

/** The first campaign's name, without reading its journal. Null if the file has been edited or damaged. */
export function campaignNameIn(bytes: Bytes): string | null {
  try {
    const [, line = ''] = linesIn(bytes)
    const { name } = JSON.parse(`${line.slice(0, line.lastIndexOf(','))}}`).campaign
    return typeof name === 'string' ? name : null
  } catch {
    return null
  }
}

/** Nothing for an export, a backup of the first release, or one that has been edited. */
export function pastIn(bytes: Bytes): Past | undefined {
  const [line] = linesIn(bytes)
  const header = v.safeParse(v.pipe(v.string(), v.parseJson(), v.object({ past: Past })), `${line}]}`)
  return header.success ? header.output.past : undefined
}
