import type { Campaign } from '../../engine/state'
import { attempt } from '../../tables/attempt'
import { listed } from '../../words'
import type { Attacking } from '../hitting/contest'
import type { Once } from '../hitting/state'
import { lengthText, secondsOf } from '../conditions/span'
import { durationAt, isNarrated, MEASURED, pointsAt, rangeAt, type Lasting, type Points } from './measures'
import { UNTWISTED, type Effect, type EffectPart } from './state'

/** Unless `how` says otherwise, nobody steers it, it is of level 1, and a plain save against magic resists it. */
export const effectOf = (part: EffectPart, how: Partial<Effect> = {}): Effect => ({
  casterId: null,
  level: 1,
  defence: 'save',
  saveKind: 'spell',
  mindAltering: false,
  strength: 0,
  parts: [part],
  knownAs: 'an effect',
  ...how,
})

export const nameOf = ({ parts }: Effect) => listed([...new Set(parts.map(({ name }) => name))])

/** It lasts only while its caster concentrates. */
export const isHeld = ({ parts }: Effect) => parts.some(({ concentration }) => concentration)

/** Its attack roll, if it has one. */
export function attackingWith({ characters }: Campaign, effect: Effect, once?: Once): Attacking | undefined {
  const { attack, casterId, mundane, parts } = effect
  return (
    attack && {
      ...attack,
      name: nameOf(effect),
      sourceId: parts[0]?.sourceId,
      attacker: characters[casterId ?? ''],
      magic: !mundane,
      once,
    }
  )
}

/** What a part does at one level. Text that cannot be read does nothing, and is the GM's to narrate. */
export function measured(written: EffectPart, level = 1, twists = UNTWISTED) {
  const at = Math.max(1, level - twists.levelsLost)
  const points = (text = '') => attempt(() => pointsAt(text, at)).value ?? null
  return {
    written,
    range: rangeAt(written.range ?? '', at, twists.range),
    duration: attempt(() => durationAt(written.duration ?? '', at)).value ?? null,
    damage: points(written.damage),
    healing: points(written.healing),
    armour: points(written.armour),
  }
}

export type MeasuredPart = ReturnType<typeof measured>

export const measuredParts = ({ parts, level, twists }: Effect) =>
  parts.map((part) => measured(part, level, twists))

type Written = Omit<EffectPart, 'name'>

export const conditionOf = ({ condition = '' }: Written) =>
  /^(?:none|n\/a|[-–—])?$/i.test(condition.trim()) ? '' : condition.trim()

/** What the book says that cannot be rolled or timed, each in a few words. */
export const leftToGm = (written: Written) =>
  MEASURED.flatMap((field) => {
    const text = written[field] ?? ''
    return isNarrated(field, text) ? `${field} is left to the GM: ${text.trim().replace(/\.$/, '')}` : []
  })

export const doesSomething = ({ written, duration, damage, healing, armour }: MeasuredPart) =>
  Boolean(duration ?? damage ?? healing ?? armour ?? conditionOf(written)) || leftToGm(written).length > 0

export const heals = (part: EffectPart) => measured(part).healing !== null

/** Nobody resists healing or armour. */
const isBoon = ({ written, damage, healing, armour }: MeasuredPart) =>
  !damage && Boolean(healing ?? armour) && !isNarrated('damage', written.damage ?? '')

export const isOnSelf = (part: MeasuredPart) => /^self\b/i.test(part.range) || (isBoon(part) && !part.healing)

export const isResisted = (effect: Effect) =>
  effect.defence !== 'none' && !(effect.parts.length > 0 && measuredParts(effect).every(isBoon))

/** Seconds are rounded up to whole rounds. A shortened duration is rounded down to whole rounds, and never to none. */
export function secondsLasting(
  campaign: Campaign,
  count: number,
  unit: Lasting['unit'],
  percent: number,
): number {
  const { roundSeconds } = campaign.rulings
  const length =
    unit === 'seconds' ? { count: Math.ceil(count / roundSeconds), unit: 'rounds' as const } : { count, unit }
  const seconds = secondsOf(campaign, Math.max(1, length.count), length.unit)
  return percent === 100
    ? seconds
    : Math.max(1, Math.floor((seconds * percent) / 100 / roundSeconds)) * roundSeconds
}

function durationText(campaign: Campaign, { formula, unit }: Lasting, percent: number): string {
  if (/^\d+$/.test(formula))
    return lengthText(campaign, secondsLasting(campaign, Number(formula), unit, percent))
  return `${formula} ${unit}${percent === 100 ? '' : `, at ${percent}%`}`
}

/** What a part does in a few short phrases, for a preview. */
export function partPhrases(campaign: Campaign, part: MeasuredPart, twists = UNTWISTED): string[] {
  const { written, range, duration, damage, healing, armour } = part
  const times = twists.damage === 100 ? '' : ` × ${twists.damage / 100}`
  return [
    damage &&
      `${damage.formula}${times} ${damage.type ? `${damage.type} ` : ''}${damage.mega ? 'M.D.' : 'damage'}`,
    healing && `heals ${healing.formula}`,
    armour && `armour ${armour.formula}${armour.mega ? ' M.D.C.' : ''}`,
    conditionOf(written),
    twists.permanent ? 'permanent' : duration && durationText(campaign, duration, twists.duration),
    range,
    ...leftToGm(written),
  ].filter((phrase): phrase is string => Boolean(phrase))
}

/** What it does in the book's words, for wherever a spell is listed. */
export function effectSummary(written: Written): string {
  const { range, duration, damage = '', healing, armour } = written
  const given = (text = '', before = '', after = '') =>
    /^(?:none|[-–—])?$/i.test(text.trim()) ? '' : before + text.trim() + after
  const kind = /damage|dmg|m\.?d|s\.?d/i.test(damage) ? '' : ' damage'
  return [
    given(damage, '', kind),
    given(healing, 'heals '),
    given(armour, 'armour '),
    conditionOf(written),
    given(duration),
    written.concentration && 'concentration',
    given(range),
  ]
    .filter(Boolean)
    .join(' · ')
}

/** The same with its figures worked out for a caster of this level. What cannot be worked out keeps the book's words. */
export function summaryAt(campaign: Campaign, written: EffectPart, level: number): string {
  const { range, duration, damage, healing, armour } = measured(written, level)
  const points = (worked: Points | null, mega: string) => worked && worked.formula + (worked.mega ? mega : '')
  return effectSummary({
    condition: written.condition,
    concentration: written.concentration,
    damage: points(damage, ' M.D.') ?? written.damage,
    healing: points(healing, '') ?? written.healing,
    armour: points(armour, ' M.D.C.') ?? written.armour,
    duration: duration ? durationText(campaign, duration, 100) : written.duration,
    range,
  })
}
