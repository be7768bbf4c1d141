import { chardet } from 'jschardet'
import { Refusal } from '../../refusal'
import { counted } from '../../words'
import { MAX_COLUMNS, MAX_ROWS } from '../schema'

const MAX_FILE_BYTES = 20 * 2 ** 20
const MAX_TABLES = 1000
const MAX_LINES = 200_000
/** Room for titles, headings and notes, beside the rows. */
const HEADING_LINES = 5000

/** A file's bytes, or pasted text. */
export interface Source {
  name: string
  content: Uint8Array | string
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Refusal('Residuum reads files of up to 20 MB, and this is larger.')
}

export function checkColumns(columns: number): void {
  if (columns > MAX_COLUMNS) throw new Refusal(`A table holds at most ${MAX_COLUMNS} columns.`)
}

export function checkTables(tables: number): void {
  if (tables > MAX_TABLES) throw new Refusal(`One file can bring at most ${counted(MAX_TABLES, 'table')}.`)
}

export function checkRows(rows: number): void {
  if (rows > MAX_ROWS) throw new Refusal(`One file or paste can bring at most ${counted(MAX_ROWS, 'row')}.`)
}

/** Refuses what is plainly too long before any time goes into reading it. */
export function checkLines(lines: number, filled = 0): void {
  if (filled > MAX_ROWS + HEADING_LINES) checkRows(filled)
  if (lines > MAX_LINES) throw new Refusal(`This runs to more than ${counted(MAX_LINES, 'line')}.`)
}

/** The limits hold for all of a file's sheets together. Merged and shared cells count each time they show. */
export function checkGrids(grids: { rows: string[][] }[]): void {
  let [lines, filled, characters] = [0, 0, 0]
  for (const { rows } of grids) {
    for (const row of rows) {
      const length = row.reduce((sum, cell) => sum + cell.length, 0)
      lines++
      filled += Math.sign(length)
      characters += length
    }
  }
  checkLines(lines, filled)
  checkSize(characters)
}

const startsWith = (bytes: Uint8Array, mark: string) =>
  [...mark].every((character, index) => bytes[index] === character.charCodeAt(0))

export const isWorkbook = (content: Source['content']): content is Uint8Array =>
  typeof content !== 'string' && startsWith(content, 'PK\x03\x04')

export function nameParts(fileName: string): { stem: string; extension: string } {
  const [, stem = '', extension = ''] = /^(.*?)(?:\.(\w{1,8}))?$/s.exec(fileName) ?? []
  return { stem: stem.replaceAll('_', ' '), extension: extension.toLowerCase() }
}

const NOT_TEXT =
  'This is not text that Residuum can read. Save it as UTF-8 text, CSV or xlsx, or paste the table.'

const END_OF_FILE = 0x1a
const WESTERN = 'Windows-1252'
const OTHER_LATIN = ['Windows-1250', 'ISO-8859-2', 'Windows-1254', 'Windows-1257']
const CYRILLIC = ['Windows-1251', 'KOI8-R', 'ISO-8859-5']
const OTHER_SCRIPTS = ['Windows-1253', 'Windows-1255', 'Windows-1256', 'EUC-JP', 'GB18030', 'Big5']
/** The detector's names that `TextDecoder` knows by another. */
const LABELS: Record<string, string> = { CP932: 'shift_jis', CP949: 'euc-kr', CP874: 'windows-874' }
const UNICODE = ['utf-8', 'utf-16-le', 'utf-16-be']
const ENCODINGS = [UNICODE, WESTERN, OTHER_LATIN, CYRILLIC, OTHER_SCRIPTS, Object.keys(LABELS)].flat()

/** An accent or two fits many encodings about as well, so any other must fit clearly better than the Western one. */
function likelihood({ encoding, confidence }: { encoding: string | null; confidence: number }): number {
  if (encoding === WESTERN || encoding?.toLowerCase().startsWith('utf')) return confidence
  return confidence / (OTHER_LATIN.includes(encoding ?? '') ? 1.6 : 4)
}

function decoded(bytes: Uint8Array): string {
  if (startsWith(bytes, '%PDF')) throw new Refusal('Copy the table in your PDF viewer and paste it here.')
  // The detector would take a short text with an end-of-file mark for a binary.
  const unmarked = bytes.at(-1) === END_OF_FILE ? bytes.subarray(0, -1) : bytes
  const encoding = chardet
    .detectAll(unmarked, { includeEncodings: ENCODINGS, maxBytes: MAX_FILE_BYTES, ignoreThreshold: true })
    .sort((one, other) => likelihood(other) - likelihood(one))[0]?.encoding
  if (!encoding) throw new Refusal(NOT_TEXT)
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1 and loses the dashes.
  return new TextDecoder(LABELS[encoding] ?? encoding.replace('16-', '16')).decode(bytes, { stream: true })
}

/** A source with its bytes as text, unless it is a workbook. */
export const asText = ({ name, content }: Source): Source => ({
  name,
  content: typeof content === 'string' || isWorkbook(content) ? content : decoded(content),
})

/** Text copied from a chat or a forum often comes in a code fence. */
function unfenced(text: string): string {
  const [, inside] = /^```\w*\n([^]*)\n```$/.exec(text.trim()) ?? []
  return inside === undefined || inside.includes('```') ? text : inside
}

export function textOf(content: Source['content']): string {
  const text = typeof content === 'string' ? content : decoded(content)
  if (!text.trim()) throw new Refusal('This file is empty.')
  if (text.includes('\0')) throw new Refusal(NOT_TEXT)
  return unfenced(
    text
      .replace(/^\uFEFF/, '')
      .replace(/\r+\n?|\f/g, '\n')
      .replace('\x1A', '')
      .normalize(),
  )
}

/** Unicode's own line and paragraph marks end a line of text. In JSON, or in a cell of a file, they are only data. */
export const inLines = (text: string, isOfCells: boolean) =>
  isOfCells && text.includes('\n') ? text : text.replace(/[\u2028\u2029]/g, '\n')
