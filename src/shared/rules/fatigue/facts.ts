import { defineFact, openFact } from '../../engine/facts'
import { counted, fromTo } from '../../words'

type Change = { from: number; to: number }

/** `margin` is the die less what it had to reach. The cast's own words say how it went. */
export const castChecked = defineFact<{ natural: number; margin: number }>('castChecked')

export const drained = defineFact<Change>('drained', {
  words: (name, { from, to }) => `${name}: ${from - to} HP drained, ${fromTo(from, to)}`,
  players: (name, { from, to }) => `${name} is drained of ${from - to} HP.`,
})

export const fainted = defineFact<{ rounds: number }>('fainted', {
  weight: 'consequence',
  warns: () => true,
  words: (name, { rounds }) => `${name} faints for ${counted(rounds, 'round')}.`,
  players: (name) => `${name} faints.`,
})

export const lostSanity = openFact<{ points: number }>(
  'lostSanity',
  (name, { points }) => `${name} loses ${points} sanity.`,
  {
    weight: 'consequence',
    warns: () => true,
  },
)

export const woke = openFact<{ healed: boolean }>(
  'woke',
  (name, { healed }) => `${name} ${healed ? 'comes round' : 'wakes'}.`,
  {
    weight: 'consequence',
  },
)
