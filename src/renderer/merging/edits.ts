// Two edits of one list or text, made into one.
import { isSame } from '@shared/engine/patches'

/** A stretch of a list that gives way to `added`. */
interface Edit<Item> {
  from: number
  to: number
  added: Item[]
}

/** Enough to compare the longest note word by word. Past this, all that differs is one stretch. */
const MOST_PAIRS = 25_000_000

/** The one stretch that covers all that differs. */
export function editOf<Item>(before: Item[], after: Item[]): Edit<Item> {
  const shortest = Math.min(before.length, after.length)
  let [from, tail] = [0, 0]
  while (from < shortest && isSame(before[from], after[from])) from++
  while (tail < shortest - from && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++
  return { from, to: before.length - tail, added: after.slice(from, after.length - tail) }
}

/** Each stretch that differs, around the longest run of items that both have in the same order. */
function editsOf<Item>(before: Item[], after: Item[]): Edit<Item>[] {
  const whole = editOf(before, after)
  const [old, fresh] = [before.slice(whole.from, whole.to), whole.added]
  if (old.length * fresh.length > MOST_PAIRS) return [whole]
  const width = fresh.length + 1
  const lengths = new Uint16Array((old.length + 1) * width)
  const shared = (x: number, y: number) => lengths[x * width + y] ?? 0
  for (let x = old.length - 1; x >= 0; x--)
    for (let y = fresh.length - 1; y >= 0; y--)
      lengths[x * width + y] = isSame(old[x], fresh[y])
        ? shared(x + 1, y + 1) + 1
        : Math.max(shared(x + 1, y), shared(x, y + 1))

  const edits: Edit<Item>[] = []
  for (let x = 0, y = 0; x < old.length || y < fresh.length; x++, y++) {
    const [from, start] = [x, y]
    while (shared(x, y) > 0 && !isSame(old[x], fresh[y]))
      if (shared(x + 1, y) >= shared(x, y + 1)) x++
      else y++
    if (shared(x, y) === 0) [x, y] = [old.length, fresh.length]
    if (x > from || y > start)
      edits.push({ from: whole.from + from, to: whole.from + x, added: fresh.slice(start, y) })
  }
  return edits
}

/** A stretch of `base`, after the edits that lie in it. */
function edited<Item>(base: Item[], from: number, to: number, edits: Edit<Item>[]): Item[] {
  const pieces = edits.flatMap((edit, at) => [base.slice(edits[at - 1]?.to ?? from, edit.from), edit.added])
  return [...pieces.flat(), ...base.slice(edits.at(-1)?.to ?? from, to)]
}

type Merge<Value> = (base: Value, mine: Value, theirs: Value) => Value

/** Makes every edit of both. `settle` is given each stretch that they changed in different ways. */
function withBoth<Item>(base: Item[], mine: Item[], theirs: Item[], settle: Merge<Item[]>): Item[] {
  const own = editsOf(base, mine)
  const all = [...editsOf(base, theirs), ...own].sort((a, b) => a.from - b.from || a.to - b.to)
  const stretches: { from: number; to: number; edits: Edit<Item>[] }[] = []
  for (const edit of all) {
    const last = stretches.at(-1)
    if (last && (edit.from < last.to || edit.to === last.from)) {
      last.to = Math.max(last.to, edit.to)
      last.edits.push(edit)
    } else stretches.push({ from: edit.from, to: edit.to, edits: [edit] })
  }
  const settled = stretches.map(({ from, to, edits }) => {
    const was = base.slice(from, to)
    const by = (isOwn: boolean) => edits.filter((edit) => own.includes(edit) === isOwn)
    const [one, other] = [edited(base, from, to, by(true)), edited(base, from, to, by(false))]
    const added = isSame(one, was) || isSame(one, other) ? other : isSame(other, was) ? one : undefined
    return { from, to, added: added ?? settle(was, one, other) }
  })
  return edited(base, 0, base.length, settled)
}

const has = <Item>(list: Item[], item: Item) => list.some((one) => isSame(one, item))

/** Both edits of a list. Where they meet, all that either added is kept once, theirs first. */
export const mergedList = <Item>(base: Item[], mine: Item[], theirs: Item[]): Item[] =>
  withBoth(base, mine, theirs, (was, own, other) => [
    ...other.filter((item) => !has(was, item) || has(own, item)),
    ...own.filter((item) => !has(was, item) && !has(other, item)),
  ])

/** Each word has the space before it. */
export const wordsOf = (text: string) => text.split(/(?=\s)/).filter(Boolean)

/** Letters that one of them only added go into the other's words. Two rewordings stand side by side. */
const mergedWords: Merge<string> = (base, mine, theirs) => {
  const letters = [...base]
  const [own, other] = [editOf(letters, [...mine]), editOf(letters, [...theirs])]
  if (own.from < own.to && other.from < other.to)
    return theirs && mine ? theirs.trimEnd() + mine.replace(/^(?=\S)/, ' ') : theirs + mine
  const [first, second] = own.from < other.from ? [own, other] : [other, own]
  return edited(letters, 0, letters.length, [first, { ...second, to: Math.max(first.to, second.to) }]).join(
    '',
  )
}

export const mergedText: Merge<string> = (base, mine, theirs) =>
  withBoth(wordsOf(base), wordsOf(mine), wordsOf(theirs), (was, own, other) => [
    mergedWords(was.join(''), own.join(''), other.join('')),
  ]).join('')
