import { difference } from '@shared/engine/difference'
import { GAME } from '@shared/game'
import { Refusal } from '@shared/refusal'
import { effectOn } from '@shared/rules/residue/holders'
import { playerView } from '@shared/views/players'
import { toldBy } from '@shared/world/showing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { aimed } from '../../support/aim'
import { anyStep } from '../../support/commands'
import { Game, seededRoller } from '../../support/game'
import { fullestRecap } from '../../support/secrets'

const open = Game.sample()
  .do({ type: 'removeItem', itemId: 'amulet' })
  .do({ type: 'unveil', characterId: 'dara' }).campaign
const party = Object.keys(open.characters)

/** Each roll's faces follow from its step and purpose alone, so one that only the secret calls for shifts no other. */
function diceFor(seed) {
  const used = {}
  return (request) => {
    const key = `${request.purpose} ${(used[request.purpose] = (used[request.purpose] ?? 0) + 1)}`
    return seededRoller([...key].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), seed))(
      request,
    )
  }
}

const item = fc.record({
  ownerId: fc.constantFrom(...party),
  alwaysOn: fc.boolean(),
  ownRating: fc.integer({ min: 0, max: 60 }),
})

/** What only the GM knows of: each gives the commands that happen in one campaign and not in the other. */
const anySecret = fc.oneof(
  item.map((own) => [
    {
      type: 'saveItem',
      id: 'relic',
      switchOn: true,
      item: { ...GAME.blank('items'), name: 'Relic', secret: true, ...own },
    },
  ]),
  fc.constantFrom(...party).map((characterId) => [{ type: 'cast', characterId, itemId: 'relic' }]),
  fc.boolean().map((active) => [{ type: 'switchItem', itemId: 'relic', active }]),
  fc.constant([{ type: 'removeItem', itemId: 'relic' }]),
  fc.constantFrom('Vex', 'Corvin the Lich', 'Dara').map((name) => [
    { type: 'addCharacter', id: 'vex', sheet: { name, npc: true }, ap: 48, placeId: 'camp' },
    { type: 'editCharacter', characterId: 'vex', sheet: { name } },
  ]),
  fc.constantFrom(...party).map((characterId) => [
    { type: 'editCharacter', characterId, sheet: { notes: 'The traitor' } },
    { type: 'note', text: 'Hush' },
    { type: 'addNoteCard', id: 'plot', name: 'The plot', text: 'Hush' },
  ]),
)

/** The hidden NPC takes part in whatever several can do together. */
function joined(command, { characters }) {
  if (!characters.vex) return command
  const also = (ids) => ['vex', ...ids]
  if (command.ritual) return { ...command, ritual: { helperIds: also(command.ritual.helperIds) } }
  if (['move', 'save', 'sleep'].includes(command.type))
    return { ...command, characterIds: also(command.characterIds) }
  return command.type === 'night' ? { ...command, awake: also(command.awake ?? []) } : command
}

/**
 * In these the secret rightly changes what happens in the open, so the two are no longer played alike: a true craving
 * spoils a skill or a roll, a downtime stops early, a trance clears an amount, or the GM sets or reveals true numbers.
 */
const isSwayed = ({ type, magic, ap, values, characters, formula }) =>
  ['resist', 'unveil', 'downtime', 'resumeDowntime'].includes(type) ||
  // A hidden NPC takes a turn, or can be the one who is struck at random. The tests of fights cover hidden foes.
  ['startFight', 'resolveEchoes', 'releaseRandomSpell'].includes(type) ||
  (type === 'skill' && !magic) ||
  (type === 'trance' && ap !== undefined) ||
  (type === 'adjust' && 'ap' in values) ||
  (type === 'importCharacters' && characters.some((one) => one.characterId && 'ap' in one.values)) ||
  Boolean(formula?.includes('will'))

function did(game, command, dice) {
  try {
    return game.do(command, dice).journal.at(-1)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

test('two campaigns that differ only by a secret item, a hidden NPC or notes look, read and recap the same to the players', () => {
  let veiledSteps = 0
  let recapLines = 0
  const steps = fc.array(fc.tuple(fc.option(anySecret, { freq: 2 }), anyStep, fc.nat()), {
    minLength: 40,
    maxLength: 40,
  })
  const play = (run) => {
    const [plain, secretive] = [new Game(open), new Game(open)]
    for (const [secret, step, seed] of run) {
      for (const command of secret ?? []) {
        // The pool is always the true one, and under Mystic Drain even a secret item's use leaks from it.
        const user = command.type === 'cast' && secretive.party[command.characterId]
        if (user && effectOn(secretive.campaign, user, 'drain')) continue
        expect(did(secretive, command, diceFor(seed))?.told).toBeUndefined()
        // Ids follow from an entry's position, so both journals stay the same length.
        while (plain.ledger.cursor < secretive.ledger.cursor)
          plain.do({ type: 'rename', name: plain.campaign.name })
      }
      const command = aimed(step, plain.campaign)
      if (isSwayed(command)) continue
      // A bearer's true numbers come out only with the last of their secrets.
      if (command.type === 'saveItem' && plain.campaign.items[command.id]?.secret && !command.item.secret)
        continue
      const entry = did(plain, command, diceFor(seed))
      if (entry) {
        const twin = did(secretive, joined(command, secretive.campaign), diceFor(seed))
        expect(twin && toldBy(twin), command.type).toEqual(toldBy(entry))
      }
      const { patches } = difference(playerView(GAME, plain.campaign), playerView(GAME, secretive.campaign))
      expect(
        JSON.stringify(patches),
        secretive.journal
          .slice(-3)
          .map(({ title }) => title)
          .join('; '),
      ).toBe('[]')
      if (party.some((id) => secretive.party[id]?.ap > plain.party[id]?.ap)) veiledSteps += 1
    }
    // As one night, and as each of two.
    const [half, end] = [plain.ledger.cursor >> 1, plain.ledger.cursor]
    for (const [from, to] of [
      [0, end],
      [0, half],
      [half, end],
    ]) {
      const recap = fullestRecap(plain, from, to)
      expect(fullestRecap(secretive, from, to)).toBe(recap)
      recapLines += recap.split('\n- ').length
    }
  }
  fc.assert(fc.property(steps, play), { numRuns: 60, endOnFailure: true })
  expect(veiledSteps).toBeGreaterThan(500)
  expect(recapLines).toBeGreaterThan(1500)
})

test('the players are not told that a downtime stopped short', () => {
  const entry = Game.sample().do({ type: 'downtime', days: 90 }).journal.at(-1)
  expect(entry.title).toMatch(/^\d+ days? of downtime, with \d+ to go$/)
  expect(entry.told.title).toBe(entry.title.split(',')[0])
})
