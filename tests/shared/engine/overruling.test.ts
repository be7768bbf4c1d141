import { expect, test } from 'vitest'
import { Game } from '../../support/game'

const overruled = (game, purpose, ruled) => {
  const { seq, rolls } = game.journal.findLast((entry) => !entry.rewrote)
  game.amend(
    seq,
    { rolls: rolls.map((roll) => (roll.purpose === purpose ? { ...roll, ruled } : roll)) },
    () => ({ faces: [1] }),
  )
  return game.journal[seq]
}
const wordsOf = ({ title, lines }) => [title, ...lines.map(({ text }) => text)].join('\n')

test.each([
  [
    'a roll to resist',
    [{ type: 'adjust', holderId: 'corvin', values: { ap: 60 } }],
    { type: 'resist', characterId: 'corvin' },
    [1],
    'resist',
    'Corvin resists the craving',
  ],
  [
    'one save of several',
    [],
    { type: 'save', saveKind: 'spell', characterIds: ['dara', 'edda'] },
    [1, 1],
    'save edda',
    /Dara fails[^]*Edda saves/,
  ],
  ['a casting check', [], { type: 'cast', characterId: 'brann', level: 1 }, [1], 'check', '2 HP drained'],
  ['a skill', [], { type: 'skill', characterId: 'edda', skill: 10 }, [99], 'skill', 'The attempt succeeds.'],
  [
    'the chance of a burst',
    [{ type: 'destabilize', placeId: 'camp', percent: 90 }],
    { type: 'cast', characterId: 'edda', level: 1 },
    [1, 3],
    'instability',
    /^Edda casts a level-1 spell\n/,
  ],
])('%s can be overruled, and the journal says so', (_, setUp, command, faces, purpose, words) => {
  const game = setUp.reduce((so, step) => so.do(step), Game.sample()).do(command, ...faces)
  expect(game.text).not.toMatch(words)
  const entry = overruled(game, purpose, true)
  expect(wordsOf(entry)).toMatch(words)
  expect(wordsOf(entry)).toMatch(/GM’s ruling: .*, whatever the dice say/)
  expect(wordsOf(overruled(game, purpose, undefined))).not.toMatch(words)
})
