import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import type { Scene } from '../../engine/scene'
import { term } from '../../engine/working'
import { Id } from '../../fields'
import { Refusal } from '../../refusal'
import { counted, signed } from '../../words'
import { partyKnows } from '../../world/cast/naming'
import { actorOf, characterOf, find, holderOf, inPlay, presentAt } from '../../world/find'
import type { Character, Spell } from '../../world/state'
import { d20For } from '../../base/d20/test'
import { land } from '../../base/effects/cast'
import { doesSomething, measured } from '../../base/effects/effect'
import { causeOf, isUnnamed } from '../../base/effects/release'
import { strayEffect } from '../../base/effects/spells'
import { strike } from '../../base/effects/strike'
import { isDown } from '../../base/pools/health'
import { SAVES } from '../../base/saves/kinds'
import { burst, pickAtRandom } from './bursts'
import { reachedBy } from './holders'
import { echoName, mostCast, randomSpellOf } from './spells'

/** A decade under Random Psychic Effects owes some 14,600 saves; they are rolled a thousand at a time. */
const MOST_SAVES = 1000

/** The GM's rulings on a stray spell: whom it strikes, or that it is only narrated. */
const aim = { targetId: v.optional(Id), narrated: v.optional(v.boolean()) }

/** `casterId` is whoever cast the spell that this is an echo of. */
function strikeSomeone(
  scene: Scene,
  present: Character[],
  spell: Spell | undefined,
  { targetId, narrated }: { targetId?: string; narrated?: boolean },
  casterId: string | null = null,
): void {
  const standing = present.filter((one) => !isDown(scene.game, one))
  const target = targetId
    ? actorOf(scene.campaign, targetId)
    : pickAtRandom(scene, 'target', 'Who is struck', standing)
  if (!target) return scene.say('Nobody is there to be struck.')
  scene.concerns(target.id)
  if (targetId) scene.overrule(`it strikes ${target.name}.`)
  else scene.say(`It strikes ${target.name}.`)
  if (narrated) scene.overrule('its effect is narrated, and not applied.')
  else if (spell && doesSomething(measured(spell))) {
    const { campaign, entryId: id } = scene
    const unnamed = isUnnamed(campaign, { casterId, unnamed: !partyKnows(campaign, spell.id) })
    scene.because(causeOf(campaign, { id, casterId }), () =>
      strike(scene, { ...strayEffect(campaign, spell), unnamed }, [target]),
    )
  }
}

const waive = v.optional(v.boolean(), false)

