import { labelOf } from '../engine/inputs'
import { isRecord, isSame } from '../engine/patches'
import type { Scene } from '../engine/scene'
import { valuesIn } from '../engine/state'
import { fromTo, sameWord } from '../words'

interface Named {
  name: string
}

/** Whether a record other than `id` goes by this name. */
export const hasNamesake = (records: Record<string, Named>, id: string, name: string) =>
  Object.entries(records).some(([other, record]) => other !== id && sameWord(record.name, name))

export const editTitle = (before: Named, { name }: Named) =>
  before.name === name ? `${name} is edited` : `${before.name} is renamed ${name}`

function changeText(from: unknown, to: unknown): string {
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
