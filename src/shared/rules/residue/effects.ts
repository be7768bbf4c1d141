import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { WEEK } from '../../engine/time'
import type { DrawnRow } from '../../tables/draw'
import { counted } from '../../words'
import type { Character } from '../../world/state'
import { effectName, effectOn, type EffectInForce } from './holders'
import { openResidue } from './modifier'
import { Disruption, type Residue, type ResidueEffect } from './schema'
import { mostCast } from './spells'
import { BUILT_IN_TABLES, type EffectKey } from './tables'

export const DISRUPTIONS: Record<Disruption, string> = {
  strength: '−2 strength on all magic',
  range: '25% off range',
  levels: '1d4 levels off combat and defence spells',
}

/** What the GM can say about an effect: the meanings of its `detail` and `amount`. */
export const PARTICULARS: Partial<Record<string, { detail?: string; amount?: string }>> = {
  weakening: { detail: 'Kind of magic' },
  randomSpell: { detail: 'Spell' },
  minorCreature: { detail: 'The creature', amount: 'Its P.P.E.' },
  majorCreature: { detail: 'The creature', amount: 'Its P.P.E.' },
  lawBreaking: { amount: 'Penalty to Principles of Magic' },
  disruption: { detail: 'Which disruption' },
  afterimage: { detail: 'Its form' },
}

/** What sets this instance of an effect apart, in a few words. */
export function effectDetail({
  key,
  detail,
  amount,
}: Pick<EffectInForce, 'key' | 'detail' | 'amount'>): string {
  if (key === 'weakening') return detail && `−3 strength for ${detail}`
  if (key === 'minorCreature' || key === 'majorCreature')
    return [detail, `${amount} P.P.E.`].filter(Boolean).join(', ')
  if (key === 'lawBreaking') return amount ? `−${amount}% to Principles` : ''
  if (key !== 'disruption') return detail
  if (detail === 'levels') return `${counted(amount, 'level')} off combat and defence spells`
  return detail === 'range' ? DISRUPTIONS.range : DISRUPTIONS.strength
}

export function disrupt(scene: Scene, chosen?: Disruption): Pick<ResidueEffect, 'detail' | 'amount'> {
  const detail =
    chosen ?? Disruption.options[scene.roll('disruption', 'Which Law Disruption', 3) - 1] ?? 'strength'
  return { detail, amount: detail === 'levels' ? scene.roll('levels', 'Levels lost', 4) : 0 }
}

function particulars(scene: Scene, residue: Residue, key: string): Partial<ResidueEffect> {
  const spell = key === 'randomSpell' && mostCast(scene.campaign, residue)
  if (spell) return { detail: spell.name, spellId: spell.id }
  if (key === 'minorCreature') return { amount: scene.roll('creature', 'The creature’s P.P.E.', 50) }
  if (key === 'majorCreature')
    return { amount: 50 + scene.roll('creature', 'The creature’s P.P.E. above 50', 100) }
  return key === 'disruption' ? disrupt(scene) : {}
}

/** Leaves a row of the table on a holder until the GM clears it. */
export function settleEffect(scene: Scene, holderId: string, { row, cells, rollsOn }: DrawnRow): void {
  const { campaign } = scene
  const key = row.id
  if (key === 'nothing' || rollsOn) return
  const residue = openResidue(campaign, holderId)
  const stronger =
    key === 'strayThoughts' && residue.effects.greaterStrayThoughts ? 'greaterStrayThoughts' : key
  const present = residue.effects[stronger]
  if (present) return scene.say(`${effectName(campaign, { key: stronger, ...present })} is already in force.`)

  const followsTable =
    BUILT_IN_TABLES.residue.rows.some(({ id }) => id === key) &&
    cells.every((cell, at) => cell === row.cells[at])
  const effect = {
    since: campaign.time,
    revealed: false,
    detail: '',
    amount: 0,
    ...(!followsTable && { cells }),
    ...particulars(scene, residue, key),
  }
  residue.effects[key] = effect
  if (key === 'greaterStrayThoughts') delete residue.effects.strayThoughts
  if (key === 'haze') Object.assign(residue, { hazeWeekEndsAt: campaign.time + WEEK, hazeDrawn: false })
  const detail = effectDetail({ key, ...effect })
  if (detail) scene.say(`${effectName(campaign, { key, ...effect })}: ${detail}`)
}

/** What Stray Thoughts take off a skill attempt, if the save against them is missed. */
export function strayThoughts(scene: Scene, character: Character): number {
  const { campaign } = scene
  const has = (key: EffectKey) => effectOn(campaign, character, key)
  const cost = has('greaterStrayThoughts') ? 10 : has('strayThoughts') ? 5 : 0
  if (cost === 0) return 0
  const target = character.insanitySave ?? campaign.rulings.insanitySave
  const label = `${character.name}’s save against insanity (needs ${target})`
  const { total, passes } = scene.check({ purpose: 'insanity', label }, 20, (face) => face >= target)
  const rolled = `Stray Thoughts, ${total} against ${target}`
  if (passes) scene.explain(`${rolled}: shaken off.`)
  else scene.warn(`${rolled}: −${cost}% on this attempt.`)
  return passes ? 0 : cost
}

/** M.E. as it stands under greater Stray Thoughts. */
export function mentalEndurance(campaign: Campaign, character: Character): number {
  return Math.max(0, character.me - (effectOn(campaign, character, 'greaterStrayThoughts') ? 1 : 0))
}
