import { readFileSync } from 'node:fs'
import { GAME } from '@shared/game'
import { Refusal } from '@shared/refusal'
import { readPack } from '@shared/pack-file/read'
import { PackFile } from '@shared/pack-file/schema'
import { SHIPPED } from '@shared/pack-file/shipped'
import { writePack } from '@shared/pack-file/write'
import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { addingPack, SURGE, withPacks } from '../../../support/packs'

const { campaign } = withPacks()
const read = (text) => readPack(GAME, campaign, text, 'read')
const changed = (from, to) => {
  expect(SURGE).toContain(from)
  return SURGE.replace(from, () => to)
}
const written = ({ campaign }) => writePack(GAME, campaign, campaign.packs.at(-1))
const HEAD = 'residuum: rules\nname: Mine\n'

describe('a pack as people save it reads as the clean one', () => {
  test.each([
    ['JSON', JSON.stringify(parse(SURGE), null, '\t')],
    ['JSON on one line, with a schema', JSON.stringify({ $schema: 'rules.schema.json', ...parse(SURGE) })],
    ['Windows line ends and a byte order mark', `\uFEFF${SURGE.replaceAll('\n', '\r\n')}`],
    ['document marks and comments', `# Ours\n---\n${SURGE}...\n`],
    ['a rule under the last line', `${SURGE}---\n`],
    ['capitals', changed('on: character', 'On: Character').replace('rules:\n  - when', 'Rules:\n  - When')],
    [
      'no-break spaces from a web page',
      SURGE.replace(/^ +(- )?|(?<=^ *\w+:) /gm, (gap) => gap.replaceAll(' ', '\u00a0')),
    ],
    ['a whole number with a point', changed('max: 20', 'max: 20.0')],
    ['block lists', stringify(parse(SURGE))],
    ['“on” as an older YAML library writes it', changed('on: character', 'true: character')],
    ['one line with no list', changed('[chaos - 1]', 'chaos - 1')],
    ['a blank part', changed('  - when: dawn', '  - when: dawn\n    if:\n    else: null')],
    ['a dash in a range, and a leading zero', changed('1-3:', '01–03:')],
    ['no die', changed('    die: 1d4\n', '')],
    ['an alias', changed('start: 1\n    min: 1', 'start: &one 1\n    min: *one')],
  ])('%s', (_, text) => expect(read(text)).toEqual(read(SURGE)))

  test('a list of rows has one for each face', () => {
    const [table] = read(`${HEAD}tables:\n  - name: T\n    rows: [a, b, c]`).tables
    expect([table.formula, table.rows.map(({ min, cells }) => `${min} ${cells}`)]).toEqual([
      '1d3',
      ['1 a', '2 b', '3 c'],
    ])
  })

  test('what YAML would take apart is put together again', () => {
    const { pack, tables } = read(
      changed('[chaos + spell]', '[chaos + max(1, spell), note x]').replace('It recoils. ', ''),
    )
    expect(pack.rules[0].else).toEqual(['chaos + max(1, spell)', 'note x'])
    expect(tables[0].rows[1].cells).toEqual(['[[do wound 1d6]]'])
  })

  test('a row of several actions and no words needs quotation marks, and is told so', () => {
    const row = '[[do wound 1d6]] [[do is dazed 1r]]'
    expect(() => read(changed('It recoils. [[do wound 1d6]]', row))).toThrow(/^Line 27\. .*quotation marks/)
    expect(read(changed('It recoils. [[do wound 1d6]]', `'${row}'`)).tables[0].rows[1].cells).toEqual([row])
  })
})

