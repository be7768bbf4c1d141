import { GAME } from '@shared/game'
import { groupedLines } from '@shared/journal/groups'
import { latestOf, logLines } from '@shared/journal/log'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hall, type Table } from '../../support/fight'
import { seededRoller } from '../../support/game'

const titles = ({ campaign, journal }: Table) =>
  latestOf(GAME, campaign, journal.toReversed()).map(({ entries }) => entries[0].title)
const told = ({ journal }: Table) => groupedLines(logLines(journal.at(-1)).leading).map(({ text }) => text)

test('a bare turn is in the journal, but not in Latest', () => {
  const table = hall().say('fight').say('note hold')
  const before = titles(table)
  for (let turn = 0; turn < 4; turn++) table.say('next')
  expect(table.journal.at(-1).title).toBe('Round 2: Vask is up')
  expect(titles(table)).toEqual(before)
  expect(before[1]).toBe('A fight begins: Vask is up')
})

test('a turn that brings news is in Latest', () => {
  const table = hall().say('fight').say('rook is stunned 1r')
  for (let turn = 0; turn < 8; turn++) table.say('next')
  const [{ entries }] = latestOf(GAME, table.campaign, table.journal.toReversed())
  expect(entries[0].title).toMatch(/ is up$/)
  expect(entries[0].lines.map(({ text }) => text).join()).toMatch(/Rook.*stunned/)
})

test('what befell a group is told once', () => {
  const table = hall().say('cultist 2 wound 1').say('cultist wound 3')
  expect(told(table)).toEqual(['Cultist 1–6: HP −3'])
  expect(told(table.say('cultist 1 cultist 2 cultist 3 cultist 5 wound 20'))).toEqual([
    'Cultist 1–3, 5 are down.',
    'Cultist 1–3, 5: HP −20',
  ])
  expect(told(table.say('mira cast fire rain at cultist 4 cultist 6 rook', seededRoller(1)))).toEqual(
    expect.arrayContaining(['Cultist 4, 6: HP 9 → −10', 'Rook: HP 22 → 13', 'Cultist 4, 6 fail']),
  )
})

test('every member is named once for each thing that befell them, and other lines are untouched', () => {
  const line = fc
    .tuple(fc.constantFrom('Rat', 'Merc'), fc.integer({ min: 1, max: 6 }), fc.constantFrom('prone', 'webbed'))
    .map(([group, number, state]) => ({ subject: group + number, text: `${group} ${number} is ${state}.` }))
  const numbersIn = (text: string) =>
    text.split(', ').flatMap((run) => {
      const [from, to = from] = run.split('–').map(Number)
      return Array.from({ length: to - from + 1 }, (_, at) => from + at)
    })
  function spelledOut({ text }) {
    const [, group, numbers, state] = /^(\w+) ([\d, –]+) (?:is|are) (.*)$/.exec(text) ?? []
    return group ? numbersIn(numbers).map((number) => `${group} ${number} is ${state}`) : text
  }
  fc.assert(
    fc.property(
      fc.array(fc.oneof(line, fc.constant({ subject: 'mira', text: 'Mira is prone.' }))),
      (lines) => {
        expect(groupedLines(lines).flatMap(spelledOut).sort()).toEqual(lines.map(({ text }) => text).sort())
      },
    ),
  )
})
