import { GAME } from '@shared/game'
import { leftOff } from '@shared/views/left-off'
import { readMarkdown } from '@shared/notes/markdown'
import { withMoment } from '@shared/players/recap/draft'
import { momentsOf } from '@shared/players/recap/moments'
import { changedSinceEdit, playedNight } from '@shared/players/recap/night'
import { revealing } from '@shared/world/showing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hall, Table } from '../../support/fight'
import { Game } from '../../support/game'
import { SURGE, withPacks } from '../../support/packs'
import { fullestRecap, markedGame, MARKER, recapOf } from '../../support/secrets'

const starLast = (game) => game.do({ type: 'star', seq: game.ledger.cursor - 1, starred: true })
const nightOf = (game, from = 0) =>
  playedNight(GAME, game.campaign, game.journal.slice(from), game.ledger.cursor)
const textOf = (part) => (typeof part === 'string' ? part : part.children.map(textOf).join(''))

function evening() {
  const table = new Table(hall().campaign)
  table.do({ type: 'moment', text: 'The seal breaks!' }).say('mira cast stone skin')
  starLast(table.say('rook wound 25'))
  starLast(table.say('vask cast stone skin'))
  return table
    .say('rook heal 10')
    .do({ type: 'awardXp', characterId: 'mira', xp: 500 })
    .say('rook is poisoned')
}

test('a recap has the starred moments, what happened to each character, and what is still running', () => {
  expect(recapOf(evening())).toMatchInlineSnapshot(`
    "Day 1 · 06:00, at Hall.

    ## Moments

    - The seal breaks!
    - Rook takes 25 damage
      - Rook is down.

    ## Mira

    - Casts Stone Skin
    - Mira gains 500 XP
    - Load 0 → 2 of 30 · P.P.E. 120 → 115 of 120

    ## Rook

    - Rook is down.
    - Rook is up again.
    - HP 22 → 7 of 22

    ## Still running

    - Mira: Stone Skin
    - Rook: poisoned
    "
  `)
})

test('a starred secret is kept for the GM, until they show it in words of their own', () => {
  const table = evening()
  const [secret] = momentsOf(nightOf(table)).withheld
  expect(secret.title).toContain('Vask')
  table.do(revealing(secret, { title: 'A stranger turns to stone', lines: [] }))
  expect(recapOf(table)).toContain('- A stranger turns to stone')
  expect(momentsOf(nightOf(table)).withheld).toEqual([])
})

test('no marked secret is in a recap, even with every entry starred', () => {
  const recap = fullestRecap(markedGame())
  expect(recap).toContain('Magical Haze')
  expect(recap).toMatch(/Ysolde.* ritual/)
  expect(recap).not.toMatch(new RegExp(`${MARKER}|Law Weakening|\\d AP|AP \\d`, 'i'))
})

test('an earlier night is told as it ended, whatever has happened since', () => {
  const table = evening()
  const [then, to] = [recapOf(table), table.ledger.cursor]
  table.say('rook not poisoned').say('rook wound 3').say('+2h')
  expect(recapOf(table, 0, to)).toBe(then)
  expect(recapOf(table, to)).toContain('HP 7 → 4 of 22')
  expect(recapOf(table, to)).not.toMatch(/seal|poisoned/)
})

test('what is hidden after the night is hidden in its recap', () => {
  const table = evening().do({ type: 'showExactAp', exact: true })
  const item = { ...GAME.blank('items'), name: 'Black Ring', ownerId: 'mira' }
  table.do({ type: 'saveItem', id: 'ring', item }).say('mira cast 15 x3')
  const to = table.ledger.cursor
  for (const told of [/Black Ring/, /AP 0 → \d/, /poisoned/]) expect(recapOf(table)).toMatch(told)
  const conditionIds = Object.keys(table.campaign.conditions)
  table.do({ type: 'saveItem', id: 'ring', item: { ...item, secret: true } })
  table.do({ type: 'showExactAp', exact: false }).do({ type: 'editConditions', conditionIds, hidden: true })
  expect(recapOf(table, 0, to)).not.toMatch(/Black Ring|AP \d|poisoned/)
})

test('a recap names its days as the journal does, though the date was set later', () => {
  const table = evening().say('night').say('today is 3 March 1888')
  for (const to of [table.ledger.cursor, table.ledger.cursor - 1])
    expect(recapOf(table, 0, to)).toMatch(/^2 March 1888 · 06:00 to 3 March 1888 · 06:00/)
})

test('a moment that is added before the next night goes with the last', () => {
  const table = evening().do({ type: 'saveRecap', night: 0, text: 'Ours' })
  const to = table.ledger.cursor
  table.do({ type: 'moment', text: 'The duke fled' }).do({ type: 'moment', text: 'Next week' })
  const night = playedNight(GAME, table.campaign, table.journal, to, to + 1)
  expect(momentsOf(night).told.at(-1).title).toBe('The duke fled')
  expect(changedSinceEdit(night, 0)).toBe(true)
})

test('falls are told in the order that ends as the night did, and unnamed spells by their levels', () => {
  const table = evening().say('rook wound 9').say('mira cast 4').say('mira cast 2')
  expect(recapOf(table)).toContain('- Rook is up again.\n- Rook is down (×2)')
  expect(recapOf(table)).toContain('- Casts Stone Skin, and other magic of level 2 and 4')
})

