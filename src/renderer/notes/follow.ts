import { readDice } from '@shared/quick-entry/world'
import type { Link } from '@shared/notes/links'
import { find } from '@shared/world/find'
import { goTo } from '../preferences/navigation.svelte'
import { act, session } from '../session/session.svelte'
import { subjectFor } from '../tables/subject.svelte'

function rollTable(tableId: string) {
  const { formula } = find(session.campaign.tables, tableId, 'table')
  return act({ type: 'rollTable', tableId, ...subjectFor(formula) })
}

function rollDice(formula: string) {
  const { command } = readDice(session.campaign, formula)
  return command && act(command)
}

/** What a click on each kind of link does, and how its tooltip says so. */
export const FOLLOW: Record<Link['kind'], { does: string; run(id: string): unknown }> = {
  dice: { does: 'Roll these dice', run: rollDice },
  table: { does: 'Roll on this table', run: rollTable },
  character: { does: 'Open this character', run: (id) => goTo('party', id) },
  place: { does: 'Open this place', run: (id) => goTo('places', id) },
  note: { does: 'Open this note card', run: (id) => goTo('notes', id) },
  spell: { does: 'Open this spell', run: (id) => goTo('spells', id) },
}
