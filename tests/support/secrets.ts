import { GAME } from '@shared/game'
import { draftRecap } from '@shared/players/recap/draft'
import { playedNight } from '@shared/players/recap/night'
import { revealing } from '@shared/world/showing'
import { Game, seededRoller } from './game'

export const MARKER = 'XYZZY'

/** The recap of the entries with `from <= seq < to`. */
export function recapOf({ campaign, journal, ledger }, from = 0, to = ledger.cursor) {
  return draftRecap(GAME, playedNight(GAME, campaign, journal.slice(from, ledger.cursor), to))
}

/** The recap that tells most: every entry is starred, secret or not. The game itself is left alone. */
export function fullestRecap(game, from = 0, to = game.ledger.cursor) {
  const starred = Object.assign(new Game(game.campaign), { ledger: game.ledger, journal: [...game.journal] })
  for (let seq = from; seq < to; seq++) starred.do({ type: 'star', seq, starred: true })
  return recapOf(starred, from, to)
}

/** The sample campaign with a marker in every field that the players must not see, and a ritual on show. */
export function markedGame() {
  const game = Game.sample()
  const dice = seededRoller(7)
  const act = (command) => game.do(command, dice)
  const notes = `${MARKER} notes`
  const { characters, spells, items, scrolls, places } = game.campaign

  for (const characterId of Object.keys(characters))
    act({ type: 'editCharacter', characterId, sheet: { notes } })
  for (const spell of Object.values(spells))
    act({ type: 'saveSpell', id: spell.id, spell: { ...spell, notes } })
  for (const scroll of Object.values(scrolls))
    act({ type: 'saveScroll', id: scroll.id, scroll: { ...scroll, notes } })
  for (const place of Object.values(places))
    act({ type: 'savePlace', id: place.id, place: { ...place, notes } })
  for (const item of Object.values(items)) {
    const name = item.secret ? `${MARKER} amulet` : item.name
    act({ type: 'saveItem', id: item.id, item: { ...item, name, notes } })
  }

  const lair = { name: `${MARKER} lair`, notes, radius: 0, instabilityDecay: null }
  act({ type: 'savePlace', id: `${MARKER}-lair`, place: lair })
  game.add(`${MARKER}-spy`, { npc: true, casting: 'ppe', maxPpe: 50 }, { placeId: `${MARKER}-lair` })
  game.add(`${MARKER}-retired`).do({ type: 'retire', characterId: `${MARKER}-retired`, retired: true })
  const curse = { ...GAME.blank('spells'), name: `${MARKER} curse` }
  act({ type: 'saveSpell', id: 'curse', characterId: `${MARKER}-spy`, spell: curse })
  const dagger = { ...GAME.blank('items'), name: `${MARKER} dagger`, ownerId: `${MARKER}-spy` }
  act({ type: 'saveItem', id: 'dagger', item: dagger })

  // The last two are revealed, but on holders that the players know nothing of.
  for (const holderId of ['camp', 'corvin', 'tide-ring', 'amulet', `${MARKER}-lair`]) {
    const revealed = holderId === 'amulet' || holderId === `${MARKER}-lair`
    act({ type: 'rollResidue', holderId, rowId: 'weakening' })
    act({ type: 'setEffect', holderId, key: 'weakening', detail: `${MARKER} magic`, revealed })
  }
  act({ type: 'rollResidue', holderId: 'camp', rowId: 'haze' })
  act({ type: 'setEffect', holderId: 'camp', key: 'haze', revealed: true })

  act({ type: 'addNoteCard', id: 'plot', name: `${MARKER} plot`, text: notes })
  act({ type: 'pin', pin: { kind: 'note', id: 'plot' }, pinned: true })
  act({ type: 'note', text: `${MARKER} is the traitor` })
  act({ type: 'night', awake: [] })
  const helperIds = ['corvin', 'dara', `${MARKER}-spy`]
  act({ type: 'cast', characterId: 'ysolde', level: 6, cost: 20, ritual: { helperIds } })
  return act(revealing(game.journal.at(-1)))
}
