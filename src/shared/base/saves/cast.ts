import * as v from 'valibot'
import { figure } from '../../words'
import type { Cast, CastRule, CastSteps } from '../../world/cast/steps'
import { SaveKind } from './kinds'
import { saveTarget, type Magic } from './target'

declare module '../../world/cast/input' {
  interface CastOptions {
    saveKind?: SaveKind
    /** The GM's ruling that the spell works as its book says, whatever residue would make of it. */
    untwisted?: boolean
  }
}

export const magicOf = ({ caster, input, scroll, spells }: Cast): Magic => ({
  caster,
  saveKind:
    input.saveKind ?? (scroll ? 'scroll' : input.ritual ? 'ritual' : (spells[0]?.saveKind ?? 'spell')),
  defence: input.saveKind ? 'save' : (spells[0]?.defence ?? 'save'),
  kind: input.kind ?? spells[0]?.kind,
  mindAltering: spells.some((spell) => spell.mindAltering),
  untwisted: input.untwisted,
})

function steps(cast: Cast): CastSteps {
  const magic = magicOf(cast)
  if (cast.level === 0 || magic.defence === 'none') return {}
  const dodge = magic.defence === 'dodge'
  const target = saveTarget(cast.game, cast.campaign, magic)
  return {
    preview: ({ misses, fizzled }) => ({
      prospects:
        misses || fizzled
          ? []
          : [{ text: `${dodge ? 'dodge' : 'save'} ${figure(target.value)}`, working: target }],
    }),
    after(scene, { fizzled }) {
      if (!fizzled)
        scene.say(
          `${dodge ? 'Dodge' : 'Save'} ${figure(target.value)}${magic.mindAltering && !dodge ? ', or by the victim’s own save against psionics' : ''}`,
        )
    },
  }
}

export const savesCast: CastRule = { fields: { saveKind: v.optional(SaveKind) }, steps }
