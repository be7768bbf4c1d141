import * as v from 'valibot'
import { sum, term, type Worked } from '../../engine/working'
import { capitalized, figure } from '../../words'
import type { Cast, CastRule, CastSteps } from '../../world/cast/steps'
import { spellSave } from './by-stat'
import { SaveKind } from './kinds'
import { addedStrength, saveTarget, type Magic } from './target'

declare module '../../world/cast/input' {
  interface CastOptions {
    saveKind?: SaveKind
    /** The GM's ruling that the spell works as its book says, whatever residue would make of it. */
    untwisted?: boolean
  }
}

export const magicOf = ({ caster, input, scroll, spells, magic }: Cast): Magic => ({
  caster,
  saveKind:
    input.saveKind ?? (scroll ? 'scroll' : input.ritual ? 'ritual' : (spells[0]?.saveKind ?? 'spell')),
  defence: input.saveKind ? 'save' : (spells[0]?.defence ?? 'save'),
  kind: input.kind ?? spells[0]?.kind,
  mindAltering: spells.some((spell) => spell.mindAltering),
  dodgeTarget: spells[0]?.dodgeTarget,
  untwisted: input.untwisted || !magic,
  ...(!magic && { strength: 0 }),
})

/** The save against its caster's DC, in a game that has one. A kind of save that the GM gives comes first. */
export function statSaveOf(cast: Cast): { stat: string; needs: Worked } | undefined {
  const { game, campaign, caster, spells, input } = cast
  const magic = magicOf(cast)
  const save =
    magic.defence === 'save' &&
    !input.saveKind &&
    spellSave(campaign, caster, { ...spells[0], saveKind: magic.saveKind })
  return save
    ? { stat: save.stat, needs: sum(term('DC', save.target, 'gm'), ...addedStrength(game, campaign, magic)) }
    : undefined
}

function steps(cast: Cast): CastSteps {
  const magic = magicOf(cast)
  if (!cast.isSpell || magic.defence === 'none' || magic.defence === 'attack') return {}
  const dodge = magic.defence === 'dodge'
  const byStat = statSaveOf(cast)
  const target = byStat?.needs ?? saveTarget(cast.game, cast.campaign, magic)
  const stat = byStat && byStat.stat !== 'save' ? ` ${byStat.stat}` : ''
  const text = `${dodge ? 'dodge' : 'save'}${stat} ${figure(target.value)}`
  const psionic = magic.mindAltering && !dodge && !byStat
  return {
    preview: ({ misses, fizzled }) => ({ prospects: misses || fizzled ? [] : [{ text, working: target }] }),
    after(scene, { fizzled }) {
      if (!fizzled)
        scene.say(`${capitalized(text)}${psionic ? ', or by the victim’s own save against psionics' : ''}`)
    },
  }
}

export const savesCast: CastRule = { fields: { saveKind: v.optional(SaveKind) }, steps }
