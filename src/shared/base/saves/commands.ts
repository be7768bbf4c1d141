import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import { term } from '../../engine/working'
import { Bonus, Id, Label, titled, whole } from '../../fields'
import { Refusal } from '../../refusal'
import { figure } from '../../words'
import { actorOf } from '../../world/find'
import { idsOf, type Phrase } from '../../world/phrase'
import { choosing, type LineReading } from '../../world/reading'
import { d20For, plainD20 } from '../d20/test'
import { saveKindsIn, SaveKind, SAVES } from './kinds'
import { rollSave } from './roll'
import { saveTarget } from './target'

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
      const own = term('Their bonus', victim.saveBonus)
      const d20 =
        'npc' in victim
          ? d20For(scene.game, campaign, { kind: 'save', who: victim, magic: true }, own)
          : plainD20(own)
      rollSave(scene, victim, target, d20)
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
