import { defineFact, openFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import { fromTo } from '../../words'
import type { Character } from '../../world/state'
import type { OwnPool } from './state'
import { bodyPools, hpOf, isDown } from './health'
import { leftIn, poolKey, POOLS, setLeft } from './named'

/** Something that takes damage in a character's place. */
export interface Layer {
  /** That of its gauge. */
  trackId: string
  label: string
  /** Its label for the players, where they may not have the true one. */
  knownAs?: string
  left: number
  /** Its points are M.D.C. */
  mega: boolean
  /** The players do not know of it. */
  hidden?: boolean
  take(points: number): void
}

declare module '../../engine/rule-set' {
  interface RuleSet {
    /** What shields this character, outermost first. */
    shields?(scene: Scene, character: Character): Layer[]
    /** Whether this character is at 0 HP for a reason that does not fell them. */
    spares?(character: Character): boolean
  }
}

export interface Damage {
  points: number
  mega?: boolean
  /** Such as "fire", in lower case. */
  type?: string
  /** A half, after a save that halves it. */
  share?: number
  /** It comes of a critical hit, which `points` already counts. */
  critical?: boolean
}

export const damageText = ({ points, mega }: Damage) => `${points} ${mega ? 'M.D.' : 'damage'}`

type PoolMove = { label: string; knownAs?: string; from: number; to: number }

export const poolMoved = defineFact<PoolMove>('poolMoved', {
  words: (name, { label, from, to }) => `${name}: ${label} ${fromTo(from, to)}`,
  players: (name, { label, knownAs = label, from, to }) => `${name}: ${knownAs} ${fromTo(from, to)}`,
})

/** This much damage has got past any conjured armour. */
export const wounded = defineFact<{ amount: number }>('wounded')

/** Some HP have come back. */
export const mended = defineFact('mended')

const fell = openFact<{ down: boolean }>(
  'fell',
  (name, { down }) => `${name} is ${down ? 'down' : 'up again'}.`,
  {
    weight: 'consequence',
    warns: ({ down }) => down,
    memorable: true,
    audience: 'plainToSee',
  },
)

const harmTo = (character: Character) =>
  bodyPools(character).reduce((total, pool) => total + pool.max - leftIn(character, pool), character.wounds)

/** Makes a change to a character, and says so if it fells them or gets them up. */
export function watchingForFall(scene: Scene, character: Character, change: () => void): void {
  const [was, harmed] = [isDown(scene.game, character), harmTo(character)]
  change()
  if (harmTo(character) > harmed) scene.record(wounded, character, { amount: harmTo(character) - harmed })
  if (isDown(scene.game, character) !== was) scene.record(fell, character, { down: !was })
}

/** Gives the ordinary points that get past it. */
function absorb(
  scene: Scene,
  character: Character,
  { label, knownAs, left, mega, hidden, take }: Layer,
  points: number,
  isMega: boolean,
): number {
  const { sdcPerMd, sdcOnMdc } = scene.campaign.rulings
  const worth = mega ? sdcPerMd : 1
  const lost = mega && !isMega && sdcOnMdc === 'none' ? 0 : Math.min(left, Math.floor(points / worth))
  if (lost === 0) scene.say(`${character.name}’s ${label} is not scratched.`)
  else {
    scene.secretIf(hidden, () =>
      scene.record(poolMoved, character, { label, from: left, to: left - lost, ...(knownAs && { knownAs }) }),
    )
    take(lost)
  }
  return lost < left ? 0 : points - lost * worth
}

/** Conjured armour, then M.D.C. and S.D.C. */
export function layersOf(scene: Scene, character: Character): Layer[] {
  const { game, campaign } = scene
  const body = bodyPools(character).map((pool): Layer => {
    const left = leftIn(character, pool)
    return {
      trackId: poolKey(pool.name),
      label: pool.name,
      left,
      mega: poolKey(pool.name) === poolKey(POOLS.mdc),
      take: (lost) => setLeft(character, pool, left - lost),
    }
  })
  return [...game.inForce(campaign).flatMap((ruleSet) => ruleSet.shields?.(scene, character) ?? []), ...body]
}

/** Runs damage through these layers, and then HP. */
export function harm(
  scene: Scene,
  character: Character,
  { points, mega = false, share = 1 }: Damage,
  layers = layersOf(scene, character),
): void {
  watchingForFall(scene, character, () => {
    let rest = Math.floor(points * share) * (mega ? scene.campaign.rulings.sdcPerMd : 1)
    for (const layer of layers)
      if (rest > 0 && layer.left > 0) rest = absorb(scene, character, layer, rest, mega)
    if (rest > 0 && (character.maxHp > 0 || bodyPools(character).length === 0)) wound(scene, character, rest)
  })
}

export const hpMove = (character: Character) =>
  character.maxHp > 0 ? { label: 'HP', at: hpOf(character) } : { label: 'damage taken', at: character.wounds }

/** Straight to HP, past any armour. */
export function wound(scene: Scene, character: Character, points: number): void {
  const { label, at } = hpMove(character)
  character.wounds += points
  scene.record(poolMoved, character, { label, from: at, to: hpMove(character).at })
}

/** What is left after mending `first` goes to the other kind of harm. Gives the HP regained. */
export function mend(scene: Scene, character: Character, hp: number, first: 'wounds' | 'drain'): number {
  const [{ label, at }, before] = [hpMove(character), hpOf(character)]
  for (const kind of [first, first === 'wounds' ? 'drain' : 'wounds'] as const)
    character[kind] -= Math.min(before + hp - hpOf(character), character[kind])
  if (hpOf(character) > before)
    scene.record(poolMoved, character, { label, from: at, to: hpMove(character).at })
  scene.record(mended, character, {})
  return hpOf(character) - before
}

/** Moves a pool within its size. Gives how far it went. */
export function movePool(scene: Scene, character: Character, pool: OwnPool, by: number): number {
  const from = leftIn(character, pool)
  setLeft(character, pool, from + by)
  const to = leftIn(character, pool)
  if (to !== from) scene.record(poolMoved, character, { label: pool.name, from, to })
  return to - from
}

/** Healing goes the other way from damage: HP first, then S.D.C. and M.D.C. Gives the points regained. */
export function heal(
  scene: Scene,
  character: Character,
  points: number,
  first: 'wounds' | 'drain' = 'wounds',
): number {
  let regained = 0
  watchingForFall(scene, character, () => {
    regained = mend(scene, character, points, first)
    for (const pool of bodyPools(character).reverse())
      regained += movePool(scene, character, pool, points - regained)
  })
  if (regained === 0) scene.say(`${character.name} has nothing to heal.`)
  return regained
}
