import type { ListPart, NumberColumn } from '../../world/columns'
import { wordOf } from '../../world/names'
import { statNamesIn, USUAL_STATS } from './names'
import { statOf } from './read'
import { withStat } from './write'

const OTHER_NAMES: Record<string, string[]> = {
  AC: ['Armour class', 'Armor class'],
  DC: ['Save DC', 'Spell DC', 'Spell save DC'],
  'Spell attack': ['Spell attack bonus'],
  Horror: ['Save vs horror', 'Save vs. horror factor'],
  'Horror Factor': ['H.F.'],
  DEX: ['Dexterity'],
  CON: ['Constitution'],
  WIS: ['Wisdom'],
  CHA: ['Charisma'],
}

const isUsual = (name: string) => USUAL_STATS.some((usual) => wordOf(usual) === wordOf(name))

const anyStat = (name: string): NumberColumn => ({
  kind: 'number',
  id: `stat-${wordOf(name)}`,
  // The word lets a campaign that has never heard of this stat read the list.
  heading: isUsual(name) ? name : `Stat: ${name}`,
  min: -1000,
  max: 1000,
  get: (_, character) => statOf(character, wordOf(name)),
  set: (_, character, value) => void Object.assign(character, withStat(character, name, value)),
  onSheet: (value, sheet) => withStat(sheet, name, value),
})

/** INT has a field, and so a column, already. */
const columnsFor = (names: string[]) => names.filter((name) => wordOf(name) !== 'int').map(anyStat)

export const statsColumns: ListPart = {
  own: (campaign) => columnsFor(statNamesIn(campaign)),
  unlisted: columnsFor(USUAL_STATS),
  aliases: Object.fromEntries(
    Object.entries(OTHER_NAMES).map(([name, others]) => [anyStat(name).id, others]),
  ),
  anyStat,
}
