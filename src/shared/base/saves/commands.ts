import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Holder } from '../../engine/state'
import { Bonus, Id, Label, titled, whole } from '../../fields'
import { Refusal } from '../../refusal'
import { figure, signed } from '../../words'
import { actorOf } from '../../world/find'
import { idsOf, type Phrase } from '../../world/phrase'
import { choosing, type LineReading } from '../../world/reading'
import { saveKindsIn, SaveKind, SAVES } from './kinds'
import { saveTarget } from './target'

const verdict = ({ saves, dodge }: { saves: boolean; dodge: boolean }) =>
  dodge ? (saves ? 'dodges' : 'is hit') : saves ? 'saves' : 'fails'

export const saved = defineFact<{ saves: boolean; dodge: boolean; rolled: string }>('saved', {
  audience: 'plainToSee',
  warns: ({ saves }) => !saves,
  words: (name, data) => `${name} ${verdict(data)}: ${data.rolled}`,
  players: (name, data) => `${name} ${verdict(data)}.`,
})

export function rollSave(
  scene: Scene,
  victim: Holder,
  target: number,
  bonus: number,
  dodge = false,
): boolean {
  const needs = target - bonus
  const check = {
    purpose: `save ${victim.id}`,
    label: `${victim.name}’s ${dodge ? 'dodge' : 'save'} (needs ${figure(needs)})`,
  }
  const { total, passes } = scene.check(check, 20, (face) => face >= needs)
  scene.record(saved, victim, {
    saves: passes,
    dodge,
    rolled: `${total}${bonus ? signed(bonus) : ''} against ${figure(target)}`,
  })
  return passes
}

const fields = {
  saveKind: SaveKind,
  casterId: v.optional(Id),
  strength: v.optional(titled('Spell strength', Bonus)),
  kind: v.optional(Label),
  mindAltering: v.optional(v.boolean()),
  characterIds: v.optional(v.array(Id), []),
  /** Victims who are not on the board. */
  strangers: v.optional(titled('Other victims', whole(0, 100)), 0),
  strangerBonus: v.optional(titled('Their bonus', Bonus), 0),
  target: v.optional(titled('Target number', Bonus)),
}

export const saveCommands = {
  save: defineCommand('save', fields, (scene, input) => {
    const { campaign } = scene
    const caster = input.casterId ? actorOf(campaign, input.casterId) : undefined
    const victims = [
      ...input.characterIds.map((id) => actorOf(campaign, id)),
      ...Array.from({ length: input.strangers }, (_, index) => ({
        id: `${index}`,
        name: `Target ${index + 1}`,
        saveBonus: input.strangerBonus,
        psionicSave: null,
      })),
    ]
    if (victims.length === 0) throw new Refusal('Choose who must save.')
    const magic = `${input.mindAltering ? 'mind-altering ' : ''}${SAVES[input.saveKind].name.toLowerCase()}`
    const unseen = victims.every((victim) => 'npc' in victim && victim.npc)
    scene.secretIf(unseen, () =>
      scene.announce(
        [],
        (_, [name] = []) => `Save against ${name ? `${name}’s ` : ''}${magic}`,
        caster ? [caster] : [],
      ),
    )
    if (input.target !== undefined) scene.overrule(`the target is ${figure(input.target)}.`)

    for (const victim of victims) {
      const target = input.target ?? saveTarget(scene.game, campaign, { ...input, caster }, victim).value
      rollSave(scene, victim, target, victim.saveBonus)
    }
  }),
}

export function readSave({ game, campaign, people, start, words }: Phrase): LineReading {
  const kinds = saveKindsIn(game, campaign).map((saveKind) => ({
    saveKind,
    name: SAVES[saveKind].name,
    hint: `${SAVES[saveKind].base}`,
  }))
  const strengths = words.filter((word) => /^[+-]\d+$/.test(word))
  const targets = words.filter((word) => /^\d+$/.test(word))
  if (strengths.length > 1 || targets.length > 1)
    return { needs: 'Give one target, such as 14, or one strength, such as +2.' }
  if (strengths.length + targets.length > 1)
    return { needs: 'A target is the whole number to reach, so leave out either it or the strength.' }
  const kind = words.filter((word) => ![...strengths, ...targets, 'mind'].includes(word))
  const magic = {
    strength: strengths.map(Number)[0],
    target: targets.map(Number)[0],
    mindAltering: words.includes('mind'),
  }
  return choosing(
    start,
    kind.length > 0 ? kind : ['spell'],
    kinds,
    'kind of save',
    ({ saveKind }) => ({
      command: { type: 'save', saveKind, characterIds: idsOf(people), ...magic },
    }),
    words.filter((word) => !kind.includes(word)),
  )
}
