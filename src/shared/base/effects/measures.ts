import { parseFormula } from '../../dice/parse'
import { Refusal } from '../../refusal'
import { attempt } from '../../tables/attempt'
import { folded, signed } from '../../words'
import { NUMBER_WORDS, timeUnitOf, type Length } from '../conditions/span'
import { takeDamageType } from '../pools/damage-types'

/** Dice or a number, more of them for each of the caster's levels, and the word after them. Either part may be blank. */
interface Measure {
  fixed: string
  perLevel: string
  unit: string
}

const PER_LEVEL =
  /\s*(?:\/|\b(?:per|for each|for every|each|a)\b|(?<![a-z])[x×*])\s*(?:(?:caster(?:'s)?|experience) )?(?:level|lvl|lv)\b\.?(?: of (?:the )?(?:experience|exp\b\.?|(?:spell ?)?caster|mage))*/
const MEGA = /\bm\.?d|mega/
const NUMBERS = new Map([
  ...NUMBER_WORDS.map((word, at) => [word, at + 1] as const),
  ...Object.entries({ fifteen: 15, twenty: 20, thirty: 30, sixty: 60 }),
])

/** Words in brackets repeat a measure in other units, and are dropped, unless they alone say "per level" or "M.D.". */
function withoutAsides(text: string): string {
  const ASIDE = /\s*\(((?=[^()]*[a-ce-wyz])[^()]*)\)/g
  const outside = text.replace(ASIDE, '')
  return text.replace(ASIDE, (_, inside: string) =>
    (PER_LEVEL.test(inside) && !PER_LEVEL.test(outside) && /\d/.test(outside)) ||
    (MEGA.test(inside) && !/\d/.test(inside))
      ? ` ${inside}`
      : '',
  )
}

function readAmount(text: string): { dice: string; unit: string } {
  const [, written = '', unit = ''] = /^((?:[\d\s()+\-*×]|x(?=\s?\d)|d(?=\s?\d|%))*)(.*)$/.exec(text) ?? []
  if (!/\d/.test(written) || /\d\s+\d/.test(written) || /\d/.test(unit))
    throw new Refusal('Start with one number or roll, such as 4 or 1d6.')
  const dice = written.replace(/[x×]/g, '*').replace(/\s/g, '')
  if (/[-+]$/.test(dice) && unit) throw new Refusal(`Write a number in place of “${unit.split(' ')[0]}”.`)
  if (/^\d*-/.test(dice)) throw new Refusal('Write a span as dice, such as 2d6 for 2-12.')
  parseFormula(dice)
  return { dice, unit: unit.replace(/[.,;]+$/, '').trim() }
}

/** Null for words that are no formula, such as "Instant" or "Special". Throws a `Refusal` for a formula that is wrong. */
function readMeasure(written: string): Measure | null {
  if (written === '') return null
  const text = withoutAsides(folded(written).replace(/\s+/g, ' ').trim())
    .replace(/^an? (?=round|melee|minute|hour|day|week|month|year)/, '1 ')
    .replace(/(?<=^|plus )[a-z]+(?= )/g, (word) => `${NUMBERS.get(word) ?? word}`)
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/[−–]/g, '-')
    .replace(/,? plus /, ' + ')
  if (!/\d/.test(text)) return null
  const bare = text.replace(PER_LEVEL, '')
  if (bare === text) {
    const { dice, unit } = readAmount(text)
    return { fixed: dice, perLevel: '', unit }
  }
  // "1d6+2 per level" is one roll. In "2d6 + 1 per level" and "10+1d6 per level", only the last part grows.
  const [, first, last] =
    /^\d*d\d+\+\d+(?![\dd])/.test(bare) && !bare.includes(' +')
      ? []
      : (/^([^()]+)\+([^()+]+)$/.exec(bare) ?? [])
  const grows = readAmount(last ?? bare)
  const base = first === undefined ? { dice: '', unit: '' } : readAmount(first)
  const sameUnit = !base.unit || !grows.unit || base.unit.replace(/s$/, '') === grows.unit.replace(/s$/, '')
  if (!sameUnit || PER_LEVEL.test(text.slice(0, Math.max(0, text.lastIndexOf('+')))))
    throw new Refusal(
      'Write both parts in one unit, with the part for each level last, as in 10 + 2 per level.',
    )
  return { fixed: base.dice, perLevel: grows.dice, unit: base.unit || grows.unit }
}

/** At level 9, "1d6 per level" is 9d6: nine dice, not one die nine times over. */
function timesLevel(dice: string, level: number): string {
  if (!dice || level === 1) return dice
  const [, count, rest, added] = /^(\d*)(d[\d%]+(?:\*\d+)?)?([+-]\d+)?$/.exec(dice) ?? []
  if (count === undefined) return `(${dice})*${level}`
  return `${Number(count || 1) * level}${rest ?? ''}${added ? signed(Number(added) * level).replace('−', '-') : ''}`
}

function formulaAt({ fixed, perLevel }: Measure, level: number): string {
  const parts = [fixed, timesLevel(perLevel, level)].filter(Boolean)
  const total = parts.reduce((sum, part) => sum + Number(part), 0)
  return Number.isNaN(total) ? parts.join('+') : `${total}`
}

export interface Points {
  formula: string
  mega: boolean
  /** Of damage, such as "fire". */
  type?: string
}

const POINT_UNITS =
  /^(?:(?:points? (?:of )?)?(?:hp|hit points?|s\.?d\.?c?|m\.?d\.?c?|mega[ -]?damage)\.?)?\s*(?:points?(?: of damage)?|dmg|(?:\w+ )?damage)?$/

/** Damage, healing or armour at this caster's level. */
export function pointsAt(written: string, level: number): Points | null {
  const measure = readMeasure(written)
  if (!measure) return null
  const { type, rest } = takeDamageType(measure.unit)
  if (!POINT_UNITS.test(rest))
    throw new Refusal(`“${measure.unit}” is not understood. Write it like 1d6 per level, or 4d6 M.D.`)
  return { formula: formulaAt(measure, level), mega: MEGA.test(measure.unit), ...(type && { type }) }
}

export interface Lasting {
  formula: string
  unit: Length['unit']
}

export function durationAt(written: string, level: number): Lasting | null {
  const measure = readMeasure(written)
  if (!measure) return null
  const unit = timeUnitOf(measure.unit)
  if (!unit) throw new Refusal('Give rounds or another unit of time, as in 4 melees per level.')
  return { formula: formulaAt(measure, level), unit }
}

/** A range is only read out, so any words will do. A leading distance is worked out. */
export function rangeAt(written: string, level: number, percent: number): string {
  const measure = attempt(() => readMeasure(written)).value
  const distance = measure && Number(formulaAt(measure, level))
  if (distance)
    return `${Number(((distance * percent) / 100).toFixed(1))} ${measure.unit}`
      .trim()
      .replace(/ (?=['′])/, '')
  return written.trim() && percent !== 100 ? `${written.trim()}, at ${percent}%` : written.trim()
}

const READERS = { duration: durationAt, damage: pointsAt, healing: pointsAt, armour: pointsAt }
export type Measured = keyof typeof READERS

/** Why this text cannot be used for this field; undefined if it can, or if it is only words. */
export const measureProblem = (field: Measured, written: string) =>
  attempt(() => READERS[field](written, 1)).refusal?.message

/** It says something, but nothing that can be rolled or timed. */
export const isNarrated = (field: Measured, written: string) =>
  !/^(?:none|n\/a|instant\w*|immediate|permanent|[-–—])?\.?$/i.test(written.trim()) &&
  !attempt(() => READERS[field](written, 1)).value

export const MEASURED = Object.keys(READERS) as Measured[]