describe('a mistake is named with its place and the nearest right word', () => {
  test.each([
    ['stages:', 'stagse:', /^Line 12\. Track 1, “stagse”: .* Did you mean “stages”\?/],
    ['tables:', 'tabels:', /^Line 22\. .* Did you mean “tables”\?/],
    ['for: casters', 'for: caster', /^Line 7\. .* Did you mean “casters”\?/],
    ['when: dawn', 'when: dwan', /^Line 18\. Rule 2, “when”: .* Did you mean “dawn”\?/],
    ['chaos reaches 10', 'chaos reachs 10', /^Line 20\. .* Did you mean “chaos reaches 10”\?/],
    ['chaos reaches 10', 'caos reaches 10', /^Line 20\. .* Did you mean “Chaos”\?/],
    ['1d20 <= chaos', '1d20 <= chaoss', /^Line 15\. Rule 1, “if”: .* Did you mean “Chaos”\?/],
    ['1d20 <= chaos', '1d20', /^Line 15\. .*Expected <, <=/],
    ['roll Surges', 'roll Surge', /^Line 16\. .* is not a table\. Did you mean “Surges”\?/],
    ['chaos + spell', 'chaos + spel', /^Line 17\. .* Did you mean “spell”\?/],
    ['chaos - 1', 'chaos - spell', /^Line 19\. .*“spell” has a value only in rules for cast, miss and burst/],
    ['chaos - 1', 'level - 1', /^Line 19\. .*can read “level” but not change it/],
    ['do wound 1d6', 'do wond 1d6', /^Line 27\. Table 1, “rows”: .* Did you mean “wound”\?/],
    ['do wound 1d6', 'do wound levle', /^Line 27\. .* Did you mean “level”\?/],
    ['die: 1d4', 'die: 1d4 + luck', /^Line 24\. Table 1, “die”: “luck” is none of/],
    ['1-3:', 'low:', /^Line 26\. .*“low” is not a number/],
    ['1-3:', '1 3 5:', /^Line 26\. .*is not one range/],
    ['is dazzled 2r', 'si dazzled 2r', /^Line 26\. .* Did you mean “is”\?/],
    ['tables:', '---\ntables:', /^Line 22\. A second document/],
    ['max: 20', 'max: levl * 2', /^Line 10\. .* Did you mean “level”\?/],
    ['max: 20', 'max: 1d20', /^Line 10\. .*cannot be rolled/],
    ['start: 1', 'start: 21', /^Line 8\. .*above its highest value, 20/],
    ['name: Chaos', 'name: Level', /^Line 5\. .*already means something/],
    ['name: Chaos', 'name: constructor', /^Line 5\. .*already means something/],
    ['  - when: dawn', '    when: dawn', /^Line 18\. .*given twice/],
    ['  - when: dawn\n   ', '  -', /^Line 18\. Rule 2, “when”: This is missing/],
    ['about: The', 'about: Note: The', /^Line 3\. .*quotation marks/],
    ['    min: 1', '\tmin: 1', /^Line 9\. Tabs are not allowed/],
    ['residuum: rules', '// Ours\nresiduum: rules', /^Line 1\. .*comment starts with “#”/],
    ['residuum: rules', 'residuum: table', /^Line 1\. .*this is “rules”/],
    ['residuum: rules', 'app: other', /not a pack of rules/],
  ])('%s as %s', (from, to, message) => expect(() => read(changed(from, to))).toThrow(message))

  test('nothing in it is run, nor can it reach a prototype', () => {
    expect(() => read(changed('chaos - 1', 'chaos - process.exit(1)'))).toThrow(Refusal)
    expect(() => read(changed('1: calm', '__proto__: calm'))).toThrow(Refusal)
    expect(() => read(changed('about: The', 'about: !!js/function The'))).toThrow('as a tag')
  })

  test('a damaged file is read or refused, and never anything else', () => {
    const piece = fc.constantFrom(
      '',
      ' ',
      '\n',
      ':',
      '- ',
      '[',
      ']',
      '{',
      '*a',
      '&a ',
      '"',
      '0',
      '(',
      '#',
      '? ',
      '|',
    )
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(SURGE.length), fc.nat(12), piece), { minLength: 1, maxLength: 3 }),
        (edits) => {
          const text = edits.reduce(
            (was, [at, cut, put]) => was.slice(0, at) + put + was.slice(at + cut),
            SURGE,
          )
          try {
            expect(read(text).type).toBe('savePack')
          } catch (error) {
            if (!(error instanceof Refusal)) throw error
          }
        },
      ),
      { numRuns: 600 },
    )
  })
})

