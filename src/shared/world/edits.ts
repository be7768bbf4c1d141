import { labelOf } from '../engine/inputs'
import { isRecord, isSame } from '../engine/patches'
import type { Scene } from '../engine/scene'
import { valuesIn } from '../engine/state'
import { figure, fromTo, sameWord } from '../words'

interface Named {
  name: string
}

/** Whether a record other than `id` goes by this name. */
export const hasNamesake = (records: Record<string, Named>, id: string, name: string) =>
  Object.entries(records).some(([other, record]) => other !== id && sameWord(record.name, name))

export const editTitle = (before: Named, { name }: Named) =>
  before.name === name ? `${name} is edited` : `${before.name} is renamed ${name}`

/** One of a list, by its name and first number: "AC 16". */
function itemText(item: unknown): string {
  if (!isRecord(item)) return String(item)
  const number = Object.values(item).find((value) => typeof value === 'number')
  return `${String(item.name)}${number === undefined ? '' : ` ${figure(number)}`}`
}

/** Only those of a list that differ are named. */
function listChangeText(from: unknown[], to: unknown[]): string {
  const only = (these: unknown[], those: unknown[]) =>
    these.flatMap((item) => (those.some((other) => isSame(item, other)) ? [] : itemText(item))).join(', ')
  const [gone, come] = [only(from, to), only(to, from)]
  if (gone === come) return gone ? `changed ${gone}` : 'reordered'
  return gone && come ? `${gone} → ${come}` : come ? `added ${come}` : `removed ${gone}`
}

function changeText(from: unknown, to: unknown): string {
  if (Array.isArray(from) && Array.isArray(to)) return listChangeText(from, to)
  if (typeof from === 'number' && typeof to === 'number') return fromTo(from, to)
  const word = (value: unknown) =>
    typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value ?? '') || 'none'
  return `${word(from)} → ${word(to)}`
}

/** The title names these changes, and notes are too long to quote. */
const UNLISTED = ['name', 'notes', 'ownerId']

/** Tells the journal how each of a record's details changed. */
export function sayChanges(scene: Scene, collection: string, before: object, after: object): void {
  for (const [key, { schema }] of Object.entries(scene.game.details(collection))) {
    const [from, to] = [valuesIn(before)[key], valuesIn(after)[key]]
    if (UNLISTED.includes(key) || isSame(from, to)) continue
    const label = labelOf(schema(scene.game), key)
    scene.say(isRecord(to) ? `${label} is changed.` : `${label}: ${changeText(from, to)}`)
  }
  if (valuesIn(before).notes !== valuesIn(after).notes) scene.say('The notes are changed.')
}
