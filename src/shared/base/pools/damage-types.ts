const USUAL =
  'acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder'

const USUAL_TYPE = new RegExp(`\\b(?:${USUAL.replaceAll(' ', '|')})\\b`)
const OWN_TYPE = /(?<!\S)(?!(?:mega|points?|of|hp|[ms]dc?) )[a-z]+(?= damage\b)/

/** Parts lower-case words into a type and the rest. A usual type may stand alone; any other comes before "damage". */
export function takeDamageType(words: string): { type?: string; rest: string } {
  const found = USUAL_TYPE.exec(words) ?? OWN_TYPE.exec(words)
  if (!found) return { rest: words }
  const [type] = found
  const rest = `${words.slice(0, found.index).trim()} ${words.slice(found.index + type.length).trim()}`
  return { type, rest: rest.trim() }
}