test('a recap follows an amendment, and leaves out what was voided', () => {
  const table = evening()
  const { seq } = table.journal.find(({ title }) => title.startsWith('Rook takes'))
  table.amend(seq, { command: table.read('rook wound 12') })
  expect(recapOf(table)).toMatch(/Rook takes 12[^]*HP 22 → 20 of 22/)
  expect(recapOf(table)).not.toContain('is down')
  expect(recapOf(table.amend(0, { command: null }))).not.toContain('seal')
})

test('the set-up before play is no part of the night, and a newcomer joins', () => {
  const recap = recapOf(hall().say('+1h').say('add Pell hp 9'))
  expect(recap).toContain('## Pell\n\n- Joins the party')
  expect(recap).not.toContain('Mira')
})

const OWN_TRACKS = `residuum: rules
name: Omens
tracks:
  - { name: Doom, on: party, max: 10, players: number }
  - { name: Betrayal, on: party, max: 10 }
  - { name: Nerve, on: character, start: 20, max: 20, players: stage, stages: { 0: broken, 9: steady } }
rules:
  - when: cast
    do: [doom + 8, betrayal + 9, nerve - 10]
`

test('the GM’s own tracks and rolls are told as far as the players may know them', () => {
  const table = withPacks(SURGE, OWN_TRACKS).say('mira cast 8', 20)
  expect(leftOff(GAME, table.campaign).close).toEqual([
    'The party: doom 8 of 10, betrayal 9 of 10',
    'Mira: chaos 9, 1 from wild, nerve 10, 2 from broken',
  ])
  const recap = recapOf(table.say('mira cast 1', 1, 2))
  expect(recap).toMatch(/## The party\n\n- Doom 0 → 10 of 10\n\n## Mira\n[^#]*A flash[^#]*Nerve: now broken/)
  expect(recap).toContain('- The party: Doom 10')
  expect(recap).not.toMatch(/betrayal|nerve \d|chaos \d/i)
  const to = table.ledger.cursor
  table.do({ type: 'switchPack', packId: 'pack-1', on: false })
  expect(recapOf(table, 0, to)).not.toContain('Doom')
})

test('an edit is outdated by more play or a star, and by nothing else', () => {
  const edited = () => evening().do({ type: 'saveRecap', night: 0, text: 'Ours' })
  const outdated = (game) => changedSinceEdit(nightOf(game), 0)
  expect(outdated(edited().say('note buy snacks'))).toBe(false)
  expect(outdated(edited().say('mira wound 1'))).toBe(true)
  expect(outdated(edited().do({ type: 'star', seq: 1, starred: true }))).toBe(true)
})

test('whatever a moment says, it reads as it was typed', () => {
  const marks = fc.constantFrom(...'*_[]()<>#|~`!=%&;\\-+.1 a'.split(''), '&amp;', '<b>', '---')
  const texts = fc.array(marks, { minLength: 1 }).map((all) => all.join('').trim())
  const { campaign } = hall()
  fc.assert(
    fc.property(texts.filter(Boolean), (text) => {
      const list = readMarkdown(recapOf(new Game(campaign).do({ type: 'moment', text })))[2]
      expect(list.children).toEqual([{ tag: 'li', children: [text] }])
    }),
  )
})

test.each([
  [
    'Day 1.\n\n## Moments\n\n- One\n  - So\n\n## Mira\n',
    'Day 1.\n\n## Moments\n\n- One\n  - So\n- Two\n\n## Mira\n',
  ],
  ['Day 1.\n\n## Mira\n', 'Day 1.\n\n## Moments\n\n- Two\n\n## Mira\n'],
  ['', '## Moments\n\n- Two\n\n'],
])('a moment is added once, among the others: %j', (text, expected) => {
  expect(withMoment(text, 'Two')).toBe(expected)
  expect(withMoment(expected, 'Two')).toBe(expected)
  expect(readMarkdown(expected).map(textOf).join()).toContain('Two')
})

test('where we left off has what is due, running and close to a threshold, secrets included', () => {
  const table = new Table(Game.sample().campaign).say('remind 2h the tide turns').say('edda is poisoned')
  table.say('brann wound 11').say('stage chapel')
  expect(leftOff(GAME, table.campaign)).toMatchInlineSnapshot(`
    {
      "close": [
        "Corvin: AP 47, 3 from compelled",
        "Brann: HP 3 of 14",
      ],
      "due": [
        "the tide turns (2 h)",
      ],
      "running": [
        "Chapel at low tide is on stage",
        "Dara: Amulet on",
        "Edda: poisoned",
      ],
    }
  `)
})

test.each([
  [36, []],
  [37, ['Mira: AP 37, 13 from compelled']],
  [50, []],
  [74, ['Mira: AP 74, 1 from restraint']],
  [120, []],
])('at %i AP, what is close is %j', (ap, close) => {
  const { campaign } = hall().do({ type: 'adjust', holderId: 'mira', values: { ap } })
  expect(leftOff(GAME, campaign).close).toEqual(close)
})
