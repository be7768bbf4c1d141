// What an import is given: chosen files, and pasted text.
import type { Progress } from '@shared/jobs'
import { messageOf } from '@shared/refusal'
import type { Source } from '@shared/tables/read/source'

export type Given = File | Source

/** A text box is slow to lay out much more than this, so a longer text is held like a file. */
export const LONGEST_SHOWN = 40_000

/** The rows of a list, or its columns if it has one for each record. */
function recordsIn(text: string): number {
  const lines = text.split(/[\r\n]+/)
  return Math.max(lines.length, lines[0]?.split(/[,;\t|]/).length ?? 0)
}

/** A file of any size is long, because the detector of encodings takes over 100 ms to start. */
export function isLongToRead(all: Given[], mostCharacters: number, mostRecords = Infinity): boolean {
  const texts = all.map((given) => (given instanceof File ? null : given.content))
  if (!texts.every((text) => typeof text === 'string')) return true
  const text = texts.join('\n')
  return text.length > mostCharacters || recordsIn(text) > mostRecords
}

export async function sourceOf(given: Given): Promise<Source> {
  if (!(given instanceof File)) return given
  const { checkSize } = await import('@shared/tables/read/source')
  checkSize(given.size)
  return { name: given.name, content: new Uint8Array(await given.arrayBuffer()) }
}

/** A file that cannot be read is reported by name, and does not hold up the others. */
export async function readEach<Found>(
  all: Given[],
  progress: Progress | undefined,
  read: (source: Source, at: number) => Promise<Found>,
) {
  const [found, failures]: [Found[], { given: Given; reason: string }[]] = [[], []]
  for (const [at, given] of all.entries()) {
    progress?.(at / all.length)
    try {
      found.push(await read(await sourceOf(given), at))
    } catch (failure) {
      failures.push({ given, reason: messageOf(failure) })
    }
  }
  return { found, failures }
}
