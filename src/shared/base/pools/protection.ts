// Temporary HP and worn armour.
import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import { Amount, Id, titled } from '../../fields'
import { Refusal } from '../../refusal'
import { actorOf } from '../../world/find'
import { idsOf, type Verb } from '../../world/phrase'
import { characterIds, named, Points, readPoints, rollPoints } from './commands'
import { movePool, poolMoved, watchingForFall } from './harm'
import { bodyPools } from './health'
import { leftIn, poolKey, poolOf, POOLS, setLeft } from './named'
import { TEMP_HP } from './row'

export const protectionCommands = {
  /** They do not add up, so the greater stands. None takes them away. */
  giveTempHp: defineCommand('harm', { characterIds, amount: Points('Temporary HP') }, (scene, input) => {
    const people = input.characterIds.map((id) => actorOf(scene.campaign, id))
    const title = (much: number | string) =>
      scene.announce(people, (names) => `${named(names, 'gain')} ${much} temporary HP`)
    title(input.amount)
    const points = rollPoints(scene, input.amount, 'temp', 'Temporary HP')
    if (input.amount === 0) scene.announce(people, (names) => `${named(names, 'lose')} all temporary HP`)
    else title(points)
    for (const one of people) {
      const [from, to] = [one.tempHp, input.amount === 0 ? 0 : Math.max(points, one.tempHp)]
      one.tempHp = to
      if (to !== from) scene.record(poolMoved, one, { label: TEMP_HP, from, to })
      else if (from > 0) scene.say(`${one.name} keeps the ${from} they have: temporary HP do not add up.`)
    }
  }),

  /** Mends M.D.C., or S.D.C. where there is none. */
  repair: defineCommand('harm', { characterIds, amount: Points('Repair') }, (scene, input) => {
    const people = input.characterIds.map((id) => actorOf(scene.campaign, id))
    const bare = people.find((one) => bodyPools(one).length === 0)
    if (bare) throw new Refusal(`${bare.name} has no M.D.C. or S.D.C. to repair.`)
    scene.announce(people, (names) => `${named(names, 'repair')} armour`)
    const points = rollPoints(scene, input.amount, 'repair', 'Repair')
    scene.announce(people, (names) => `${named(names, 'repair')} up to ${points} points of armour`)
    for (const one of people)
      watchingForFall(scene, one, () => {
        const [pool] = bodyPools(one)
        if (pool && movePool(scene, one, pool, points) === 0) scene.say(`${one.name} has nothing to repair.`)
      })
  }),

  /** Puts another suit in the place of their M.D.C. One of size 0 is none. */
  swapArmour: defineCommand(
    'harm',
    { characterId: Id, max: titled('Full M.D.C.', Amount), left: v.optional(titled('M.D.C. left', Amount)) },
    (scene, { characterId, max, left = max }) => {
      const one = actorOf(scene.campaign, characterId)
      const [old, suit] = [poolOf(one, POOLS.mdc), { name: POOLS.mdc, max }]
      if (left > max) throw new Refusal('What is left comes first, as in 12/35.')
      if (!old && max === 0) throw new Refusal(`${one.name} wears no M.D.C. armour.`)
      scene.announce(
        [one],
        ([name]) => `${name} ${max === 0 ? 'takes off their' : old ? 'changes' : 'puts on'} armour`,
      )
      const from = old ? leftIn(one, old) : 0
      if (old) scene.say(`The suit that comes off has ${from}/${old.max} M.D.C.`)
      watchingForFall(
        scene,
        one,
        () => {
          const at = one.pools.findIndex(({ name }) => poolKey(name) === poolKey(POOLS.mdc))
          one.pools.splice(Math.max(0, at), old ? 1 : 0, ...(max > 0 ? [suit] : []))
          setLeft(one, suit, left)
          scene.record(poolMoved, one, { label: POOLS.mdc, from, to: left })
        },
        false,
      )
    },
  ),
}

const amountVerb = (name: string, hint: string, type: 'giveTempHp' | 'repair'): Verb => ({
  name,
  hint,
  amount: true,
  group: true,
  givesWay: true,
  read({ people, words }) {
    if (words.length === 0) return { needs: 'How much? A number or dice.' }
    const { amount, mega } = readPoints(words)
    if (mega && type === 'giveTempHp') return { needs: 'Temporary HP are not M.D.C.' }
    return { command: { type, characterIds: idsOf(people), amount } }
  },
})

export const protectionVerbs: Verb[] = [
  amountVerb('temp', 'temporary HP', 'giveTempHp'),
  amountVerb('repair', 'their armour, by a number or dice', 'repair'),
  {
    name: 'wear',
    hint: 'another suit of M.D.C. armour: 80, or 12/35',
    givesWay: true,
    read: ({ character, typed }) => ({ command: wearing(character.id, typed.join(' ')) }),
  },
]

/** Reads "80", "12/35 mdc" or "none". */
export function wearing(characterId: string, text: string) {
  const said = text.trim().replace(/^no(?:ne|thing)$/i, '0')
  const [, left, max] = /^(?:(\d+) ?\/ ?)?(\d+) ?(?:m\.?d\.?c?\.?)?$/i.exec(said) ?? []
  if (!max) throw new Refusal('Give the suit’s M.D.C., such as 80, or 12/35 for a damaged one, or none.')
  return { type: 'swapArmour', characterId, max: Number(max), ...(left && { left: Number(left) }) } as const
}
