import { readFileSync } from 'node:fs'
import { GAME } from '@shared/game'
import { playerView } from '@shared/players/view'
import { forPlayers } from '@shared/players/told'
import { expect, test } from 'vitest'
import { seededRoller } from '../../support/game'
import { frozen, imported, stepTo, wordsOf } from '../../support/frozen'
import { fullestRecap } from '../../support/secrets'

/**
 * Written by version 3. Vask, known as a robed man, casts, reads and researches spells, of which Grave Mist is then
 * renamed. More casts push those out of reach. Mira then casts at Vask, Rook saves too, and her Dart bursts.
 */
const backup = () =>
  JSON.parse(readFileSync(new URL('../../fixtures/spells-of-format-3.json', import.meta.url), 'utf8'))

const chipsOf = ({ campaign }, who) =>
  playerView(GAME, campaign)
    .party.find(({ name }) => name === who)
    .chips.map(({ text }) => text)

const castOf = (game, title) => game.journal.findLast((entry) => entry.title.startsWith(title)).seq
const saving = (seq, ...characterIds) => ({ type: 'saveAgainst', releaseId: `e${seq}`, characterIds })

test('the players’ words of format 3 lose the names of NPCs’ spells, and the GM’s keep them', () => {
  const game = imported(backup())
  expect(wordsOf(game.journal)).toEqual(wordsOf(backup().campaigns[0].entries))
  const told = forPlayers(game.journal, []).map(({ title, lines }) =>
    [title, ...lines.map(({ text }) => text)].join(' | '),
  )
  expect(told.slice(1, 15)).toEqual([
    'A robed man casts a spell | A robed man: a spell',
    'Saves against A robed man’s spell | Rook fails. | Rook: a spell',
    'A robed man casts a spell at Mira | Mira: a spell',
    'A robed man casts a spell at Mira | Mira: a spell',
    'Mira takes 4 damage | Mira: Armour 10 → 6',
    '3 rounds pass | Mira: a spell ends.',
    'A robed man casts a spell at Rook | Rook: a spell',
    'Mira casts Stone Skin | Mira spends 5 P.P.E. | Mira: +2 SL (2/30) | Mira: Stone Skin',
    'A robed man leads a level-1 ritual',
    'A robed man reads a scroll',
    'A robed man takes up a spell',
    'A robed man’s test of a spell works',
    'A robed man learns a spell',
    // The GM typed this one.
    'Rook: Bone Ward',
  ])
  expect(told).toContain(
    'Saves against Mira’s Fire Rain | Rook fails. | Rook: Armour 10 → 0 | Rook: a spell ends. | Rook: HP 22 → 7',
  )
  expect(fullestRecap(game)).not.toMatch(/Slow Doom|Grave|Last Word|Dead Sun/)
})

test('an NPC’s spell that was running in format 3 has no name to the players, however far it is undone', () => {
  const game = imported(backup())
  expect(chipsOf(game, 'Mira')).toEqual(['a spell', 'Stone Skin'])
  expect(chipsOf(game, 'Rook')).toEqual(['a spell', 'Bone Ward'])
  while (game.ledger.cursor > 20)
    expect(JSON.stringify(playerView(GAME, game.undo().campaign))).not.toMatch(/Slow Doom|Grave/)
})

test('a spell that was running in format 3 follows a new name', () => {
  const game = imported(backup())
  game.do({
    type: 'saveSpell',
    id: 'stone-skin',
    spell: { ...game.campaign.spells['stone-skin'], name: 'Bark' },
  })
  expect(chipsOf(game, 'Mira')).toEqual(['a spell', 'Bark'])
})

test('those who saved against a cast in format 3 have saved already, until that is undone', () => {
  const game = imported(backup())
  const cast = castOf(game, 'Mira casts Fire Rain')
  for (const [id, seq] of Object.entries({ vask: cast, rook: cast + 1 }))
    expect(() => game.do(saving(cast, id))).toThrow(expect.objectContaining({ seq }))
  expect(() => game.do(saving(castOf(game, 'Mira casts Dart'), 'rook'))).toThrow('waits for its burst')
  stepTo(game, cast + 1).do(saving(cast, 'rook'), seededRoller(1))
  expect(game.text).toContain('Fire Rain deals')
})

test('a cast that was repeated in format 3 can be saved against once for each repeat', () => {
  const game = imported(backup())
  const cast = castOf(game, 'Vask casts a level-1 spell ×2')
  game.do(saving(cast, 'mira'), 1)
  expect(() => game.do(saving(cast, 'mira'))).toThrow('already saved')
})

test('XP that was awarded in format 3 is filed with XP and levels', () => {
  const awards = imported(frozen(3)).journal.filter(({ command }) => command.type === 'awardXp')
  expect(new Set(awards.map(({ kind }) => kind))).toEqual(new Set(['advancement']))
})
