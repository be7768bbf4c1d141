// A spell as the source of an effect.
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { Refusal } from '../../refusal'
import { capitalized, listedBriefly } from '../../words'
import type { Dependent, Gone } from '../../world/dependents'
import { holderOf } from '../../world/find'
import type { Character, Spell } from '../../world/state'
import { spellSave } from '../saves/by-stat'
import { effectOf } from './effect'
import { MEASURED, measureProblem } from './measures'
import { awaitsSaves } from './release'
import type { Effect, EffectPart } from './state'

/** Blank fields are left out, since every cast puts a copy in the journal. */
export function partOf(spell: Spell): EffectPart {
  const part: EffectPart = { name: spell.name, sourceId: spell.id }
  for (const key of [...MEASURED, 'range', 'condition'] as const) if (spell[key]) part[key] = spell[key]
  if (spell.onSave === 'halves') part.onSave = spell.onSave
  if (spell.concentration) part.concentration = true
  return part
}

/** What a spell brings to the way in which it is resisted. `bonus` is its caster's, to hit. */
export function resistedAs(spell: Spell, defence = spell.defence, bonus = 0): Partial<Effect> {
  const { dodgeTarget, range, magic } = spell
  return {
    defence,
    ...(defence === 'dodge' && dodgeTarget !== null && { dodgeTarget }),
    ...(defence === 'attack' && { attack: { bonus, ranged: !/^\s*(?:touch|melee)/i.test(range) } }),
    ...(!magic && { mundane: true }),
  }
}

export function savedAgainstBy(
  campaign: Campaign,
  caster: Character | undefined,
  spell: Spell,
): Partial<Effect> {
  const save = spell.defence === 'save' && spellSave(campaign, caster, spell)
  return save ? { save } : {}
}

/** A spell that no caster steers, such as an echo. */
export function strayEffect(campaign: Campaign, spell: Spell) {
  const { saveKind, mindAltering } = spell
  return effectOf(partOf(spell), {
    saveKind,
    mindAltering,
    knownAs: undefined,
    ...resistedAs(spell),
    ...savedAgainstBy(campaign, undefined, spell),
  })
}

/** Text that an import kept may stay as it is, but nothing unreadable can be typed. */
export function refuseBadMeasures(scene: Scene, spell: Spell, { from }: { from: string }): void {
  for (const key of from === 'spells' ? MEASURED : []) {
    const problem = spell[key] !== scene.before.spells[spell.id]?.[key] && measureProblem(key, spell[key])
    if (problem) throw new Refusal(`${capitalized(key)}: ${problem}`)
  }
}

const running = ({ conditions }: Campaign, id: string) =>
  Object.values(conditions).filter(({ sourceId }) => sourceId === id)

/** What is named after a spell takes its new name, and a later save against a cast meets the spell as corrected. */
export function followSpell({ campaign }: Scene, spell: Spell, { from }: { from: string }): void {
  if (from !== 'spells') return
  for (const condition of running(campaign, spell.id)) condition.text = spell.name
  const waiting = Object.values(campaign.calls).map(({ effect }) => effect)
  for (const cast of [...Object.values(campaign.releases), ...waiting])
    cast.parts = cast.parts.map((part) => (part.sourceId === spell.id ? partOf(spell) : part))
}

export function* effectsDependents(campaign: Campaign, { from, id }: Gone): Generator<Dependent> {
  if (from !== 'spells') return
  const conditions = running(campaign, id)
  const holders = new Set(conditions.map(({ holderId }) => holderOf(campaign, holderId).name))
  if (holders.size > 0)
    yield [
      `It runs its course on ${listedBriefly([...holders])}, as a plain condition.`,
      () => conditions.forEach((condition) => delete condition.sourceId),
    ]
  for (const release of Object.values(campaign.releases))
    if (release.parts.some(({ sourceId }) => sourceId === id))
      yield [
        awaitsSaves(campaign, release) ? 'Its casts can no longer be saved against.' : '',
        () => delete campaign.releases[release.id],
      ]
}
