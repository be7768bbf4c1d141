import * as v from 'valibot'
import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import { MINUTE } from '../../engine/time'
import { sum, term, type Prospect, type Worked } from '../../engine/working'
import { Id } from '../../fields'
import { flatMapped } from '../../records'
import { counted, fromTo } from '../../words'
import type { Attempt, Cast, CastRule, CastSteps, Price, Unpriced } from '../../world/cast/steps'
import { holderOf } from '../../world/find'
import { idsOf } from '../../world/phrase'
import { magicOf } from '../../base/saves/cast'
import { burst, FIZZLE } from './bursts'
import { distortions } from './distortions'
import { hazardProspects, rollHazards } from './hazards'
import { effectsOn, type EffectInForce } from './holders'
import { openResidue } from './modifier'
import { instability } from './instability'
import { takeFromPool } from './pool'
import { hasPool, PPE } from './row'
import type { EffectKey } from './tables'

declare module '../../world/cast/input' {
  interface CastOptions {
    /** The place, caster or object that takes the residue. */
    feeds?: string
    /** The kind of burst that the GM rules it to be. */
    burst?: string
  }
}

const spent = defineFact<{ ppe: number; from: number; to: number }>('spent', {
  words: (name, { ppe, from, to }) => `${name}: ${ppe} P.P.E., ${fromTo(from, to)}`,
  players: (name, { ppe }) => `${name} spends ${ppe} P.P.E.`,
})

function costOf({ spells, input: { cost, points } }: Unpriced): Worked {
  if (cost !== undefined) return sum(term('Cost as entered', cost, 'gm'))
  if (points !== undefined) return sum(term('Points put in', points, 'gm'))
  return spells.length === 0
    ? sum(term('No cost given', 0, 'gm'))
    : sum(...spells.map((spell) => term(spell.name, spell.cost)))
}

function price(cast: Unpriced): Price | undefined {
  const { caster, scroll, item, spells } = cast
  // An NPC with no pool on record still spends P.P.E. into the world.
  const spends = hasPool(caster) || (caster.npc && caster.casting === 'none')
  return spends && !scroll && !item
    ? { unit: PPE, cost: costOf(cast), pooled: hasPool(caster), given: spells.length === 0 }
    : undefined
}

function costProspects(
  { caster, payments, input }: Cast,
  paid: Price | undefined,
  leaks: boolean,
  times: number,
): Prospect[] {
  const total = (paid?.cost.value ?? 0) * times
  if (!paid?.pooled)
    return total > 0
      ? [{ text: `${total} P.P.E.`, working: paid?.cost }]
      : leaks
        ? [{ text: `wastes ${times}d4 P.P.E.` }]
        : []
  const left = input.burst === 'emptied' ? 0 : Math.max(0, caster.ppe - (payments[0]?.amount ?? 0) * times)
  return [
    {
      text: `${total}${leaks ? ` + ${times}d4` : ''} P.P.E., leaves ${leaks ? 'under ' : ''}${left}`,
      working: paid.cost,
    },
  ]
}

/** Gives the P.P.E. that went into the world. */
function pay(
  scene: Scene,
  { caster, payments, level }: Cast,
  paid: Price | undefined,
  leaks: boolean,
): number {
  for (const { payer, amount } of paid?.pooled ? payments : [])
    if (amount > 0) scene.record(spent, payer, takeFromPool(payer, amount))
  if (paid?.pooled && paid.cost.value === 0 && level > 0) scene.explain('No P.P.E. cost was given.')
  if (!leaks) return paid?.cost.value ?? 0
  const { ppe, from, to } = takeFromPool(caster, scene.roll('mysticDrain', 'P.P.E. lost to Mystic Drain', 4))
  scene.say(`${caster.name}: Mystic Drain wastes ${ppe}, ${fromTo(from, to)}`)
  return (paid?.cost.value ?? 0) + ppe
}

function buildUp({ campaign, spells }: Cast, holderId: string | null, ppe: number): void {
  if (!holderId || (ppe === 0 && spells.length === 0)) return
  const residue = openResidue(campaign, holderId)
  residue.ppe += ppe
  for (const { id } of spells) residue.casts[id] = (residue.casts[id] ?? 0) + 1
}

