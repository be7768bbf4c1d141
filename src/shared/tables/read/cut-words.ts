import { isAlias, isMap, isNode, isPair, isScalar, visit, type Document, type Node, type Scalar } from 'yaml'
import { quoted } from './offer'

/** Where YAML took some of an author's words for its own marks, and what to do about it. */
export interface Cut {
  offset: number
  reason: string
}

const STANDARD_TAG = /^tag:yaml\.org,2002:(?:str|int|float|bool|null|map|seq|set|omap|merge|timestamp)$/

const cut = (offset: number, what: string): Cut => ({
  offset,
  reason: `YAML ${what}. Put the whole text in quotation marks.`,
})

/** A remark has a space after its "#", or follows a number. "Room #3", "12 #3 keys", "Room # 3" and "the # of orcs" are words. */
function cutAtHash(text: string, { range, type, source = '' }: Scalar): Cut | undefined {
  if (type !== 'PLAIN' || !range) return undefined
  const isNumber = source !== '' && !/\p{L}/u.test(source)
  const words = isNumber ? /^[ \t]*(#\d.*)/ : /^[ \t]*(#(?:[^\s#]| (?:\d+|of)\b).*)/
  const [, rest] = words.exec(text.slice(range[1], range[1] + 200)) ?? []
  return rest ? cut(range[1], `drops ${quoted(rest.trim())} as a comment`) : undefined
}

/** The first place where this document would silently lose words, as in `Go to room #3` or `!Boom it goes`. */
export function cutWords(text: string, document: Document): Cut | undefined {
  const aliased = new Set<string>()
  visit(document, { Alias: (_, { source }) => void aliased.add(source) })

  function cutIn(node: Node): Cut | undefined {
    const [offset = 0] = node.range ?? []
    if (isAlias(node)) return undefined
    if (node.tag && !STANDARD_TAG.test(node.tag))
      return cut(offset, `drops ${quoted(node.tag.replace('tag:yaml.org,2002:', '!!'))} as a tag`)
    if (!isScalar(node)) return undefined
    if (node.anchor && node.type === 'PLAIN' && !aliased.has(node.anchor))
      return cut(offset, `drops ${quoted(`&${node.anchor}`)} as an anchor`)
    return cutAtHash(text, node)
  }

  let found: Cut | undefined
  visit(document, (key, node, path) => {
    const parent = path.at(-1)
    if (!isPair(node)) found = isNode(node) ? cutIn(node) : undefined
    // Between braces, the words after a comma become a key with no value.
    else if (isMap(parent) && parent.flow && key !== 0 && node.value === null && isScalar(node.key))
      found = cut(
        node.key.range?.[0] ?? 0,
        `ends a text at the comma before ${quoted(String(node.key.value))}`,
      )
    return found && visit.BREAK
  })
  return found
}
