import { isCollection, isScalar, LineCounter, parseAllDocuments, Scalar, visit, type Document } from 'yaml'
import { Refusal } from '../../refusal'
import { cutWords } from './cut-words'

const WORDS = /^(?:text|name|description)$/
const QUOTE_IT = 'Text that starts with a sign or holds “: ” needs quotation marks.'

function parsed(format: string, parse: () => unknown, advice = ''): unknown {
  try {
    return parse()
  } catch (error) {
    if (error instanceof Refusal) throw error
    const [reason = ''] = (error instanceof Error ? error.message : '').split('\n')
    throw new Refusal(`This is not valid ${format}. ${reason.replace(/[.:]$/, '')}. ${advice}`.trim())
  }
}

/** Foundry's older compendiums hold one JSON document on each line. */
export function jsonIn(text: string): unknown {
  const lines = text.trim().split('\n')
  const isOneEach = lines.every((line) => line.startsWith('{') && line.trimEnd().endsWith('}'))
  return parsed('JSON', () => (isOneEach ? lines.map((line): unknown => JSON.parse(line)) : JSON.parse(text)))
}

/** A result such as `007`, `True` or `[[Gems]]` is words, and not the number, truth value or list that YAML sees. */
function keepWords(text: string, document: Document): void {
  visit(document, {
    Pair(_, pair) {
      const { key, value } = pair
      if (!isScalar(key) || !WORDS.test(String(key.value))) return
      if (isScalar(value) && value.value !== null) value.value = value.source
      else if (isCollection(value) && value.flow && value.range && value.items.length > 0)
        pair.value = new Scalar(text.slice(value.range[0], value.range[1]))
    },
  })
}

/** Text that is copied from a web page has no-break spaces in each line's indent and after its key. */
const withPlainIndents = (yaml: string) =>
  yaml.replace(/^[- \u00a0]*(?:[\w+-]+:[ \u00a0]+)?/gm, (start) => start.replaceAll('\u00a0', ' '))

export function yamlIn(given: string): unknown {
  const text = withPlainIndents(given)
  const lineCounter = new LineCounter()
  function dataOf(document: Document): unknown {
    if (document.errors[0]) throw document.errors[0]
    keepWords(text, document)
    const cut = cutWords(text, document)
    if (cut) throw new Refusal(`Line ${lineCounter.linePos(cut.offset).line}. ${cut.reason}`)
    return document.toJS()
  }
  const options = { uniqueKeys: false, merge: true, lineCounter }
  return parsed(
    'YAML',
    () => parseAllDocuments(text, options).map(dataOf),
    /^ *\t/m.test(text) ? 'Indent with spaces.' : QUOTE_IT,
  )
}
