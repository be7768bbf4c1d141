import { Refusal } from '../../refusal'
import type { Grid } from '../../tables/read/grid'
import { leftOut, naming } from '../../tables/read/offer'
import { counted, folded } from '../../words'
import { keyOf } from '../../world/columns'
import { MOST_IMPORTED } from '../../world/import-characters'
import { saysNothing } from '../cells'
import type { Headings } from '../headings'
import { isOfSpells, slotOf, type Placing } from '../meanings'
import { rowReader, type Row, type Said } from '../rows'

/** The name of a sheet, or a row that heads a part of one. The group is for those whom the GM plays. */
const SECTION =
  /^(?:(?:the)?party|players?|pcs|playercharacters|(npcs?|nonplayercharacters|allies|hirelings|henchmen|enemies|villains|foes|monsters|bestiary))$/
const REMARK = /^#|:|\.$|^(?:last )?updated\b|^as of\b/i

const plainly = (text: string) => folded(text.normalize('NFKC'))

/** What a row gives that a character can have only one of. */
const figuresIn = (cells: Said[]) =>
  cells.flatMap(({ meaning, text }): [string, string][] =>
    meaning && !isOfSpells(meaning) && meaning.column.id !== 'notes' && !saysNothing(text)
      ? [[slotOf(meaning), plainly(text)]]
      : [],
  )

/** Everyone in these tables, in the order that they first come. */
export function peopleIn(tables: Grid[], headings: Headings, placed: Placing[], warnings: string[]) {
  const reader = rowReader(headings, placed, warnings)
  const people: Row[] = []
  const byName = new Map<string, Row[]>()
  const given = new Map<Row, Map<string, string>>()
  const remarks: string[] = []
  const sideUnder = (section: RegExpExecArray | null): Said[] =>
    section?.[1] ? [{ heading: 'NPC', text: 'yes', meaning: headings.meaningOf('npc') }] : []

  /** Two rows with one name are one character, unless they give different figures. */
  function personOf({ name, cells }: Row): Row {
    const namesakes = byName.get(keyOf(name)) ?? []
    const figures = figuresIn(cells)
    let person = namesakes.find((one) =>
      figures.every(([slot, text]) => (given.get(one)?.get(slot) ?? text) === text),
    )
    if (!person) {
      if (people.push((person = { name, cells: [] })) > MOST_IMPORTED)
        throw new Refusal(`One import can bring at most ${counted(MOST_IMPORTED, 'character')}.`)
      byName.set(keyOf(name), [...namesakes, person])
    }
    given.set(person, new Map([...(given.get(person) ?? []), ...figures]))
    return person
  }

  for (const table of tables) {
    let side = sideUnder(SECTION.exec(keyOf(table.name.replace(/\.\w{1,8}$/, ''))))
    let last: Row | undefined
    reader.read(table, ({ name, cells, alone, followsGap }) => {
      const section = alone ? SECTION.exec(keyOf(alone)) : null
      if (section) side = sideUnder(section)
      else if (!name) {
        const spells = cells.filter(({ text }) => !saysNothing(text))
        if (!last || !spells.every(({ meaning }) => isOfSpells(meaning))) return false
        last.cells.push(...spells)
      } else if (
        (alone && (REMARK.test(name) || followsGap)) ||
        name.length > 200 ||
        headings.idOf(name) === 'notes'
      ) {
        remarks.push(name)
        return false
      } else (last = personOf({ name, cells })).cells.push(...side, ...cells)
      return true
    })
  }
  const twice = [...byName.values()].flatMap(([first, second]) => (first && second ? first.name : []))
  warnings.push(...naming('Listed twice with different figures, so taken as two:', twice))
  const matching = reader.finish()
  warnings.push(...leftOut(remarks, 'of remarks'))
  return { people, matching }
}
