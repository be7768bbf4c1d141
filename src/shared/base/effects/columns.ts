// How a list of spells writes what each does.
import type { CellForm, CellValues, ListPart } from '../../world/columns'
import { readSave } from '../saves/columns'
import { isNarrated, MEASURED, type Measured } from './measures'

/** "None" is kept as the book has it. */
const asWritten = (field: string, cell: string, plain: CellValues): CellValues =>
  plain.fault ? plain : { values: { [field]: cell.replaceAll('\n', ' ') } }

const measure = (field: Measured): CellForm => ({
  read: (cell, plain) => ({
    ...asWritten(field, cell, plain),
    doubt: !plain.fault && isNarrated(field, cell) ? 'is kept as text, for you to apply' : undefined,
  }),
})

const HELD = /^conc(?:entration|\.)?[,;:]? *(?:up to +)?(?=\d)/i

/** "Concentration, up to 1 minute" fills two fields. */
const duration: CellForm = {
  read(cell, plain, game) {
    const time = cell.replace(HELD, '')
    const read = measure('duration').read?.(time, plain, game) ?? plain
    return time === cell || read.fault ? read : { ...read, values: { ...read.values, concentration: true } }
  },
}

const onSave: CellForm = {
  heading: 'On save',
  read(cell) {
    const { values: { onSave } = {}, fault } = readSave(cell)
    return { values: onSave ? { onSave } : {}, fault }
  },
}

const ON_SAVE = ['On save', 'On a save', 'Save effect', 'If saved']

export const spellEffectColumns: ListPart = {
  cells: {
    ...Object.fromEntries(MEASURED.map((field) => [field, measure(field)])),
    duration,
    range: { read: (cell, plain) => asWritten('range', cell, plain) },
    onSave,
  },
  aliases: {
    duration: ['Lasts'],
    damage: ['Dmg'],
    healing: ['Heal', 'Heals'],
    condition: ['Conditions'],
    armour: ['Armor'],
    concentration: ['Conc', 'Requires concentration'],
    onSave: ON_SAVE,
  },
  telling: ['Range', 'Duration', 'Lasts', ...ON_SAVE],
}
