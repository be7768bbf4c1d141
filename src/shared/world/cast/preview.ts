import type { Scene } from '../../engine/scene'
import type { Preview } from '../../engine/working'
import { counted } from '../../words'
import { castMissed } from '../facts'
import type { Character } from '../state'
import { conclude, payAndRelease } from './ending'
import type { CastInput } from './input'
import { castTitle, planCast } from './plan'

/** What a cast will do if it goes through, from the same steps that the cast follows. */
export function previewCast(scene: Scene, caster: Character, input: CastInput): Preview {
  const { cast, steps } = planCast(scene, caster, input)
  const settled = steps.flatMap((step) => step.settled ?? [])
  const misses = settled.some((one) => one.misses)
  const usedUp = cast.scroll && !misses && scene.campaign.rulings.scrollUse === 'spent'
  const times = Math.min(usedUp ? 1 : input.times, ...settled.map((one) => one.times ?? Infinity))
  const fizzled = settled.find((one) => one.fizzled !== undefined)?.fizzled ?? input.outcome === 'fails'
  const parts = steps.flatMap((step) => step.preview?.({ times, misses, fizzled }) ?? [])
  const attempt = { outcome: fizzled ? 'fails' : 'works', fizzled }
  const castOnce = () =>
    misses ? conclude(scene, cast, castMissed) : payAndRelease(scene, cast, steps, attempt)
  parts.push(...steps.flatMap((step) => step.previewByCasting?.(scene, castOnce, times) ?? []))
  return {
    title: castTitle(
      cast.verb,
      times,
      [caster.name],
      cast.helpers.map(({ name }) => name),
      cast.targets.map(({ name }) => name),
    ),
    prospects: [
      ...parts.flatMap(({ costs = [] }) => costs),
      ...parts.flatMap(({ prospects = [] }) => prospects),
    ],
    warnings: [
      ...steps.flatMap(({ objections = [] }) => objections),
      ...parts.flatMap(({ warnings = [] }) => warnings),
      ...(times < input.times ? [`${caster.name} can manage only ${counted(times, 'cast')}.`] : []),
    ],
  }
}
