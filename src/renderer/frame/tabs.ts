import type { Campaign } from '@shared/engine/state'
import type { Component } from 'svelte'
import PartyTab from '../party/PartyTab.svelte'
import { RULE_VIEWS } from '../rules'

interface Tab {
  id: string
  name: string
  applies?(campaign: Campaign): boolean
  /** Every tab but the first is loaded when it is first shown. */
  load: () => Promise<{ default: Component }> | { default: Component }
}

export const TABS: [Tab, ...Tab[]] = [
  { id: 'party', name: 'Party', load: () => ({ default: PartyTab }) },
  { id: 'places', name: 'Places', load: () => import('../places/PlacesTab.svelte') },
  { id: 'spells', name: 'Spells', load: () => import('../spells/SpellsTab.svelte') },
  { id: 'tables', name: 'Tables', load: () => import('../tables/TablesTab.svelte') },
  ...RULE_VIEWS.flatMap(({ tab }) => tab ?? []),
  { id: 'notes', name: 'Notes', load: () => import('../notes/NotesTab.svelte') },
  { id: 'journal', name: 'Journal', load: () => import('../journal/JournalTab.svelte') },
  { id: 'reference', name: 'Reference', load: () => import('../reference/ReferenceTab.svelte') },
  { id: 'rules', name: 'House rules', load: () => import('../house-rules/RulesTab.svelte') },
]

const opened = new Set<string>()

/** The tabs that apply, and any that has been open since the page was, so that none goes from under the pointer. */
export function tabsIn(campaign: Campaign, openId: string): Tab[] {
  const keyOf = (id: string) => `${campaign.id} ${id}`
  opened.add(keyOf(openId))
  return TABS.filter(({ id, applies }) => opened.has(keyOf(id)) || (applies?.(campaign) ?? true))
}
