import { AMEND_REACH } from '@shared/engine/amend'
import type { EntryText } from '@shared/engine/entry'
import type { Ledger } from '@shared/engine/ledger'
import { mentions } from '@shared/words'
import { canAmend, startAmending } from '../journal/amending'
import { EVERYTHING, searchJournal } from '../journal/search'
import { startShowing } from '../journal/showing'
import { canStar, star } from '../journal/starring'
import { act, session } from '../session/session.svelte'
import type { Find } from './find'

let recent = $state.raw<{ ledger: Ledger; entries: EntryText[] } | null>(null)

/** Showing cannot be taken back from the players' eyes, so it needs the whole word. */
function verbOf(text: string): 'amend' | 'show' | 'star' | undefined {
  const [word = ''] = text.trim().toLowerCase().split(/\s+/, 1)
  if (word === 'show' || word === 'star') return word
  return word.length > 1 && 'amend'.startsWith(word) ? 'amend' : undefined
}

/** Reads as far back as an amendment reaches, if this line asks for an entry. Until then the newest stand in. */
export async function readEntriesFor(text: string): Promise<void> {
  const { ledger } = session
  if (!ledger || !verbOf(text) || recent?.ledger === ledger) return
  const entries = await searchJournal(EVERYTHING, ledger.cursor, AMEND_REACH)
  recent = { ledger, entries }
}

/** An amendment or a showing repeats the title of the entry that is meant, and would come before it. */
const isShowable = ({ voided, kind }: EntryText) => !voided && kind !== 'amendment' && kind !== 'showing'

const afterVerb = (text: string) => text.trim().replace(/^\S+\s*/, '')

function entriesMeant(text: string): EntryText[] {
  const known: EntryText[] = recent?.ledger === session.ledger ? recent.entries : session.latest
  return known.filter(({ title }) => mentions(title, afterVerb(text)))
}

const found = (hint: string, open: (entry: EntryText) => unknown) => (entry: EntryText) => ({
  label: entry.title,
  hint,
  open: () => open(entry),
})

/** Few enough that the last choice, a new moment, is always listed. */
const MOST_TO_STAR = 6

/** "star" and any words of a recent entry; or the words are themselves a moment for the recap. */
export function starFinds(text: string): Find[] {
  if (verbOf(text) !== 'star') return []
  const words = afterVerb(text)
  const own = {
    label: words,
    hint: 'a new moment for the recap',
    open: () => act({ type: 'moment', text: words }),
  }
  const entries = entriesMeant(text).filter(canStar).slice(0, MOST_TO_STAR)
  return [...entries.map(found('star for the recap', star)), ...(words ? [own] : [])]
}

/** "amend" or "show", and any words of a recent entry. */
export function entryFinds(text: string): Find[] {
  const verb = verbOf(text)
  if (verb !== 'amend' && verb !== 'show') return []
  const entries = entriesMeant(text)
  return verb === 'amend'
    ? entries.filter(canAmend).map(found('amend', startAmending))
    : entries.filter(isShowable).map(found('show the players…', startShowing))
}
