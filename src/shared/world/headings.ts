// How people head and write the columns of the world's own fields.
import type { Game } from '../engine/game'
import { valuesIn } from '../engine/state'
import { BOOK, keyOf, KNOWN_BY, type CellForm, type Column, type ListPart } from './columns'

export const namesSide = (cell: string) => /^n?pc$/i.test(cell)

const castingsOf = ({ ruleSets }: Game) => [
  { id: 'none', name: 'Nothing' },
  ...ruleSets.flatMap(({ casting }) => casting ?? []),
]

const casting: CellForm = {
  read(cell, plain, game) {
    const castings = castingsOf(game)
    const found = castings.find(({ id, name }) => [id, keyOf(name)].includes(keyOf(cell)))
    if (found) return { values: { casting: found.id } }
    return plain.fault ? { fault: `is none of ${castings.map(({ name }) => name).join(', ')}` } : {}
  },
  write: (sheet, game) => castingsOf(game).find(({ id }) => id === valuesIn(sheet).casting)?.name ?? '',
}

const book: Column = {
  kind: 'spells',
  id: BOOK,
  heading: 'Spells',
  get: ({ book }) => Object.keys(book),
  // A spell that any column names goes into the book.
  set: () => undefined,
}

const characters: ListPart = {
  own: () => [book],
  cells: {
    casting,
    npc: { read: (cell, plain) => (namesSide(cell) ? { values: { npc: /^n/i.test(cell) } } : plain) },
  },
  aliases: {
    name: [
      ...['Character', 'Characters', 'Character name', 'Character’s name', 'Char', 'Char name'],
      ...[
        'PC',
        'PC name',
        'Player character',
        'Party member',
        'Hero',
        'Adventurer',
        'Who',
        'Caster',
        'Names',
      ],
    ],
    level: ['Lvl', 'Lv', 'Lev', 'Character level', 'Experience level', 'Exp level'],
    className: [
      ...['O.C.C.', 'R.C.C.', 'O.C.C./R.C.C.', 'Character class', 'Profession', 'Occupation'],
      ...['Class/level', 'Class and level', 'Race/class', 'Race and class', 'Class/race'],
    ],
    principles: ['Principles of Magic'],
    discipline: ['Speciality', 'Specialty'],
    notes: ['Note', 'GM notes', 'GM’s notes', 'Comments', 'Remarks'],
    [BOOK]: [
      ...['Spell', 'Spell book', 'Spells known', 'Known spells', 'Spell list', 'Grimoire'],
      ...['Invocations', 'Cantrips', 'Rituals', 'Spells and rituals'],
    ],
  },
  // Beside a column for the character, one called Name is the player's.
  vague: ['Name', 'Names', 'Who', 'Caster'],
}

const SPELL_NAMES = ['Spell', 'Invocation', 'Incantation', 'Prayer', 'Miracle'].flatMap((word) => [
  word,
  `${word} name`,
])
const COSTS = [
  'Cost',
  'Casting cost',
  'Spell cost',
  'P.P.E. cost',
  'Mana cost',
  'MP cost',
  'Cost P.P.E.',
  'Cost in P.P.E.',
]

const cost: CellForm = {
  heading: 'Cost',
  read(cell, plain) {
    if (/^[-–—]$/.test(cell) || (plain.values && !/[(%]/.test(cell))) return plain
    // "5 per hour" costs 5 to begin with.
    const [, leading = 0] = /^\p{Sc}?(\d{1,6})(?![\d,.d])/u.exec(cell) ?? []
    return { values: { cost: Number(leading) }, fault: 'is not a plain number, so check it' }
  },
}

const spells: ListPart = {
  own: () => [{ kind: 'owners', id: KNOWN_BY, heading: 'Known by' }],
  cells: {
    level: { read: (cell, plain) => (/^cantrip$/i.test(cell) ? { values: { level: 0 } } : plain) },
    cost,
    kind: { heading: 'Kind' },
  },
  aliases: {
    name: ['Title', ...SPELL_NAMES],
    level: ['Level', 'Lvl', 'Lv', 'Lev', 'Tier', 'Rank', 'Circle'].flatMap((word) => [word, `Spell ${word}`]),
    cost: [...COSTS, 'P.P.E.', 'Mana', 'MP', 'Points'],
    discipline: ['Speciality', 'Specialty', 'Tradition', 'Colour', 'Color'],
    kind: ['Kind of magic', 'Type', 'School', 'Category'],
    notes: ['Note', 'Description', 'Effect', 'Text', 'Summary'],
    [KNOWN_BY]: ['Caster', 'Casters', 'Character', 'Characters', 'Who'],
  },
  // These may be a spell's words, or its order of mages.
  vague: ['Incantation', 'Prayer', 'Circle'],
  telling: [...SPELL_NAMES, ...COSTS, 'School', 'Known by'],
}

export const worldColumns = { characters, spells }
