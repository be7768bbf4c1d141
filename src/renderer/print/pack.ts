import { tablesShown } from '@shared/world/tables/shown'
import { GAME } from '@shared/game'
import { playerCards } from '@shared/players/cards'
import { byName } from '@shared/words'
import type { Component } from 'svelte'
import type { Printed, PrintedSheet, SheetProps } from '../slots/printed'
import { optionsOf } from '../ui/options'
import { whyUnprintable } from './limits'
import DowntimeSheet from './sheets/DowntimeSheet.svelte'
import GmSheet from './sheets/GmSheet.svelte'
import NoteSheet from './sheets/NoteSheet.svelte'
import PartySheet from './sheets/PartySheet.svelte'
import PlayerCards from './sheets/PlayerCards.svelte'
import TableSheet from './sheets/TableSheet.svelte'

/** A sheet that is handed something other than the whole campaign. */
const given =
  <Props extends Record<string, unknown>>(
    view: Component<Props>,
    props: (sheet: SheetProps) => Props,
  ): Component<SheetProps> =>
  (internals, sheet) =>
    view(internals, props(sheet))

/** The rule sets' sheets, and then those that every campaign has. One that is always offered comes first. */
export const sheetsWith = (parts: Printed[]): PrintedSheet[] => [
  ...parts
    .flatMap(({ sheets }) => sheets ?? [])
    .sort((one, other) => Number('offered' in one) - Number('offered' in other)),
  {
    id: 'note',
    name: 'Note card',
    offered: ({ notes }) => Object.keys(notes).length > 0,
    choice: {
      label: 'Card',
      options: ({ notes }) => optionsOf(Object.values(notes).sort(byName)),
      first: ({ notes }) => Object.keys(notes).at(-1),
    },
    title: ({ notes }, id) => notes[id ?? '']?.name ?? 'Note card',
    lacking: ({ notes }, id) => (notes[id ?? ''] ? undefined : 'This campaign has no such note card.'),
    view: NoteSheet,
  },
  {
    id: 'table',
    name: 'Any table',
    choice: {
      label: 'Table',
      options: (campaign) => optionsOf(tablesShown(GAME, campaign).sort(byName)),
      first: (campaign) => tablesShown(GAME, campaign).at(-1)?.id,
    },
    asksOdds: () => true,
    title: ({ tables }, id) => tables[id ?? '']?.name ?? 'Any table',
    lacking: ({ tables }, id) => whyUnprintable(tables[id ?? '']),
    view: TableSheet,
  },
  { id: 'gm', name: 'GM sheet', view: GmSheet },
  { id: 'party', name: 'Party sheet', view: PartySheet },
  {
    id: 'cards',
    name: 'Player cards',
    forPlayers: true,
    note: 'Safe to hand out: each holds only what its player may know.',
    view: given(PlayerCards, ({ campaign }) => ({ cards: playerCards(GAME, campaign) })),
  },
  {
    id: 'downtime',
    name: 'Downtime report',
    lacking: ({ downtimeReport }) =>
      downtimeReport ? undefined : 'There is no report yet. One is written when a downtime ends.',
    view: DowntimeSheet,
  },
]
