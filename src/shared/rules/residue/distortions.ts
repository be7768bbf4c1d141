import type { Campaign } from '../../engine/state'
import { term, type Term } from '../../engine/working'
import { sameWord } from '../../words'
import { measured } from '../../base/effects/effect'
import type { EffectPart, Twists } from '../../base/effects/state'
import { SAVES } from '../../base/saves/kinds'
import type { Magic } from '../../base/saves/target'
import { effectDetail } from './effects'
import { effectsOn, type EffectInForce } from './holders'

const singular = (word: string) => word.trim().replace(/s$/i, '')

const isWeakened = (weakened: string, kind = '') =>
  kind !== '' && sameWord(singular(weakened), singular(kind))

const hasStrength = ({ saveKind, defence = 'save' }: Magic) =>
  defence === 'save' && SAVES[saveKind].strengthCounts

export function strengthPenalties(campaign: Campaign, { caster, kind, defence }: Magic): Term[] {
  const effects = caster ? effectsOn(campaign, caster) : []
  if (defence === 'dodge' || defence === 'attack')
    return [term('Chance of Failure', effects.some(({ key }) => key === 'failure') ? -2 : 0)]
  const weakened = effects.some(({ key, detail }) => key === 'weakening' && isWeakened(detail, kind))
  const disrupted = effects.some(({ key, detail }) => key === 'disruption' && detail === 'strength')
  return [term('Law Weakening', weakened ? -3 : 0), term('Law Disruption', disrupted ? -2 : 0)]
}

/** What residue does to the spell's effect, in words. Strength is already in the save target. */
export function distortions(effects: EffectInForce[], magic: Magic): string[] {
  const notes = effects.flatMap((effect) => {
    const { key, detail } = effect
    if (key === 'failure') return 'Ranged attack spells are −2 to strike.'
    if (key === 'disruption') return `Law Disruption: ${effectDetail(effect)}.`
    if (key !== 'weakening' || !detail) return []
    const loss = hasStrength(magic) ? '−3 strength' : '10% off duration or range'
    if (!magic.kind) return `Law Weakening, if this counts as ${detail}: ${loss}.`
    return isWeakened(detail, magic.kind) ? `Law Weakening: ${loss}.` : []
  })
  return [...new Set(notes)]
}

const FIGHTING = /combat|attack|defen[cs]|barrier|protect|armou?r|shield|ward/i

/** What residue does to a spell's effect, in numbers. */
export function residueTwists(campaign: Campaign, magic: Magic, part: EffectPart): Partial<Twists> {
  const inForce = magic.caster ? effectsOn(campaign, magic.caster) : []
  const disruptions = inForce.filter(({ key }) => key === 'disruption')
  const weakened =
    !hasStrength(magic) &&
    inForce.some(({ key, detail }) => key === 'weakening' && isWeakened(detail, magic.kind))
  const { duration, damage, armour } = measured(part)
  const forFighting = Boolean(damage ?? armour) || FIGHTING.test(magic.kind ?? '')
  const shortened = disruptions.some(({ detail }) => detail === 'range') ? 75 : 100
  return {
    duration: weakened && duration ? 90 : 100,
    range: Math.round(shortened * (weakened && !duration ? 0.9 : 1)),
    levelsLost: forFighting
      ? Math.max(0, ...disruptions.map(({ detail, amount }) => (detail === 'levels' ? amount : 0)))
      : 0,
  }
}
