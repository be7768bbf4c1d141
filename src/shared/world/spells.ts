import * as v from 'valibot'
import { defineCommand, editing } from '../engine/command'
import { defineFact } from '../engine/facts'
import type { Scene } from '../engine/scene'
import { Id } from '../fields'
import { Refusal } from '../refusal'
import { few } from '../tables/coverage'
import { counted } from '../words'
import { editTitle, hasNamesake, sayChanges } from './edits'
import { added, edited, removed } from './facts'
import { characterOf, find } from './find'
import type { BookEntry, Character, SpellDetails } from './state'

/** Writes a spell into a book, unless it is there already. */
export function learn(
  { game }: Scene,
  { book }: Character,
  spellId: string,
  marks: Partial<BookEntry> = {},
): void {
  book[spellId] ??= { ...game.blank<BookEntry>('book'), ...marks }
}

/** A spell has left the subject's book. */
export const forgot = defineFact<{ spellId: string }>('forgot')

function forget(scene: Scene, character: Character, spellId: string): void {
  delete character.book[spellId]
  scene.record(forgot, character, { spellId })
}

export const spellCommands = {
  /** Adds or edits a spell, and may write it into a character's book as well. */
  saveSpell: defineCommand(
    'setup',
    (game) => ({
      id: Id,
      spell: game.detailsSchema<SpellDetails>('spells'),
      characterId: v.optional(Id),
      editing,
    }),
    (scene, { id, spell, characterId, editing }) => {
      const { campaign } = scene
      const { spells } = scene.before
      const before = editing ? find(spells, id, 'spell') : spells[id]
      scene.headline(
        before ? editTitle(before, spell) : `${spell.name} is added to the spell list`,
        id,
        characterId,
      )
      if (before) sayChanges(scene, 'spells', before, spell)
      if (before?.name !== spell.name && hasNamesake(spells, id, spell.name))
        scene.warn(`Another spell is called ${spell.name}.`)
      const saved = (campaign.spells[id] = { id, ...spell })
      scene.record(before ? edited : added, saved, { from: 'spells' })
      if (characterId) learn(scene, characterOf(campaign, characterId), id)
    },
  ),

  removeSpell: defineCommand('setup', { spellId: Id }, (scene, { spellId }) => {
    const { campaign } = scene
    const spell = find(campaign.spells, spellId, 'spell')
    scene.headline(`${spell.name} is deleted`, spellId)
    scene.record(removed, spell, { from: 'spells' })
    for (const character of Object.values(campaign.characters)) forget(scene, character, spellId)
    delete campaign.spells[spellId]
  }),

  inscribeAll: defineCommand(
    'setup',
    { characterId: Id, spellIds: v.array(Id) },
    (scene, { characterId, spellIds }) => {
      const character = characterOf(scene.campaign, characterId)
      const spells = [...new Set(spellIds)]
        .filter((id) => !character.book[id])
        .map((id) => find(scene.before.spells, id, 'spell'))
      if (spells.length === 0) throw new Refusal(`${character.name} has all of these spells.`)
      scene.headline(
        `${counted(spells.length, 'spell goes', 'spells go')} into ${character.name}’s book`,
        characterId,
      )
      scene.say(few(spells.map(({ name }) => name)))
      for (const { id } of spells) learn(scene, character, id)
    },
  ),

  /** A null entry takes the spell out of the book. */
  inscribe: defineCommand(
    'setup',
    (game) => ({
      characterId: Id,
      spellId: Id,
      entry: v.nullable(game.someDetailsSchema<BookEntry>('book')),
    }),
    (scene, { characterId, spellId, entry }) => {
      const character = characterOf(scene.campaign, characterId)
      const { name } = find(scene.campaign.spells, spellId, 'spell')
      const before = characterOf(scene.before, characterId).book[spellId]
      const change = !entry ? 'leaves' : before ? 'is marked in' : 'goes into'
      scene.headline(`${name} ${change} ${character.name}’s book`, characterId, spellId)
      if (!entry) return forget(scene, character, spellId)
      const was = before ?? scene.game.blank<BookEntry>('book')
      const now = (character.book[spellId] = { ...was, ...entry })
      sayChanges(scene, 'book', was, now)
    },
  ),
}
