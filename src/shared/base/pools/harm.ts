import { defineFact, openFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import { fromTo } from '../../words'
import type { Character } from '../../world/state'
import type { OwnPool } from './state'
import { asOneBlow, blowTo } from './blow'
import { bodyPools, fateOf, hpOf, isDown, needsRepair } from './health'
import { leftIn, poolKey, POOLS, setLeft } from './named'
import { damageTaken } from './resistance'
import { TEMP_HP } from './row'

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

export const damageText = ({ points, mega, type }: Damage) =>
  `${points} ${type ? `${type} ` : ''}${mega ? 'M.D.' : 'damage'}`

type PoolMove = { label: string; knownAs?: string; from: number; to: number }

export const poolMoved = defineFact<PoolMove>('poolMoved', {
  words: (name, { label, from, to }) => `${name}: ${label} ${fromTo(from, to)}`,
  players: (name, { label, knownAs = label, from, to }) => `${name}: ${knownAs} ${fromTo(from, to)}`,
})

/** This much damage has got past any conjured armour. */
export const wounded = defineFact<{ amount: number }>('wounded')

/** Some HP have come back. */
export const mended = defineFact('mended')

export const fell = openFact<{ down: boolean }>(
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
export function watchingForFall(
  scene: Scene,
  character: Character,
  change: () => void,
  canWound = true,
): void {
  const [was, harmed] = [isDown(scene.game, character), harmTo(character)]
  change()
  if (canWound && harmTo(character) > harmed)
    scene.record(wounded, character, { amount: harmTo(character) - harmed })
  if (isDown(scene.game, character) !== was) scene.record(fell, character, { down: !was })
}

/** Gives the points that it loses, and the ordinary points that get past it. */
function absorb(
  scene: Scene,
  character: Character,
  { label, knownAs, left, mega, hidden, take }: Layer,
  points: number,
  isMega: boolean,
) {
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
  return { lost, rest: lost < left ? 0 : points - lost * worth }
}

/** Temporary HP, then conjured armour, then M.D.C. and S.D.C. */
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
  const take = (lost: number) => void (character.tempHp -= lost)
  return [
    { trackId: 'tempHp', label: TEMP_HP, left: character.tempHp, mega: false, take },
    ...game.inForce(campaign).flatMap((ruleSet) => ruleSet.shields?.(scene, character) ?? []),
    ...body,
  ]
}

/** Runs damage through these layers, and then HP. */
export function harm(
  scene: Scene,
  character: Character,
  damage: Damage,
  layers = layersOf(scene, character),
): void {
  const { campaign } = scene
  const { mega = false, critical = false } = damage
  asOneBlow(scene, () => {
    const blow = blowTo(scene, character, fateOf(campaign, character) !== undefined)
    if (blow.stopped) return
    const { points, steps } = damageTaken(campaign, character, damage)
    for (const step of steps) scene.say(step)
    let [rest, isFelt] = [points * (mega ? campaign.rulings.sdcPerMd : 1), false]
    watchingForFall(scene, character, () => {
      for (const layer of layers) {
        if (rest === 0 || layer.left === 0) continue
        const absorbed = absorb(scene, character, layer, rest, mega)
        isFelt ||= absorbed.lost > 0
        blow.stopped = layer.mega && absorbed.lost === layer.left && campaign.rulings.lastPoint === 'stops'
        if (blow.stopped && absorbed.rest > 0) scene.say('Its last point stops the rest of the hit.')
        rest = blow.stopped ? 0 : absorbed.rest
      }
      if (rest === 0 || (character.maxHp === 0 && bodyPools(character).length > 0)) return
      isFelt = true
      blow.damage.beyond += wound(scene, character, rest)
    })
    if (isFelt) blow.damage.points += points
    blow.damage.critical ||= critical
  })
}

export const hpMove = (character: Character) =>
  character.maxHp > 0 ? { label: 'HP', at: hpOf(character) } : { label: 'damage taken', at: character.wounds }

const stopsAtZero = ({ campaign }: Scene, { maxHp }: Character) =>
  campaign.rulings.atZeroHp === 'deathSaves' && maxHp > 0

/** Whoever a wound brings to 0 HP has fallen to wounds, whatever drain took first. */
const layAtZero = (character: Character) => Object.assign(character, { wounds: character.maxHp, drain: 0 })

/** Straight to HP, past any armour. Gives what is left over where HP stop at 0. */
function wound(scene: Scene, character: Character, points: number): number {
  const { label, at } = hpMove(character)
  const beyond = stopsAtZero(scene, character) ? Math.max(0, points - Math.max(0, at)) : 0
  character.wounds += points
  if (stopsAtZero(scene, character) && hpOf(character) <= 0) layAtZero(character)
  const to = hpMove(character).at
  if (to !== at) scene.record(poolMoved, character, { label, from: at, to })
  return beyond
}

/** What is left after mending `first` goes to the other kind of harm. Gives the HP regained. */
export function mend(scene: Scene, character: Character, hp: number, first: 'wounds' | 'drain'): number {
  // They may have fallen further before the rule was chosen.
  if (hp > 0 && stopsAtZero(scene, character) && character.wounds >= character.maxHp) layAtZero(character)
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
  if (fateOf(scene.campaign, character) === 'dead') scene.warn(`${character.name} was dead.`)
  watchingForFall(scene, character, () => {
    regained = mend(scene, character, points, first)
    for (const pool of bodyPools(character).reverse())
      if (!needsRepair(scene.campaign, character, pool))
        regained += movePool(scene, character, pool, points - regained)
  })
  if (regained === 0) scene.say(`${character.name} has nothing to heal.`)
  return regained
}
