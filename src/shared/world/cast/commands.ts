import { isSecret } from '../../engine/audience'
import { defineCommand } from '../../engine/command'
import type { Scene } from '../../engine/scene'
import { counted } from '../../words'
import { join, newCharacter } from '../characters'
import { castMissed } from '../facts'
import { actorOf } from '../find'
import type { Character } from '../state'
import { conclude, payAndRelease } from './ending'
import { castFields, type CastInput } from './input'
import { spellOf } from './naming'
import { castTitle, planCast } from './plan'
import { previewCast } from './preview'
import { unnamedVerb } from './source'
import type { Cast, CastSteps } from './steps'
import { withUnit } from './unit'

/** The caster. An unplanned NPC joins the campaign first. */
function casterOf(scene: Scene, { characterId, newcomer }: CastInput): Character {
  const { game, campaign } = scene
  if (!newcomer || campaign.characters[characterId]) return actorOf(campaign, characterId)
  const placeId = campaign.places[newcomer.placeId ?? '']?.id ?? null
  return join(
    scene,
    newCharacter(game, campaign, characterId, { name: newcomer.name.trim(), npc: true, placeId }),
  )
}

/** One cast, through every rule set. Gives its outcome. */
function castOnce(scene: Scene, cast: Cast, steps: CastSteps[]): string {
  if (!steps.every((step) => step.check?.(scene) ?? true)) {
    for (const step of steps) step.missed?.(scene)
    conclude(scene, cast, castMissed)
    return 'misses'
  }
  const outcome = steps.map((step) => step.hazard?.(scene)).find(Boolean) ?? cast.input.outcome ?? 'works'
  payAndRelease(scene, cast, steps, { outcome, fizzled: outcome === 'fails' })
  return outcome
}

function performCast(scene: Scene, input: CastInput): void {
  const caster = casterOf(scene, input)
  const { cast, steps } = planCast(scene, caster, input)
  const verb = spellOf(caster, cast.verb, unnamedVerb(cast, input))
  const announce = (times: number, ending = '') =>
    scene.announce(
      [caster],
      (who, [does = ''], ...others) => castTitle(does, times, who, ...others) + ending,
      verb,
      cast.helpers,
      cast.targets,
    )
  const outcomes: string[] = []
  function repeat() {
    do {
      const level = input.levels[outcomes.length]
      if (level) scene.overrule(`cast ${outcomes.length + 1} is of level ${level}.`)
      const next = level ? planCast(scene, caster, { ...input, level }) : { cast, steps }
      outcomes.push(castOnce(scene, next.cast, next.steps))
    } while (outcomes.length < input.times && !steps.some((step) => step.stops?.()))
  }

  scene.because(isSecret(caster) && !cast.item?.secret ? caster : cast.item, () => {
    announce(input.times)
    scene.concerns(caster.placeId, cast.item?.id, ...cast.spells.map(({ id }) => id))
    for (const { objections } of steps) objections?.forEach((text) => scene.warn(text))
    for (const { rulings } of steps) rulings?.forEach((text) => scene.overrule(text))
    if (input.times > 1) scene.summarize(repeat)
    else repeat()
    if (outcomes.length < input.times)
      scene.warn(`${caster.name} could manage only ${counted(outcomes.length, 'cast')}.`)
    announce(
      outcomes.length,
      outcomes.every((one) => one === 'works') ? '' : `: it ${outcomes.join(', then ')}`,
    )
  })
}

export const castCommands = {
  cast: defineCommand('cast', castFields, performCast, {
    preview: (scene, input) => previewCast(scene, casterOf(scene, input), input),
    amended: (command, { game, campaign, was }) => withUnit(game, campaign, was, command),
    // An NPC whom it brought in stays, since their later casts are not in question.
    struck: (scene, input) =>
      void (input.newcomer && !scene.campaign.characters[input.characterId] && casterOf(scene, input)),
  }),
}
