import type { InputsOf } from '../../engine/command'
import { on } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import type { Campaign } from '../../engine/state'
import { partyPlace, rowsOf } from '../../world/board'
import type { Dependent, Gone } from '../../world/dependents'
import { departed, edited } from '../../world/facts'
import { idsOf } from '../../world/phrase'
import type { Pin } from '../../world/state'
import { bringOn, scenesEndingWith, stageCommands, stageKeywords, takeDown } from './commands'
import { stageState, type PreparedScene } from './state'

declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof stageCommands> {}
}

const leave = (scene: PreparedScene, id: string) =>
  (scene.npcIds = scene.npcIds.filter((other) => other !== id))

const clearedAway = (name: string) => `The scene ${name} is cleared away too.`

function* sceneDependents(campaign: Campaign, { from, id, name }: Gone): Generator<Dependent> {
  const { scenes } = campaign
  const isGone = (pin: Pin) => `${pin.kind}s` === from && pin.id === id
  for (const scene of Object.values(scenes)) {
    const loses = `The scene ${scene.name} loses`
    if (from === 'characters' && scene.npcIds.includes(id))
      yield [`${loses} ${name}.`, () => leave(scene, id)]
    if (from === 'places' && scene.placeId === id) yield [`${loses} its place.`, () => (scene.placeId = null)]
    if (scene.pins.some(isGone))
      yield [`${loses} a pin.`, () => (scene.pins = scene.pins.filter((pin) => !isGone(pin)))]
  }
  for (const scene of from === 'characters' ? scenesEndingWith(campaign, id) : [])
    yield [clearedAway(scene.name), () => takeDown(campaign, scene)]
}

export const stage: RuleSet = {
  id: 'stage',
  name: 'Scenes',
  commands: stageCommands,
  state: stageState,
  *references({ scenes, places, characters }) {
    for (const { name, placeId, npcIds } of Object.values(scenes)) {
      yield [name, placeId, places]
      for (const id of npcIds) yield [name, id, characters]
    }
  },
  dependents: sceneDependents,
  underWay: ({ scenes }) =>
    Object.values(scenes).flatMap(({ name, staged }) => (staged ? `${name} is on stage` : [])),
  kinds: { stage: 'Scenes' },
  keywords: stageKeywords,
  verbs: [
    {
      name: 'known',
      hint: 'to the players, and as what',
      group: true,
      read({ people, character, words, typed }) {
        const name =
          typed.slice(words[0] === 'as' ? 1 : 0).join(' ') || (character.group?.name ?? character.name)
        return rowsOf(people).length > 1
          ? { needs: 'Name one NPC or group.' }
          : { command: { type: 'makeKnown', characterIds: idsOf(people), name } }
      },
    },
  ],
  reactions: [
    on(departed, (scene, { id }) => {
      for (const prepared of scenesEndingWith(scene.campaign, id)) {
        takeDown(scene.campaign, prepared)
        scene.concerns(prepared.id)
        scene.say(clearedAway(prepared.name))
      }
    }),
    // An NPC who becomes a player character could not be brought on again.
    on(edited, (scene, { id }, { from }) => {
      const character = from === 'characters' ? scene.campaign.characters[id] : undefined
      if (!character || character.npc) return
      for (const held of Object.values(scene.campaign.scenes)) if (held.npcIds.includes(id)) leave(held, id)
      if (character.offStage) bringOn(scene, [character], partyPlace(scene.campaign) ?? null)
    }),
  ],
}
