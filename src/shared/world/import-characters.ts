import * as v from 'valibot'
import { accepted, defineCommand } from '../engine/command'
import { isSame } from '../engine/patches'
import type { Scene } from '../engine/scene'
import type { Campaign } from '../engine/state'
import { Id, Name, Signed, whole } from '../fields'
import { Refusal } from '../refusal'
import { few, nameKey } from '../tables/coverage'
import { MAX_ROWS } from '../tables/schema'
import { counted } from '../words'
import { join, newCharacter } from './characters'
import { columnsOf, type Column } from './columns'
import { sayChanges } from './edits'
import { adjusted, edited } from './facts'
import { characterOf, find } from './find'
import { learn } from './spells'
import type { Character, Sheet, SpellDetails } from './state'

export const MOST_IMPORTED = 200

/** What a list says of one character besides their sheet, by the id of each column. */
const Figures = v.object({
  values: v.record(v.string(), Signed),
  spells: v.record(v.string(), v.array(Name)),
})
type Figures = v.InferOutput<typeof Figures>

/** A number or a pool as a list shows it. */
export function figureText(campaign: Campaign, column: Column, character: Character): string {
  const pool = column.kind === 'pool' ? column.get(character) : undefined
  if (pool) return `${pool.left}/${pool.size}`
  return String((column.kind === 'number' ? column.get(campaign, character) : undefined) ?? '')
}

function fill(
  scene: Scene,
  character: Character,
  { values, spells }: Figures,
  columns: Column[],
  spellIdOf: (name: string) => string,
): void {
  for (const column of columns) {
    const names = spells[column.id]
    if (column.kind !== 'spells' || !names) continue
    const spellIds = [...new Set(names.map(spellIdOf))]
    for (const spellId of spellIds) learn(scene, character, spellId)
    column.set(scene, character, spellIds)
  }
  for (const column of columns) {
    const value = values[column.id]
    if (column.kind === 'number' && value !== undefined)
      column.set(scene, character, accepted(whole(column.min, column.max), value))
  }
  for (const column of columns) {
    const left = values[column.id]
    if (column.kind === 'pool' && left !== undefined) column.set(scene, character, left)
  }
}

function sayUpdate(scene: Scene, was: Character, now: Character, columns: Column[]): void {
  const { before, campaign } = scene
  scene.say(`${now.name} is updated.`)
  sayChanges(scene, 'characters', was, now)
  for (const column of columns) {
    const [from, to] = [figureText(before, column, was), figureText(campaign, column, now)]
    if (from !== to) scene.say(`${column.heading}: ${from || 'none'} → ${to || 'none'}`)
  }
  const learned = Object.keys(now.book).filter((id) => !was.book[id])
  if (learned.length > 0)
    scene.say(`Into the book: ${few(learned.map((id) => `${campaign.spells[id]?.name}`))}.`)
}

/** The id of the character at this place in an import, if they are new. */
export const importedId = (id: string, at: number) => `${id}-${at}`

export const importCommands = {
  importCharacters: defineCommand(
    'setup',
    (game) => ({
      /** The start of the id of each new record. */
      id: Id,
      characters: v.pipe(
        v.array(
          v.object({
            /** Someone in the campaign, who keeps whatever the list does not give. */
            characterId: v.optional(Id),
            sheet: game.someDetailsSchema<Sheet>('characters'),
            ...Figures.entries,
          }),
        ),
        v.maxLength(MOST_IMPORTED),
      ),
      /** Spells for the campaign's list. One whose name is taken is left as it is. */
      spells: v.pipe(v.array(game.detailsSchema<SpellDetails>('spells')), v.maxLength(MAX_ROWS)),
      placeId: v.optional(Id),
    }),
    (scene, { id, characters, spells, placeId }) => {
      const { game, campaign, before } = scene
      const place = placeId ? find(campaign.places, placeId, 'place') : undefined
      const spellIds = new Map(Object.values(before.spells).map(({ id, name }) => [nameKey(name), id]))
      const fresh: string[] = []
      for (const [at, spell] of spells.entries()) {
        if (spellIds.has(nameKey(spell.name))) continue
        const spellId = `${id}-s${at}`
        if (before.spells[spellId]) throw new Refusal('That id is already in use.')
        campaign.spells[spellId] = { ...spell, id: spellId }
        spellIds.set(nameKey(spell.name), spellId)
        fresh.push(spell.name)
      }
      function spellIdOf(name: string): string {
        const spellId = spellIds.get(nameKey(name))
        if (!spellId) throw new Refusal(`There is no spell named ${name}.`)
        return spellId
      }

      const met = characters.map(({ characterId, sheet, ...figures }, at) => {
        if (!characterId) {
          const given = { ...sheet, name: accepted(Name, sheet.name ?? ''), placeId: place?.id ?? null }
          return { character: join(scene, newCharacter(game, campaign, importedId(id, at), given)), figures }
        }
        const character = Object.assign(characterOf(campaign, characterId), sheet)
        scene.record(edited, character, { from: 'characters' })
        return { character, figures }
      })
      // A pool that the list has just brought has a column only now.
      const columns = columnsOf(game, campaign, 'characters')
      const [joined, updated]: [string[], string[]] = [[], []]
      for (const { character, figures } of met) {
        const was = before.characters[character.id]
        fill(scene, character, figures, columns, spellIdOf)
        if (was && isSame(was, character)) continue
        scene.concerns(character.id)
        ;(was ? updated : joined).push(character.name)
        scene.record(adjusted, character, {})
        if (was) sayUpdate(scene, was, character, columns)
      }

      const count = joined.length + updated.length
      if (count + fresh.length === 0) throw new Refusal('The campaign already has all that this list says.')
      scene.headline(`${count > 0 ? counted(count, 'character') : counted(fresh.length, 'spell')} imported`)
      if (joined.length > 0) scene.say(`${few(joined)} ${joined.length > 1 ? 'join' : 'joins'}.`)
      if (fresh.length > 0) scene.say(`New to the spell list: ${few(fresh)}.`)
    },
    { extent: (_, { characters }) => ({ characters: characters.length }) },
  ),
}
