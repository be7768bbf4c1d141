import { always } from '../engine/facts'
import type { Scene } from '../engine/scene'
import type { Campaign } from '../engine/state'
import { listOf } from '../fields'
import { marksIn, tablesRolledBy } from '../tables/markup'
import type { Table } from '../tables/schema'
import { listedBriefly, sameWord } from '../words'
import { removed } from './facts'

/** A record that is being deleted. `from` names its collection. */
export interface Gone {
  from: string
  id: string
  name: string
}

/** Something that rests on a deleted record: what becomes of it, in a sentence, and the change that makes that so. */
export type Dependent = [fate: string, settle?: () => unknown]

declare module '../engine/rule-set' {
  interface RuleSet {
    /** All that it keeps which rests on this record. It is asked even while the rule set is off. */
    dependents?(campaign: Campaign, gone: Gone): Iterable<Dependent>
  }
}

/** Every deletion passes through here, so its entry and its preview name all that it touches. */
export const settleDependents = always(removed, (scene: Scene, { id, name }, { from }) => {
  const { game, campaign } = scene
  const all = game.ruleSets.flatMap(({ dependents }) => [
    ...(dependents?.(campaign, { from, id, name }) ?? []),
  ])
  for (const [fate, settle] of all) {
    settle?.()
    if (fate && !scene.lines.some(({ text }) => text === fate)) scene.warn(fate)
  }
})

const namesOf = (records: { name: string }[]) => listedBriefly(records.map(({ name }) => name))

function leadsTo({ rows }: Table, name: string): boolean {
  return marksIn(rows).some((mark) =>
    mark.type === 'action'
      ? tablesRolledBy(mark.line).some((rolled) => sameWord(rolled.name, name))
      : mark.type === 'link' && sameWord(mark.name, name),
  )
}

/** A note card links to whatever it names, as the campaign spells it. */
function isNamedIn(text: string, name: string): boolean {
  const pieces = text.split(name)
  return pieces.some(
    (after, at) => at > 0 && !/^[\p{L}\p{N}]/u.test(after) && !/[\p{L}\p{N}]$/u.test(pieces[at - 1] ?? ''),
  )
}

export function* worldDependents(campaign: Campaign, { from, id, name }: Gone): Generator<Dependent> {
  const { characters, scrolls, tables, notes, pins } = campaign
  if (from === 'spells') {
    for (const character of Object.values(characters))
      if (character.book[id]) yield [`It goes from ${character.name}’s book too.`]
    const written = Object.values(scrolls).filter(({ spellId }) => spellId === id)
    if (written.length > 0)
      yield [
        written.length > 1 ? `${written.length} scrolls of it go too.` : 'A scroll of it goes too.',
        () => written.forEach((scroll) => delete scrolls[scroll.id]),
      ]
  }
  if (from === 'places') {
    const there = Object.values(characters).filter(({ placeId }) => placeId === id)
    if (there.length > 0)
      yield [
        `${namesOf(there)} ${there.length > 1 ? 'are' : 'is'} then elsewhere.`,
        () => there.forEach((character) => (character.placeId = null)),
      ]
  }
  if (from === 'tables')
    for (const table of listOf(tables))
      if (table.id !== id && leadsTo(table, name))
        yield [`${table.name} links to it. Those rows will give only its name.`]
  if (pins.some((pin) => `${pin.kind}s` === from && pin.id === id)) yield ['Its pin goes too.']
  for (const note of from === 'items' ? [] : Object.values(notes))
    if (!(from === 'notes' && note.id === id) && isNamedIn(note.text, name))
      yield [`The note card ${note.name} links to ${name}, which becomes plain words there.`]
}
