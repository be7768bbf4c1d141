import { hasDice, namesIn, type Formula } from '../../dice/formula'
import { totalOf } from '../../dice/total'
import { performWithin } from '../../engine/run'
import type { Scene } from '../../engine/scene'
import { veil } from '../../engine/veil'
import type { Holder } from '../../engine/state'
import { isAdjustable, isVeiled, valueOf, type Track } from '../../engine/tracks'
import { figure } from '../../words'
import type { Change } from './action'
import { twice, type Numbers } from './numbers'
import { refuseTooLarge, TOO_LARGE } from './state'
import { LARGEST } from './tracks'

export interface Move {
  track: Track
  holder: Holder
  change: Change
  amount: Formula
}

export const canMove = (track: Track) => !track.minor && (Boolean(track.pool) || isAdjustable(track))

/** An amount that is known beforehand is refused before it is tried. */
export function refuseTooMuch(amount: Formula): void {
  if (!hasDice(amount.root) && namesIn(amount).length === 0) refuseTooLarge(totalOf(amount.root, {}, () => 0))
}

const wanted = (scene: Scene, { track, change }: Move, holder: Holder, amount: number) =>
  change === '=' ? amount : valueOf(scene.campaign, track, holder) + (change === '+' ? amount : -amount)

/** Changes one track of one holder, for a rule, a table's row or a typed line alike. */
export function move(scene: Scene, made: Move, numbers: Numbers, purpose: string): void {
  const { game, campaign } = scene
  const { track, holder, amount } = made
  const label = `${holder.name}’s ${track.label}, ${amount.text}`
  const rolls = hasDice(amount.root)
  const dice = twice(scene.dice(purpose, label))
  const { total, working } = numbers.roll(amount, dice.first)
  if (rolls)
    scene.explain(`${label}: ${working === figure(total) ? working : `${working} = ${figure(total)}`}`)

  if (track.pool && !track.word) {
    // The rules of damage know what else follows when such a pool moves.
    const by = wanted(scene, made, holder, total) - valueOf(campaign, track, holder)
    const command = {
      type: 'movePool',
      characterId: holder.id,
      trackId: track.id,
      amount: Math.abs(by),
      gains: by > 0,
    }
    if (by !== 0) performWithin(scene, command)
    return
  }
  const reached = wanted(scene, made, holder, total)
  if (
    track.word &&
    (reached > 0 ? reached > LARGEST && !track.full : reached < -LARGEST && track.min === -LARGEST)
  )
    scene.warn(`${holder.name}’s ${track.label} is at its limit. ${TOO_LARGE}`)
  const { secret } = numbers
  const known = secret ? numbers.known.roll(amount, dice.again).total : total
  if (known !== total && isVeiled(track)) veil(game, campaign, holder, secret?.id)
  scene.change(track, holder, (one) =>
    scene.set(track, one, wanted(scene, made, one, one === holder ? total : known)),
  )
}

/** Moves a veiled track in the players' version alone, where a secret has kept a rule from moving it. */
export function suppose(scene: Scene, made: Move, numbers: Numbers): void {
  const { track, holder, amount } = made
  const { total } = numbers.known.roll(amount, twice(() => []).again)
  veil(scene.game, scene.campaign, holder, numbers.secret?.id)
  scene.suppose(holder, (seen) => scene.set(track, seen, wanted(scene, made, seen, total)))
}