function setOffBurst(
  scene: Scene,
  { campaign, caster, level, spells, item, targets, input }: Cast,
): Partial<Attempt> {
  const spellId = spells[0]?.id ?? null
  const { narrated, untwisted } = input
  if (input.burst || campaign.rulings.burstChoice === 'roll')
    return burst(scene, { caster, level, spellId, targets, narrated, untwisted }, input.burst)
  const id = scene.newId()
  campaign.bursts[id] = {
    id,
    level,
    spellId,
    casterId: caster.id,
    releaseId: scene.entryId,
    targetIds: idsOf(targets),
    ...(item?.secret && { secret: true }),
    ...(narrated && { narrated }),
    ...(untwisted && { untwisted }),
  }
  scene.warn('The kind of burst waits in the Due list.')
  return { diversion: { pending: true } }
}

function setEcho(scene: Scene, { campaign, caster, name, spells }: Cast, { holderId }: EffectInForce): void {
  const minutes = scene.roll('echo', 'Minutes until the echo', 20)
  const id = scene.newId()
  const at = campaign.time + minutes * MINUTE
  campaign.echoes[id] = {
    id,
    at,
    spell: name,
    placeId: caster.placeId,
    casterId: caster.id,
    holderId,
    ...(spells[0] && { spellId: spells[0].id }),
  }
  scene.say(`It will echo in ${counted(minutes, 'minute')}.`)
}

function steps(cast: Cast): CastSteps {
  const { campaign, caster, payments, level, magic, input } = cast
  const isSpell = cast.isSpell && magic
  if (!campaign.ruleSets.residue) return {}
  const paid = cast.price?.unit === PPE ? cast.price : undefined
  // Of one row from several holders, the harshest counts.
  const effects = (magic ? effectsOn(campaign, caster) : []).sort((one, other) => other.amount - one.amount)
  const onSpells = (key: EffectKey) => (isSpell ? effects.find((effect) => effect.key === key) : undefined)
  const place = campaign.places[caster.placeId ?? '']
  const hazards = {
    lawBreaking: input.untwisted ? undefined : onSpells('lawBreaking'),
    failureChance: !input.untwisted && onSpells('failure') ? 2 * level : 0,
    burstChance: place && isSpell ? instability(campaign, place).value : 0,
  }
  const [echo, leaks] = [onSpells('echo'), hasPool(caster) && effects.some(({ key }) => key === 'drain')]
  const notes = isSpell && !input.untwisted ? distortions(effects, magicOf(cast)) : []
  const usual = campaign.rulings.castFeeds === 'place' ? caster.placeId : caster.id
  const feeds = input.feeds ? holderOf(campaign, input.feeds).id : usual
  const ruled = Boolean(input.outcome ?? input.burst)
  return {
    objections: flatMapped(payments, ({ payer, amount }) =>
      paid?.pooled && amount * input.times > payer.ppe
        ? [`${payer.name} has ${payer.ppe} of the ${amount * input.times} P.P.E. needed.`]
        : [],
    ),
    rulings: input.burst ? ['it bursts, with no roll.'] : [],
    settled: input.burst ? { fizzled: input.burst === FIZZLE && !input.untwisted } : {},
    preview: ({ times, misses }) => ({
      costs: misses ? [] : costProspects(cast, paid, leaks, times),
      prospects: [
        ...(ruled ? [] : hazardProspects(caster, hazards)),
        ...(echo && !misses ? [{ text: 'echoes' }] : []),
      ],
      warnings: notes,
    }),
    hazard: (scene) => (input.burst ? 'bursts' : ruled ? undefined : rollHazards(scene, caster, hazards)),
    pay(scene, attempt) {
      buildUp(cast, magic ? feeds : null, pay(scene, cast, paid, leaks))
      // After the cost, so that a burst which empties the pool takes what is left.
      if (attempt.outcome === 'bursts') Object.assign(attempt, setOffBurst(scene, cast))
    },
    after(scene, { fizzled }) {
      if (echo) setEcho(scene, cast, echo)
      if (!fizzled) for (const note of notes) scene.say(note)
    },
  }
}

export const residueCast: CastRule = {
  fields: { feeds: v.optional(Id), burst: v.optional(Id) },
  price,
  steps,
  // "The place" means wherever the caster now is.
  repeated: ({ characters, places }, { characterId, feeds }) => ({
    feeds: feeds && places[feeds] ? (characters[characterId]?.placeId ?? undefined) : feeds,
    burst: undefined,
  }),
}
