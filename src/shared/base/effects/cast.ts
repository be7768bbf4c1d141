import * as v from 'valibot'
import { hooksOf } from '../../engine/hooks'
import { isSame } from '../../engine/patches'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { partyKnows } from '../../world/cast/naming'
import type { Cast, CastRule, CastSteps } from '../../world/cast/steps'
import type { Character } from '../../world/state'
import { preventedBy } from '../fight/able'
import { isDown } from '../pools/health'
import { magicOf, statSaveOf } from '../saves/cast'
import { saveTarget, type Magic } from '../saves/target'
import { statOf } from '../stats/read'
import { heals, measuredParts } from './effect'
import { prospectsOf } from './prospects'
import { remember } from './release'
import { refuseUnfitTargets } from './resist'
import { partOf, resistedAs, savedAgainstBy } from './spells'
import { Release, UNTWISTED, type EffectPart, type Twists } from './state'
import { inReach, takeEffect } from './strike'

/** What has befallen a spell on its way, other than its twists. */
export interface Diversion extends Partial<Twists> {
  /** Another spell goes off in its place. */
  spellId?: string
  targets?: Character[]
  /** What it does is the GM's to narrate. */
  narrated?: boolean
  /** Nothing comes of it until the GM has settled its burst. */
  pending?: boolean
}

declare module '../../engine/rule-set' {
  interface RuleSet {
    /** How it changes what this magic does. */
    twists?(campaign: Campaign, magic: Magic, part: EffectPart): Partial<Twists>
  }
}
declare module '../../world/cast/steps' {
  interface Attempt {
    diversion?: Diversion
  }
}
declare module '../../world/cast/input' {
  interface CastOptions {
    /** The GM's ruling that nothing is applied to anyone. */
    narrated?: boolean
  }
}

/** A cast as it leaves its caster. */
function releaseFrom(scene: Pick<Scene, 'game' | 'campaign'>, id: string, cast: Cast): Release {
  const { game, campaign } = scene
  const { caster, spells, name } = cast
  const magic = magicOf(cast)
  const target = saveTarget(game, campaign, magic)
  const parts = spells.map(partOf)
  const [first] = parts
  const byStat = statSaveOf(cast)
  const twisted =
    first && !magic.untwisted
      ? hooksOf(game.inForce(campaign), 'twists').flatMap((twists) => twists(campaign, magic, first) ?? [])
      : []
  const twists = Object.assign({ ...UNTWISTED }, ...twisted)
  return {
    id,
    at: campaign.time,
    number: 0,
    name,
    casterId: caster.id,
    parts,
    level: caster.level,
    saveKind: magic.saveKind,
    defence: magic.defence ?? 'save',
    mindAltering: Boolean(magic.mindAltering),
    strength: target.value - Number(target.terms[0]?.value),
    ...(spells[0] && resistedAs(spells[0], magic.defence, target.value)),
    ...(byStat && { save: { stat: byStat.stat, target: byStat.needs.value } }),
    ...(!cast.magic && { knownAs: 'a power' }),
    ...(!isSame(twists, UNTWISTED) && { twists }),
  }
}

/** What is left of a release when another spell goes off in its place. */
const Swappable = v.omit(Release, ['attack', 'dodgeTarget', 'mundane', 'save'])

/** Lets a spell take effect, as far as a burst has left it. */
export function land(scene: Scene, release: Release, targets: Character[], diversion: Diversion = {}): void {
  const { spellId, targets: struck = targets, narrated, pending, ...more } = diversion
  if (pending) return remember(scene, { ...release, pending })
  if (narrated) return remember(scene, release)
  const was = release.twists ?? UNTWISTED
  const twists = { ...was, ...more, range: Math.round((was.range * (more.range ?? 100)) / 100) }
  const other = scene.campaign.spells[spellId ?? '']
  const caster = scene.campaign.characters[release.casterId ?? '']
  const swapped = other && {
    ...savedAgainstBy(scene.campaign, caster, other),
    name: other.name,
    parts: [partOf(other)],
    ...resistedAs(other, other.defence, release.attack?.bonus ?? (caster && statOf(caster, 'spell_attack'))),
    mindAltering: other.mindAltering,
    ...(!partyKnows(scene.campaign, other.id) && { unnamed: true }),
  }
  const landing = {
    ...(swapped ? v.parse(Swappable, release) : release),
    ...swapped,
    ...(!isSame(twists, UNTWISTED) && { twists }),
    ...(scene.inSecret && { secret: true }),
  }
  for (const { written, range } of measuredParts(landing))
    if (range && twists.range !== 100) scene.say(`${written.name} reaches ${range}.`)
  takeEffect(scene, landing, struck)
}

function steps(cast: Cast): CastSteps {
  const { game, campaign, targets, input } = cast
  if (!cast.isSpell) return {}
  const casters = [cast.caster, ...cast.helpers]
  const harmed = cast.spells.some(heals) ? [] : inReach(game, cast.spells, targets)
  if (cast.spells[0]?.defence === 'attack' && !input.narrated)
    refuseUnfitTargets(game, campaign, releaseFrom(cast, 'preview', cast), harmed)
  return {
    rulings: [
      ...(input.narrated ? ['its effect is narrated, and not applied.'] : []),
      ...(input.untwisted ? ['residue does not change its effect.'] : []),
    ],
    objections: [...new Set([...casters, ...harmed])].flatMap((one) => {
      if (isDown(game, one)) return `${one.name} is ${casters.includes(one) ? 'down' : 'already down'}.`
      const hindrance = casters.includes(one) && preventedBy(game, campaign, one, 'turn')
      return hindrance ? `${one.name} is ${hindrance}.` : []
    }),
    preview({ misses, fizzled }) {
      if (misses || fizzled || input.narrated) return {}
      return { prospects: prospectsOf(game, campaign, releaseFrom(cast, 'preview', cast), targets) }
    },
    after(scene, { outcome, fizzled, diversion }) {
      if (fizzled) return
      const wild = outcome === 'goes wild'
      if (wild && targets.length > 0)
        scene.say(
          'Nothing is applied to its targets. Roll saves from its entry if it strikes them after all.',
        )
      const aimed = targets.length > 0 && !wild
      const release = releaseFrom(scene, scene.entryId, cast)
      const earlier = input.times > 1 && campaign.releases[release.id]
      if (scene.inSecret) release.secret = true
      if (aimed) release.aimed = true
      else if (earlier && !earlier.aimed)
        release.repeats = { count: (earlier.repeats?.count ?? 1) + 1, met: {} }
      land(scene, release, targets, {
        ...diversion,
        ...((wild || input.narrated) && { narrated: true }),
      })
    },
  }
}

export const effectsCast: CastRule = {
  fields: { narrated: v.optional(v.boolean()), untwisted: v.optional(v.boolean()) },
  steps,
  repeated: () => ({ narrated: undefined, untwisted: undefined }),
}
