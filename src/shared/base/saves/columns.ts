// How a list of spells writes a save.
import { keyOf, type CellValues, type ListPart } from '../../world/columns'
import { SAVE_KINDS, SAVES, type Defence, type SaveKind } from './kinds'

type Resisted = { defence?: Defence; saveKind?: SaveKind; onSave?: string; saveStat?: string }

const PHRASES: [RegExp, Resisted][] = [
  [/^(?:none|no|na|nosave|nosavingthrow|notapplicable)$/, { defence: 'none' }],
  [/^dodge(?:only)?$/, { defence: 'dodge' }],
  [/^(?:an?|melee|ranged)?(?:spell)?attack(?:roll)?$/, { defence: 'attack' }],
  [/^(?:yes|standard(?:save)?|(?:standard)?(?:save)?(?:vs)?(?:spell)?magic)$/, {}],
  [
    /^(?:save)?(?:for|takes?)?hal(?:f|ves|ved)(?:damage|effect|duration)?(?:ona?save|ifsaved)?$/,
    { onSave: 'halves' },
  ],
  [/^(?:save)?(?:negates?|negated|noeffect|nodamage)(?:ona?save|ifsaved)?$/, { onSave: 'negates' }],
]

const ABILITY =
  /^(str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)(?:save|savingthrow)?$/

function readPhrase(phrase: string): Resisted | undefined {
  const word = keyOf(phrase)
  if (ABILITY.test(word)) return { saveStat: word.slice(0, 3) }
  const saveKind = SAVE_KINDS.find((kind) => word === kind || word === keyOf(SAVES[kind].name))
  return saveKind ? { saveKind } : PHRASES.find(([pattern]) => pattern.test(word))?.[1]
}

/** Reads such as "Standard; half damage" or "Dodge (18)". A word or number that is passed over is a fault. */
export function readSave(cell: string): CellValues {
  if (/^[-–—]$/.test(cell)) return { values: { defence: 'none' } }
  const phrases = cell.split(/[;,:()\n]| [-–—] |(?= for half)/i).filter((phrase) => /[\p{L}\d]/u.test(phrase))
  const read = phrases.map(readPhrase)
  // "None, but it can be dodged" and "Dodge of 18 or higher" are dodges, whatever else they say.
  const dodged = phrases.some(
    (phrase) => /dodge/i.test(phrase) && !/\b(?:no|not|cannot|can['’]t)\b|undodge/i.test(phrase),
  )
  return {
    values: Object.assign({}, ...read, dodged && { defence: 'dodge' }),
    fault: read.every(Boolean) ? undefined : 'is not fully understood, so check it',
  }
}

/** A spell that is dodged, or not resisted, still keeps its kind of save. */
const saveText = ({ defence, saveKind }: Resisted) =>
  defence === 'save' ? `${saveKind}` : saveKind === 'spell' ? `${defence}` : `${defence}; ${saveKind}`

const MIND = ['Mind-altering', 'Mind-affecting', 'Mind']

export const spellSaveColumns: ListPart = {
  cells: { saveKind: { heading: 'Save', holds: ['defence'], read: readSave, write: saveText } },
  aliases: { saveKind: ['Saves', 'Saving throw', 'Saving throws'], mindAltering: MIND },
  telling: MIND,
}
