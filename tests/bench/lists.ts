// What a GM imports, made to any size.
import { times } from '../support/campaigns'

const SYLLABLES = ['ka', 'lor', 'mé', 'du', 'shi', 'ven', 'ø', 'tar', 'ui', 'bre']
/** A name for each number, and none that begins another. */
export const nameOf = (number) => `Z${[...`${number}`].map((digit) => SYLLABLES[digit]).join('')}x`

/** Words that fill about `length` bytes. */
const prose = (number, length) =>
  `${nameOf(number)} hears it first. ${'A cold wind rises, and the candles lean toward the door. '.repeat(9)}`
    .slice(0, length)
    .trim()

/** Each character has `spells`, of which `own` are new to the list. */
export const partyText = (count, spells = 12, own = 10) =>
  [
    'Name,Class,Level,P.P.E.,HP,Spells',
    ...times(count, (n) => {
      const book = times(spells, (k) => `Charm of ${nameOf(own * n + k)}`).join('; ')
      return `${nameOf(n)},Mystic,${1 + (n % 15)},${40 + n}/${90 + n},${20 + n},${book}`
    }),
  ].join('\n')

export const spellsText = (count, notes) =>
  [
    'Name,Level,Cost,Range,Duration,Damage,Save,Notes',
    ...times(
      count,
      (n) =>
        `Charm of ${nameOf(n)},${1 + (n % 15)},${n % 90},60 feet,${1 + (n % 4)} melees per level,${1 + (n % 5)}d6,standard,"${prose(n, notes)}"`,
    ),
  ].join('\n')

export const rowsText = (rows, length) => times(rows, (n) => `${n + 1},"${prose(n, length)}"`).join('\n')

export const tablesText = (tables, rows) =>
  times(tables, (table) =>
    [
      `## Omens of ${nameOf(table)}\n\n| d${rows} | Omen |\n| --- | --- |`,
      ...times(rows, (n) => `| ${n + 1} | ${prose(n, 60)} |`),
    ].join('\n'),
  ).join('\n\n')

export const packText = (rules, tables = 0, rows = 0) =>
  JSON.stringify(
    {
      residuum: 'rules',
      name: `Omens in ${rules} rules`,
      tracks: [{ name: 'Omen', on: 'character', max: 500 }],
      rules: times(rules, (n) => ({
        when: ['cast', 'dawn', 'sleep'][n % 3],
        if: `2d6 + omen > ${n}`,
        do: [`omen + 1d${2 + n}`],
      })),
      tables: times(tables, (n) => ({ name: nameOf(n), rows: times(rows, (row) => prose(row, 36)) })),
    },
    null,
    tables > 0 ? 1 : 0,
  )
