import * as v from 'valibot'
import type { Scene } from '../../engine/scene'
import { sum, term, type Prospect, type Worked } from '../../engine/working'
import { Amount } from '../../fields'
import { fromTo } from '../../words'
import type { Cast, CastRule, CastSteps } from '../../world/cast/steps'
import { PPE } from '../residue/row'
import { apFrom, chargeLoad, itemLoad, spellLoad } from './load'
import { provenanceOf } from './rulings'
import { stageOf } from './stages'

declare module '../../world/cast/input' {
  interface CastOptions {
    load?: number
  }
}

function loadOf({ campaign: { rulings }, item, scroll, level, input, price }: Cast): Worked {
  if (input.load !== undefined) return sum(term('Load as entered', input.load, 'gm'))
  if (item) return itemLoad(rulings, item, input.powers)
  if (scroll)
    return sum(
      term(`Scroll of level ${level}`, level * rulings.scrollLoad, provenanceOf(rulings, 'scrollLoad')),
    )
  if (input.points !== undefined) return sum(term('Points put in', input.points))
  if (!price?.pooled || price.unit !== PPE) return sum(term('Spell level', level))
  const label = rulings.ppeLoad === 'spent' && price.cost.value > 0 ? 'P.P.E. spent' : 'Spell level'
  return sum(term(label, spellLoad(rulings, level, price.cost.value), provenanceOf(rulings, 'ppeLoad')))
}

function steps(cast: Cast): CastSteps {
  const { campaign, caster, helpers, input } = cast
  const { rulings, ruleSets } = campaign
  if (!cast.magic && input.load === undefined) return {}
  const load = loadOf(cast)
  const countsMiss = rulings.failedLoad === 'always'
  const charge = (scene: Scene) => [caster, ...helpers].forEach((one) => chargeLoad(scene, one, load.value))
  return {
    rulings: input.load === undefined ? [] : [`it counts as ${input.load} SL.`],
    preview({ times, misses }) {
      if (!ruleSets.addiction || (misses && !countsMiss)) return {}
      const prospects: Prospect[] = [{ text: `+${load.value * times} SL`, working: load }]
      const warnings: string[] = []
      for (const one of [caster, ...helpers]) {
        const ap = one.ap + apFrom(rulings, one, load.value * times)
        if (ap === one.ap) continue
        prospects.push({ text: `${helpers.length > 0 ? `${one.name} ` : ''}AP ${fromTo(one.ap, ap)}` })
        const stage = stageOf(ap)
        if (stage.alarm && stage !== stageOf(one.ap))
          warnings.push(`${one.name} will pass ${stage.from} AP: ${stage.name}.`)
      }
      return { prospects, warnings }
    },
    missed: countsMiss ? charge : undefined,
    after: charge,
  }
}

export const addictionCast: CastRule = {
  fields: { load: v.optional(Amount) },
  steps,
  repeated: () => ({ load: undefined }),
}
