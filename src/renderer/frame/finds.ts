import { tablesShown } from '@shared/world/tables/shown'
import type { MenuAction } from '@shared/bridge'
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { cardText, referenceCards } from '@shared/views/reference'
import { mentions } from '@shared/words'
import { matching, wordsOf } from '@shared/world/match'
import { actionFinds } from '../party/finds'
import type { Find } from '../quick/find'
import { openLazyDialog } from '../ui/dialogs'
import { invoke } from './actions.svelte'
import { TABS } from './tabs'
import { goTo } from '../preferences/navigation.svelte'
import { openRecap } from '../recap/open'
import { entryFinds, starFinds } from '../quick/entries.svelte'

const ACTIONS: [MenuAction, string][] = [
  ['undo', 'Undo'],
  ['redo', 'Redo'],
  ['print', 'Print'],
  ['export', 'Export a backup'],
  ['import', 'Import a backup'],
  ['backups', 'Backups'],
  ['downtime', 'Downtime'],
  ['playerWindow', 'Player window'],
  ['campaigns', 'Switch campaign'],
  ['newCampaign', 'New campaign'],
  ['theme', 'Theme: dark or light'],
  ['keys', 'Keys and help'],
  ['about', 'About Residuum'],
]

/** The views, tables, rules, notes, spells and places that a line could be asking for. */
export function findsFor(campaign: Campaign, text: string): Find[] {
  const on = (tab: string, hint: string, records: { id: string; name: string }[]) =>
    records.map(({ id, name }) => ({ name, hint, open: () => goTo(tab, id) }))
  const cards = referenceCards(GAME, campaign).map((card) => ({
    name: card.title,
    hint: 'rule',
    text: cardText(card),
    open: () => goTo('reference', card.id),
  }))
  const notes = Object.values(campaign.notes).map((note) => ({
    name: note.name,
    hint: 'note card',
    text: `${note.name}\n${note.text}`,
    open: () => goTo('notes', note.id),
  }))
  const named = matching(wordsOf(text), [
    ...TABS.map(({ id, name }) => ({ name, hint: 'view', open: () => goTo(id) })),
    ...ACTIONS.map(([action, name]) => ({ name, hint: 'action', open: () => invoke(action) })),
    {
      name: 'Add a character',
      hint: 'action',
      open: () => openLazyDialog(import('../party/SheetDialog.svelte'), {}),
    },
    {
      name: 'Calendar and date',
      hint: 'action',
      open: () => openLazyDialog(import('../calendar/CalendarDialog.svelte'), {}),
    },
    { name: 'Recap', hint: 'the night, for the players', open: openRecap },
    {
      name: 'New note card',
      hint: 'action',
      open: async () => (await import('../notes/add')).writeNoteCard(),
    },
    ...notes,
    ...on('tables', 'table', tablesShown(GAME, campaign)),
    ...cards,
    ...on('places', 'place', Object.values(campaign.places)),
    ...on('spells', 'spell', Object.values(campaign.spells)),
    ...on(
      'rules',
      'house rule',
      Object.entries(GAME.settingsIn(campaign)).map(([id, { title }]) => ({
        id,
        name: title,
      })),
    ),
  ]).all
  const mentioning =
    text.trim().length > 2
      ? [...notes, ...cards].filter((card) => !named.includes(card) && mentions(card.text, text.trim()))
      : []
  const found = (record: (typeof named)[number]) => ({
    label: record.name,
    hint: record.hint,
    open: record.open,
  })
  return [
    ...starFinds(text),
    ...named.map(found),
    ...actionFinds(campaign, text),
    ...entryFinds(text),
    ...mentioning.map(found),
  ]
}
