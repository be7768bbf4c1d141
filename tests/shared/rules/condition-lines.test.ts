import { DAY, dayInText, HOUR, MINUTE } from '@shared/engine/time'
import { GAME } from '@shared/game'
import { dueList } from '@shared/views/due'
import { describe, expect, test } from 'vitest'
import { gregorian, tides } from '../../support/calendar'
import { hall } from '../../support/fight'
import { withPacks } from '../../support/packs'

const ROUND = 15

const conditions = ({ campaign }) =>
  Object.values(campaign.conditions).map(({ text, hidden, endsAt }) => [
    text,
    endsAt && endsAt - campaign.time,
    hidden,
  ])

describe('a condition', () => {
  // Mira is of level 6, and it is 06:00 on day 1.
  test.each([
    ['doomed 2r hidden', 'doomed', 2 * ROUND, true],
    ['doomed hidden 2r', 'doomed', 2 * ROUND, true],
    ['secretly doomed for two rounds', 'doomed', 2 * ROUND, true],
    ['doomed (2 rounds) (hidden)', 'doomed', 2 * ROUND, true],
    ['doomed, hidden from the players', 'doomed', null, true],
    ['doomed until dawn hidden', 'doomed', DAY, true],
    ['doomed secret 2r', 'doomed', 2 * ROUND, true],
    ['doomed secret till dawn', 'doomed', DAY, true],
    ['doomed [hidden]', 'doomed', null, true],
    ['doomed (GM only)', 'doomed', null, true],
    ['doomed hiden', 'doomed', null, true],
    ['doomed hidden from the party', 'doomed', null, true],
    ['hidden from the party', 'hidden from the party', null, false],
    ['hidden and prone', 'hidden and prone', null, false],
    ['keeping a secret 2r', 'keeping a secret', 2 * ROUND, false],
    ['slowed untill dawn', 'slowed', DAY, false],
    ['"weak while in sunlight"', 'weak while in sunlight', null, false],
    ['hidden 2r', 'hidden', 2 * ROUND, false],
    ['hidden in the reeds', 'hidden in the reeds', null, false],
    ['well hidden', 'well hidden', null, false],
    ['keeping a secret', 'keeping a secret', null, false],
    ['slowed till noon', 'slowed', 6 * HOUR, false],
    ['slowed until 2:30 am', 'slowed', 20.5 * HOUR, false],
    ['slowed until day 4', 'slowed', 3 * DAY, false],
    ['slowed for half an hour', 'slowed', 30 * MINUTE, false],
    ['winged for level minutes', 'winged', 6 * MINUTE, false],
    ['dazed for 2 rounds per level hidden', 'dazed', 12 * ROUND, true],
    ['dazed 1r/level', 'dazed', 6 * ROUND, false],
    ['dazed for an hour per 2 levels', 'dazed', 3 * HOUR, false],
    ['marked for death 1h', 'marked for death', HOUR, false],
    ['burning 1d6 per round', 'burning 1d6 per round', null, false],
    ['frightened 2', 'frightened 2', null, false],
    ['"cursed until kissed" 2d hidden', 'cursed until kissed', 2 * DAY, true],
  ])('“%s”', (words, ...expected) => expect(conditions(hall().say(`mira is ${words}`))).toEqual([expected]))

  test('says a long time without its odd seconds', () => {
    const { journal } = hall().say('+1r').say('mira is blessed until noon')
    expect(journal.at(-1).lines[0].text).toBe('Mira: blessed, about 6 hours')
  })

  test('rolls a length that has dice and names', () => {
    expect(conditions(hall().say('mira is dazed for 1d4 + level rounds', 3))[0][1]).toBe(9 * ROUND)
    expect(conditions(hall().say('mira is dazed 1d4 rounds per level', 1, 1, 1, 1, 1, 2))[0][1]).toBe(
      7 * ROUND,
    )
  })

  test.each([
    'slowed until dusk',
    'slowed until the end of the fight',
    'slowed until',
    'slowed for the rest of the fight',
    'slowed for a few rounds',
    'slowed for 3',
    'slowed for three',
    'slowed for a bit',
    'slowed thirty seconds',
    'slowed rest of fight',
    'slowed rest of the day',
    'slowed end of round',
    'slowed thru dawn',
    'slowed while the song lasts',
    'slowed as long as he sings',
    'slowed next turn',
    'slowed overnight',
    'slowed for two nights',
    'slowed to dawn',
    'slowed during the fight',
    'slowed 1.5h',
    'slowed 2-3 rounds',
    'slowed 2 or 3 rounds',
    'slowed 2 ronuds',
    'slowed 2r badly',
    'slowed 2r 3r',
    'slowed 2r until dawn',
    'slowed in 2 rounds',
    'slowed for levle rounds',
    'slowed (levle)r',
    'slowed for 1 round per spell level',
    '"slowed" badly',
  ])('“%s” is refused', (words) => {
    for (const who of ['mira', 'hall'])
      expect(() => hall().read(`${who} is ${words}`)).toThrow(/a time|one time/)
  })

  test('in a rule or a row takes the same words, and the spell’s level', () => {
    const table = withPacks({
      rules: [{ when: 'cast', do: ['is dazed for 1 round per spell level hidden', 'roll Surges'] }],
      tables: [{ name: 'Surges', rows: ['Wings. [[do is winged for spell level minutes]]'] }],
    })
    table.say('mira cast 3', () => ({ faces: [1] }))
    expect(conditions(table)).toEqual([
      ['dazed', 3 * ROUND, true],
      ['winged', 3 * MINUTE, false],
    ])
  })

  test('a pack with an unreadable time is refused, and one already saved says so and does the rest', () => {
    const rule = (line) => ({ rules: [{ when: 'cast', do: [line, 'is glowing'] }] })
    expect(() => withPacks(rule('is slowed until cured'))).toThrow('“until cured” cannot be read as a time')
    const table = withPacks(rule('is slowed until dawn'))
    table.ledger.campaign = JSON.parse(JSON.stringify(table.campaign).replace('until dawn', 'until cured'))
    expect(table.say('mira cast 3').text).toContain('“until cured” cannot be read as a time')
    expect(conditions(table)).toEqual([['glowing', null, false]])
  })
})

