import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { Id } from '../../fields'
import { DoneAlready, Refusal } from '../../refusal'
import { capitalized, listedBriefly } from '../../words'
import { UNNAMED } from '../../world/cast/naming'
import { actorOf } from '../../world/find'
import { idsOf, type Phrase } from '../../world/phrase'
import type { LineReading } from '../../world/reading'
import type { Character } from '../../world/state'
import { conditionsOn, heldBy } from '../conditions/running'
import { readStatSave } from '../saves/check'
import { tellSwing } from '../hitting/roll'
import { readSave } from '../saves/commands'
import { callTitle } from './calls'
import { conditionOf, isOnSelf, isResisted, measuredParts, nameOf } from './effect'
import { prospectsOf } from './prospects'
import { causeOf, hasMet, isUnnamed, latestRelease, meet, releaseName } from './release'
import { refuseUnfitTargets } from './resist'
import type { Release } from './state'
import { befall, inReach, strike } from './strike'

const savesTitle = (spell: string, caster?: string) =>
  `Saves against ${caster ? `${caster}’s ${spell.replace(/^an? /, '')}` : spell}`

function metText(release: Release, people: Character[]): string {
  const who = `${listedBriefly(people.map(({ name }) => name))} ${people.length > 1 ? 'have' : 'has'}`
  const how = !isResisted(release)
    ? 'been struck by'
    : release.attack
      ? 'been attacked with'
      : release.defence === 'dodge'
        ? 'tried to dodge'
        : 'saved against'
  return `${who} already ${how} ${releaseName(release)}.`
}

/** Nobody meets one cast twice. Those who have are passed over, and it is refused if that leaves nobody. */
function openRelease(
  { game, campaign }: Scene,
  { releaseId, characterIds }: { releaseId: string; characterIds: string[] },
) {
  const release = campaign.releases[releaseId]
  if (!release) throw new Refusal('That cast is too long ago to save against, or never took effect.')
  const name = releaseName(release)
  if (release.pending)
    throw new Refusal(`${capitalized(name)} waits for its burst. Settle that in Due first.`)
  const named = inReach(
    game,
    release.parts,
    [...new Set(characterIds)].map((id) => actorOf(campaign, id)),
  )
  const met = named.filter((one) => hasMet(release, one))
  const targets = named.filter((target) => !met.includes(target))
  const warnings = met.length > 0 ? [metText(release, met)] : []
  if (targets.length === 0) {
    const entryId = release.met?.[met[0]?.id ?? ''] ?? release.id
    throw new DoneAlready(warnings.join(), Number(entryId.replace(/\D/g, '')))
  }
  refuseUnfitTargets(game, campaign, release, targets)
  const caster = campaign.characters[release.casterId ?? '']
  return { release, name, caster, targets, warnings, title: savesTitle(name, caster?.name) }
}

/** What times a cast on its caster, for want of anyone to put its condition on. */
const timingsOf = (campaign: Campaign, release: Release) =>
  measuredParts(release).flatMap((part) => {
    const { written } = part
    const isFirst = !release.aimed && !release.met
    if (isOnSelf(part) || !conditionOf(written) || !(isFirst || written.concentration)) return []
    return (
      conditionsOn(campaign, release.casterId ?? '').find(
        ({ sourceId, text }) => sourceId === written.sourceId && text === written.name,
      ) ?? []
    )
  })

export const effectsCommands = {
  /** The GM's word on an attack roll that waits in Due. */
  callAttack: defineCommand('attack', { callId: Id, hits: v.boolean() }, (scene, { callId, hits }) => {
    const { campaign } = scene
    const call = campaign.calls[callId]
    if (!call) throw new Refusal('That attack no longer waits for your word.')
    const { effect, natural, rolled, secret } = call
    const [attacker, target] = [campaign.characters[effect.casterId ?? ''], actorOf(campaign, call.targetId)]
    scene.headline(`${callTitle(campaign, call)} ${hits ? 'hits' : 'misses'}`, attacker?.id, target.id)
    scene.because(causeOf(campaign, { id: scene.entryId, casterId: effect.casterId, secret }), () => {
      const sourceId = effect.parts[0]?.sourceId
      const swing = {
        attack: nameOf(effect),
        ...(sourceId && { sourceId }),
        natural,
        margin: 0,
        hits,
        critical: false,
      }
      tellSwing(scene, attacker, target, swing, rolled)
      if (hits) befall(scene, effect, [{ target, swing }])
    })
    delete campaign.calls[callId]
  }),

  /** Saves against a cast that named no targets, and its effect on those whom it strikes. */
  saveAgainst: defineCommand(
    'save',
    { releaseId: Id, characterIds: v.pipe(v.array(Id), v.nonEmpty('Choose who must save.')) },
    (scene, input) => {
      const { campaign } = scene
      const { release, name, caster, targets, warnings, title } = openRelease(scene, input)
      const spell = isUnnamed(campaign, release) ? (release.knownAs ?? UNNAMED) : name
      scene.because(causeOf(campaign, release), () => {
        scene.announce([], (_, [known] = []) => savesTitle(spell, known), caster ? [caster] : [])
        scene.headline(title, caster?.id)
        for (const warning of warnings) scene.warn(warning)
        const timings = timingsOf(campaign, release)
        meet(scene, release, strike(scene, release, targets))
        // A spell that has caught nobody is still held.
        const isAllThatIsHeld = caster && heldBy(campaign, caster).length === timings.length
        for (const timing of timings)
          if (!timing.heldBy || !isAllThatIsHeld) delete campaign.conditions[timing.id]
      })
    },
    {
      preview(scene, input) {
        const { release, targets, warnings, title } = openRelease(scene, input)
        return { title, prospects: prospectsOf(scene.game, scene.campaign, release, targets), warnings }
      },
    },
  ),
}

export function readSaveAgainst(phrase: Phrase): LineReading {
  const release = phrase.words.length === 0 && latestRelease(phrase.campaign, phrase.people)
  if (!release) return readStatSave(phrase) ?? readSave(phrase)
  if (phrase.singledOut && phrase.people.some(({ id }) => id === release.casterId))
    return { needs: 'Nobody saves against their own spell. Name a kind of save, or leave the caster out.' }
  // "all save" does not turn a spell on its own caster.
  const characterIds = idsOf(phrase.people).filter((id) => id !== release.casterId)
  return { command: { type: 'saveAgainst', releaseId: release.id, characterIds } }
}