describe('limits', () => {
  const rules = (count, line = 'note hello') =>
    `${HEAD}rules:\n${`  - { when: cast, do: ${line} }\n`.repeat(count)}`

  test('size', () => {
    expect(read(`${HEAD}#`.padEnd(250_000, 'x')).pack.name).toBe('Mine')
    expect(() => read(`${HEAD}#`.padEnd(250_001, 'x'))).toThrow('250 kB at most')
  })

  test('rules and their lines', () => {
    expect(read(rules(100)).pack.rules).toHaveLength(100)
    expect(() => read(rules(101))).toThrow('at most 100 rules')
    expect(() => read(rules(1, `[${Array(21).fill('note x')}]`))).toThrow('at most 20 things')
  })

  test('aliases, however they are nested', () => {
    const aliased = (count) =>
      `${HEAD}about: &a note x\ntables:\n  - name: T\n    rows: [${Array(count).fill('*a')}]`
    expect(read(aliased(100)).tables[0].rows).toHaveLength(100)
    expect(() => read(aliased(101))).toThrow('aliases 100 times at most')
    const laughs = `${HEAD}about: &a note x\nrules:\n  - &b { when: cast, do: [${Array(10).fill('*a')}] }\n${'  - *b\n'.repeat(10)}`
    expect(() => read(laughs)).toThrow('aliases 100 times at most')
    expect(() => read(`${HEAD}rules: &r\n  - when: cast\n    do: *r`)).toThrow(Refusal)
  })

  test('an alias cannot make a pack larger than a file may be', () => {
    const big = `${HEAD}tables:\n  - name: T0\n    rows: &r [${Array(20_000).fill('x')}]\n`
    expect(() =>
      read(big + Array.from({ length: 40 }, (_, at) => `  - { name: T${at + 1}, rows: *r }\n`).join('')),
    ).toThrow('250 kB at most')
  })

  test.each([
    ['brackets', '['.repeat(100_000)],
    ['brackets on many lines', '[\n '.repeat(50_000)],
    ['dashes', `\n${'- '.repeat(100_000)}`],
    ['indents', Array.from({ length: 600 }, (_, at) => `\n${' '.repeat(at + 1)}a:`).join('')],
  ])('nesting by %s', (_, deep) =>
    expect(() => read(`${HEAD}about: ${deep}`)).toThrow('nested more than 12 levels'),
  )
})

describe('export', () => {
  test.each(SHIPPED.map(({ name }) => name))(
    '%s fits the published schema and comes back the same',
    (name) => {
      const game = withPacks(name)
      const text = written(game)
      expect(v.is(PackFile, parse(text))).toBe(true)
      expect({ ...read(text), id: '' }).toEqual({ ...addingPack(campaign, name), id: '' })
    },
  )

  test('any words come back as they were', () => {
    const words = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('null', 'no', '~', '[a]', 'a: b', '- x', '#1', '(', '*a', '007', 'a\nb'),
    )
    const filled = words.map((text) => text.trim()).filter((text) => text && !text.includes('[['))
    fc.assert(
      fc.property(filled, filled, filled, (about, stage, cell) => {
        const file = {
          about,
          tracks: [{ name: 'T', stages: { '-2': stage } }],
          rules: [{ when: 'cast', do: [`note ${cell.replace(/\s+/g, ' ')}`, 'roll Own'] }],
          tables: [{ name: 'Own', rows: [cell, [cell, about]] }],
        }
        expect({ ...read(written(withPacks(file))), id: '' }).toEqual({
          ...addingPack(campaign, file),
          id: '',
        })
      }),
      { numRuns: 40 },
    )
  })

  test('it takes along the tables that its tables lead to', () => {
    const game = withPacks(
      {
        name: 'Tables',
        tables: [
          { name: 'A', rows: ['[[B]]'] },
          { name: 'B', rows: ['[[do roll C]]'] },
          { name: 'C', rows: ['x'] },
          { name: 'D', rows: ['x'] },
        ],
      },
      { rules: [{ when: 'cast', do: 'roll A + spell' }] },
    )
    expect(read(written(game)).tables.map(({ name }) => name)).toEqual(['A', 'B', 'C'])
  })
})

test('the manual’s example does what the manual says', () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/own-rules.md', 'utf8'))
  const game = withPacks(example).say('mira cast 2').say('mira cast 3 x9').say('mira cast 3', 2)
  expect(game.gauges('mira').Corruption).toBe(10)
  expect(game.text).toContain('Mutations for Mira: Horns.')
})