test('“#2” after a group’s name is not guessed to be a member or a row', () => {
  expect(() => hall().read('cultist #2 is prone')).toThrow('Type “Cultist 2” for the one')
  expect(hall().read('#2 cultist is prone').holderIds).toHaveLength(7)
})

const today = ({ campaign }) => dayInText(campaign, campaign.day)

describe('a month is the calendar’s', () => {
  test.each([
    ['3 March 1888', 'next month', '3 April 1888'],
    ['31 January 1888', 'in 1 month', '29 February 1888'],
    ['3 November 1888', 'in 3 months', '3 February 1889'],
    ['3 January 1888', 'next year', '3 January 1889'],
    ['29 February 1888', 'in 1 year', '28 February 1889'],
  ])('from %s, a reminder %s comes on %s', (from, wait, date) => {
    const table = gregorian(hall()).say(`today is ${from}`).say(`remind ${wait} rent`)
    expect(table.text).toContain(date)
    expect(today(table.say('+400d'))).toBe(date)
  })

  test.each([
    'the 15th of next month rent',
    'next month on the 15th rent',
    'rent next month on the 15th',
    'rent on the 15th of next month',
    '1 month 2 days rent',
  ])('“%s” is not read in part', (words) =>
    expect(() => gregorian(hall()).read(`remind ${words}`)).toThrow('Give one date'),
  )

  test('for a condition and for waiting', () => {
    const table = gregorian(hall()).say('rook is jailed for 2 months')
    expect(conditions(table)[0][1]).toBe(61 * DAY)
    expect(today(table.say('+1 month'))).toBe('3 April 1888')
    expect(today(table.say('+1y'))).toBe('3 April 1889')
    expect(hall().say('+1mo').campaign.day).toBe(29)
  })

  test('festivals are no months', () => {
    const table = tides(hall())
    expect(today(table.say('+1mo'))).toBe('29 High Sun 412 A.F.')
    expect(today(table.say('+2mo'))).toBe('29 Thaw 413 A.F.')
    expect(today(table.say('+2d').say('+1y'))).toBe('Lantern Night 414 A.F.')
    expect(today(table.say('+1mo'))).toBe('30 High Sun 414 A.F.')
  })

  test.each(['every 3 months', 'every 3 months from 31 January'])('“%s” keeps its date', (words) => {
    const table = gregorian(hall()).say('today is 31 January 1888').say(`remind ${words} tax`)
    const dates = [1, 2, 3].map(() => today(table.say('+200d')))
    expect(dates).toEqual(['30 April 1888', '31 July 1888', '31 October 1888'])
  })
})

describe('time that a reminder stops', () => {
  const offers = ({ campaign }) => dueList(GAME, campaign).filter(({ key }) => key.startsWith('halt'))
  const press = (table, label, at = 0) =>
    table.do(offers(table)[at].actions.find((action) => action.label === label).command)

  test('goes on from Due to where it was bound, as it was asked for', () => {
    const table = hall().say('mira cast 3 50ppe', ({ count }) => ({ faces: Array(count).fill(1) }))
    const asked = { type: 'days', count: 40, awake: ['rook'], ppe: 7 }
    const straight = structuredClone(table.do(asked).campaign)
    table.undo().say('remind 10d rent').say('remind 25d tax').do(asked)
    expect(offers(table)).toMatchObject([{ title: 'Time stopped, with 30 days to go' }])
    press(press(table, 'Go on'), 'Go on')
    expect(table.text).toContain('15 days later, with no sleep for Rook')
    expect(table.campaign).toMatchObject({ time: straight.time, characters: straight.characters })
    expect(offers(table)).toEqual([])
    expect(offers(table.undo())).toHaveLength(1)
  })

  test('keeps a journey through a shorter wait, and can be given up', () => {
    const table = hall().say('remind 10d rent').say('+40d').say('remind 1h guard').say('+3h')
    expect(offers(table).map(({ title }) => title)).toEqual([
      'Time stopped, with 2 hours to go',
      'Time stopped, with 29 days 23 hours to go',
    ])
    expect(offers(press(table, 'Stay here', 1))).toHaveLength(1)
    expect(offers(table.say('+1d'))).toEqual([])
  })

  test('counts each round of a fight once', () => {
    const table = hall()
      .say('fight', () => ({ faces: [5] }))
      .say('remind 40s bell')
      .say('+5r')
    expect(press(table, 'Go on').campaign.fight.round).toBe(6)
  })
})
