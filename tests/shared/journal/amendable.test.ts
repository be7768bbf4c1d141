import { GAME } from '@shared/game'
import { amendableFields, BOOKKEEPING } from '@shared/journal/amendable/fields'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { aimed } from '../../support/aim'
import { anyStep, unlessRefused } from '../../support/commands'
import { hall } from '../../support/fight'
import { Game, seededRoller } from '../../support/game'

const { campaign } = Game.sample()
const numbers = (command) => amendableFields(GAME, campaign, command).filter(({ kind }) => kind === 'number')
const labels = (command) => numbers(command).map(({ label }) => label)

test.each([
  [
    { type: 'cast', ritual: { shares: { corvin: 4, edda: 2 } } },
    ['A helper’s share (Corvin)', 'A helper’s share (Edda)'],
  ],
  [
    {
      type: 'downtime',
      days: 3,
      rows: [
        { characterId: 'corvin', hours: 2 },
        { characterId: 'gone', hours: 4 },
      ],
    },
    ['Days', 'Hours (Corvin)', 'Hours (row 2)'],
  ],
  [
    { type: 'editCharacter', sheet: { level: 2, strength: { spell: 1, ward: 2 } } },
    ['Level', 'Spell strength (spell)', 'Spell strength (ward)'],
  ],
  [{ type: 'setRuling', key: 'dayStartHour', value: 5 }, ['Value']],
])('numbers that could be mistaken for each other are told apart: %j', (command, expected) => {
  expect(labels(command)).toEqual(expect.arrayContaining(expected))
})

test('a number that must be there, if only as null, is blanked to null', () => {
  expect(numbers({ type: 'saveItem', item: { ownRating: 3, powers: 1 } })).toMatchObject([
    { label: 'Its own rating', optional: true, blank: null },
    { label: 'Powers', optional: false },
  ])
})

test('a command that Residuum does not have has no numbers', () => {
  expect(labels({ type: 'constructor', level: 3 })).toEqual([])
})

test('a condition offers who, its words, its time and whether it is hidden', () => {
  const table = hall()
  const fields = amendableFields(GAME, table.campaign, table.read('mira is stunned 1r'))
  expect(fields.map(({ label, rare }) => rare || label)).toEqual([
    'Who',
    'Condition',
    'How long',
    'Hidden from the players',
  ])
  expect(fields[2].phrase.read('until dawn')).toEqual({ until: 'dawn' })
})

test('a wound is amended in the words that it is typed in', () => {
  const table = hall().say('mira wound 17')
  const { seq, command } = table.journal.at(-1)
  const { phrase } = amendableFields(GAME, table.campaign, command).find(({ label }) => label === 'Damage')
  table.amend(seq, { command: { ...command, ...phrase.read('17 md') } })
  expect(table.journal[seq].title).toBe('Mira takes 17 M.D.')
  expect(phrase.write(table.journal[seq].command)).toBe('17 md')
})

/** The places of all the single values in a value. */
const pathsIn = (value, path = []) =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]))
    : [path]

/** These name the one thing that an entry is about by its place or its id. Another thing takes another entry. */
const SUBJECT =
  /^(type|answer\.index|seq|night|key|pin\..*|past\..*|scene\.pins\..*|system\.kind|reweigh\.rowId|releaseId|burstId|echoIds\..*|remove\..*)$/

test('all that a command was given is offered for amending, under a name of its own', () => {
  const missed = new Set()
  fc.assert(
    fc.property(fc.array(anyStep, { minLength: 60, maxLength: 60 }), (steps) => {
      const [game, dice] = [Game.sample(), seededRoller(1)]
      for (const step of steps) {
        const before = game.campaign
        unlessRefused(() => {
          const { command } = game.do(aimed(step, before), dice).journal.at(-1)
          const fields = amendableFields(GAME, before, command)
          const offered = fields.flatMap(({ path, phrase }) => phrase?.keys ?? path.join('.'))
          const namesNothingYet = (id) => !JSON.stringify(before).includes(`"${id}"`)
          for (const path of pathsIn(command)) {
            const [place, value] = [path.join('.'), path.reduce((one, key) => one[key], command)]
            if (SUBJECT.test(place) || value === null || path.some((key) => BOOKKEEPING.includes(key)))
              continue
            if (/Id(s\.\d+)?$/.test(place) && namesNothingYet(value)) continue
            if (command.newcomer && place === 'characterId') continue
            if (!offered.some((one) => `${place}.`.startsWith(`${one}.`)))
              missed.add(`${command.type} ${place}`)
          }
          for (const { label } of fields) expect(label).toMatch(/^\p{Lu}/u)
        })
      }
    }),
    { numRuns: 12, endOnFailure: true },
  )
  expect([...missed]).toEqual([])
})
