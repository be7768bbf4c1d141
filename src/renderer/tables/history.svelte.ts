import type { EntryText } from '@shared/engine/entry'
import { untrack } from 'svelte'
import { attempt } from '../notices/notices.svelte'
import { session } from '../session/session.svelte'

const KEPT = 30

/** Rolls from the journal, newest first: on one table, or else from the dice tray. Call it while a component starts. */
export function rollHistory(tableId?: string): () => EntryText[] {
  const about = tableId ? [tableId] : []
  const wanted = ({ kind, rolls, voided, about: concerns }: EntryText) =>
    kind === 'roll' &&
    !voided &&
    rolls.length > 0 &&
    (tableId ? concerns.includes(tableId) : rolls[0]?.purpose === 'dice')

  // The session holds the newest entries and follows undo; those before them are fetched once.
  const edge = () => session.latest.at(-1)?.seq ?? session.ledger?.cursor ?? 0
  let older = $state.raw<EntryText[]>([])
  const history = $derived(
    [...session.latest, ...older.filter(({ seq }) => seq < edge())].filter(wanted).slice(0, KEPT),
  )

  $effect(() => {
    void session.latest
    older = untrack(() => history)
  })
  void attempt(async () => {
    const query = { text: '', about, kind: 'roll' as const, before: edge(), limit: tableId ? 5 : 200 }
    const found = query.before > 0 ? await window.bridge.searchJournal(session.campaign.id, query) : []
    older = [...older.filter(({ seq }) => seq >= query.before), ...found]
  })
  return () => history
}
