import * as v from 'valibot'
import { Composer, Lexer, LineCounter, Parser, type YAMLError } from 'yaml'
import type { CommandOf } from '../engine/command'
import type { Game } from '../engine/game'
import { run } from '../engine/run'
import { middling } from '../engine/rolling'
import type { Campaign } from '../engine/state'
import { Refusal } from '../refusal'
import { Mistakes, mistakeText, wrongAt } from '../rules/packs/mistakes'
import { attempt } from '../tables/attempt'
import { cutWords } from '../tables/read/cut-words'
import { contentsOf, importing, refuseUnmet } from './contents'
import { Reader } from './reader'
import { MOST_NESTED, PackFile, refuseOversized } from './schema'

function checked(data: unknown): PackFile {
  const result = v.safeParse(PackFile, data, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const inner = issue.issues?.find(({ kind }) => kind === 'validation')
  const path = issue.path?.map(({ key }) => key as string | number) ?? []
  throw wrongAt(path, issue.input === undefined ? 'This is missing.' : (inner ?? issue).message)
}

/** The library's own steps, taken one by one, so that deep nesting is refused before anything recurses into it. */
function* tokensOf(text: string, lines: LineCounter) {
  const parser = new Parser(lines.addNewLine)
  lines.addNewLine(0)
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme)
    // The stack also holds the document, and the text in hand.
    if (parser.stack.length > MOST_NESTED + 2)
      throw new Refusal(`This file is nested more than ${MOST_NESTED} levels deep, which no pack is.`)
  }
  yield* parser.end()
}

/** A line's indent and its key, where text that is copied from a web page has no-break spaces. */
const LINE_START = /^[- \u00a0]*(?:[\w+-]+:[ \u00a0]+)?/gm

function adviceOn({ code, pos: [offset] }: YAMLError, text: string): string {
  if (code === 'TAB_AS_INDENT') return 'Indent with spaces.'
  return /^\s*\/[/*]/.test(text.slice(text.lastIndexOf('\n', offset) + 1))
    ? 'A comment starts with “#”.'
    : 'Text that starts with “[” or holds “: ” needs quotation marks.'
}

/** The command that brings in the pack in this YAML or JSON. A broken one is refused whole, with its line. */
export function readPack(
  game: Game,
  campaign: Campaign,
  given: string,
  newId: string,
): CommandOf<'savePack'> {
  refuseOversized(given.length)
  const text = given.replace(LINE_START, (start) => start.replaceAll('\u00a0', ' '))
  const lines = new LineCounter()
  // Everything is read as text, so that a row 01 or a stage called "no" stays as it was written.
  const [document, second] = /(?:^|[\s{,])["']?residuum["']?\s*:/i.test(text)
    ? new Composer({ schema: 'failsafe', uniqueKeys: false }).compose(tokensOf(text, lines))
    : []
  if (!document)
    throw new Refusal(
      text.trim()
        ? 'This is not a pack of rules, which has the line “residuum: rules”.'
        : 'This file is empty.',
    )
  const atLine = (offset: number, reason: string) =>
    new Refusal(`Line ${lines.linePos(offset).line}. ${reason}`)
  const [error] = document.errors
  if (error) throw atLine(error.pos[0], `${error.message.slice(0, 200)}. ${adviceOn(error, text)}`)
  if (second && text.slice(second.contents?.range[0], second.contents?.range[1]))
    throw atLine(second.range[0], 'A second document starts here. A file holds one pack.')
  const cut = cutWords(text, document)
  if (cut) throw atLine(cut.offset, cut.reason)

  const reader = new Reader(text, document)
  const { value, refusal } = attempt(() => {
    const file = checked(reader.fields(document.contents, [], PackFile.entries, 'a pack'))
    refuseUnmet(campaign, file)
    const command = importing(campaign, contentsOf(file), newId)
    run(game, campaign, command, middling)
    return command
  })
  if (!refusal) return value
  if (!(refusal instanceof Mistakes)) throw refusal
  const [mistake] = refusal.all
  throw atLine(reader.offsetOf(mistake.path), mistakeText(mistake))
}