/** What residue sets off by itself, once the GM takes it from the Due list. */
export const outbreakCommands = {
  resolveEchoes: defineCommand('residue', { echoIds: v.array(Id), waive, ...aim }, (scene, input) => {
    const { campaign } = scene
    const echoes = input.echoIds.flatMap((id) => campaign.echoes[id] ?? [])
    if (!echoes[0]) throw new Refusal('That echo is not waiting any more.')
    const subject =
      echoes.length > 1
        ? counted(echoes.length, 'echo', 'echoes')
        : `The echo of ${echoName(campaign, echoes[0])}`
    scene.headline(`${subject} ${input.waive ? 'found no energy' : 'went off'}`)
    for (const echo of echoes) {
      const { id, spellId, placeId, casterId } = echo
      scene.concerns(placeId)
      delete campaign.echoes[id]
      if (input.waive) continue
      scene.say(`A level-1 copy of ${echoName(campaign, echo)} takes its energy from whatever is near.`)
      strikeSomeone(scene, presentAt(campaign, placeId), campaign.spells[spellId ?? ''], input, casterId)
    }
  }),

  releaseRandomSpell: defineCommand('residue', { holderId: Id, ...aim }, (scene, { holderId, ...ruled }) => {
    const { campaign } = scene
    const { name } = holderOf(campaign, holderId)
    const residue = campaign.residues[holderId]
    if (!residue?.effects.randomSpell) throw new Refusal(`${name} has no Random Spell Effect.`)
    const { detail } = residue.effects.randomSpell
    const spell = detail
      ? randomSpellOf(scene.before, residue.effects.randomSpell)
      : mostCast(campaign, residue)
    const called = spell?.name ?? (detail || 'A spell of the GM’s choice')
    scene.headline(`${called} goes off by itself at ${name}`, holderId)
    if (detail && !spell) scene.warn('It is not on the spell list, so what it does is left to the GM.')
    strikeSomeone(scene, reachedBy(campaign, holderId), spell, ruled)
  }),

  psychicSaves: defineCommand('save', { characterIds: v.array(Id), waive }, (scene, input) => {
    const owing = input.characterIds
      .map((id) => actorOf(scene.campaign, id))
      .filter(({ savesOwed }) => savesOwed > 0)
    if (owing.length === 0) throw new Refusal('No six-hourly save is owed.')
    scene.headline(`Six-hourly saves${input.waive ? ' are waived' : ''}`, ...owing.map(({ id }) => id))
    for (const character of owing) {
      const { id, name } = character
      const count = input.waive ? character.savesOwed : Math.min(character.savesOwed, MOST_SAVES)
      character.savesOwed -= count
      if (input.waive) continue
      const test = { kind: 'save', who: character, magic: true } as const
      const { bonus, edge, sways } = d20For(
        scene.game,
        scene.campaign,
        test,
        term('Their bonus', character.saveBonus),
      )
      const faces = scene.dice(`save ${id}`, `${name}’s save against magic`)(edge ? 2 * count : count, 20)
      const kept = Math[edge === 'advantage' ? 'max' : 'min']
      const naturals = faces.slice(0, count).map((face, at) => kept(face, faces[count + at] ?? face))
      const missed = naturals.filter((face) => face + bonus.value < SAVES.spell.base).length
      const swayed = sways.length > 0 ? ` (${sways.map(({ label }) => label).join(', ')})` : ''
      const rolled = `${name}, d20${signed(bonus.value)}${edge ? ` with ${edge}` : ''}${swayed} against ${SAVES.spell.base}`
      if (missed === 0) scene.say(`${rolled}: ${counted(count, 'save')} made.`)
      else
        scene.warn(`${rolled}: ${missed} of ${count} missed. Each miss is a minor psychic power at level 1.`)
    }
  }),

  resolveBurst: defineCommand(
    'residue',
    { burstId: Id, rowId: v.optional(Id), ...aim },
    (scene, { burstId, rowId, targetId, ...ruled }) => {
      const { campaign } = scene
      const waiting = find(campaign.bursts, burstId, 'burst')
      const { casterId, level, spellId, releaseId = '', targetIds = [], secret, untwisted } = waiting
      const narrated = ruled.narrated || waiting.narrated
      const caster = characterOf(campaign, casterId)
      delete campaign.bursts[burstId]
      scene.because(causeOf(campaign, { id: casterId, casterId, secret }), () => {
        scene.announce([caster], ([name]) => `${name}’s spell bursts`)
        scene.concerns(caster.placeId)
        const chosen = targetId ? actorOf(campaign, targetId) : undefined
        if (chosen) scene.overrule(`it is aimed at ${chosen.name}.`)
        if (narrated) scene.overrule('its effect is narrated, and not applied.')
        const targets = chosen
          ? [chosen]
          : targetIds.flatMap((id) => inPlay(campaign).filter((one) => one.id === id))
        const { fizzled, diversion } = burst(
          scene,
          { caster, level, spellId, targets, narrated, untwisted },
          rowId,
        )
        const release = campaign.releases[releaseId]
        delete release?.pending
        if (fizzled) delete campaign.releases[releaseId]
        else if (release && !narrated)
          land(scene, { ...release, ...(chosen && { aimed: true }) }, targets, diversion)
      })
    },
  ),
}
