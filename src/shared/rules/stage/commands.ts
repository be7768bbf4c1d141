import * as v from 'valibot'
import { defineCommand, editing, type Command } from '../../engine/command'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { Id, Label } from '../../fields'
import { Refusal } from '../../refusal'
import { listed, sameWord } from '../../words'
import { boardOf, partyPlace, rowIdOf, rowsOf } from '../../world/board'
import { numbered, removeCharacters } from '../../world/characters'
import { editTitle, hasNamesake } from '../../world/edits'
import { arrived, departed, edited, entered } from '../../world/facts'
import { characterOf, find, inPlay, isInPlay } from '../../world/find'
import { wordsOf } from '../../world/match'
import { idsOf, type Keyword } from '../../world/phrase'
import { setPinned } from '../../world/pins'
import { choosing } from '../../world/reading'
import type { Character } from '../../world/state'
import { readSubjects } from '../../world/subjects'
import { offStage, SceneDetails, type PreparedScene } from './state'

const namesOf = (characters: Character[]) =>
  listed(
    rowsOf(characters).map(({ name, members }) =>
      members.length > 1 ? `${name} ×${members.length}` : members[0].name,
    ),
  )

function npcsOf(campaign: Campaign, ids: string[], objection?: string): Character[] {
  const npcs = ids.map((id) => characterOf(campaign, id))
  const player = npcs.find(({ npc }) => !npc)
  if (player)
    throw new Refusal(objection ?? `Only NPCs wait off stage. ${player.name} can be retired instead.`)
  return npcs
}

export function bringOn(scene: Scene, npcs: Character[], placeId: string | null): void {
  const coming = npcs.filter(({ offStage, retired }) => offStage && !retired)
  for (const npc of npcs) Object.assign(npc, { offStage: false, placeId })
  for (const npc of coming) scene.record(arrived, npc, {})
  scene.concerns(...npcs.map(({ id }) => id))
}

/** A group that no scene holds is deleted, so that spent mooks do not pile up. Anyone else waits off stage. */
function clearAway(scene: Scene, npcs: Character[]): void {
  const held = new Set(Object.values(scene.campaign.scenes).flatMap(({ npcIds }) => npcIds))
  const isSpent = ({ id, group }: Character) => group !== null && !held.has(id)
  const leaving = npcs.filter((npc) => !isSpent(npc))
  scene.concerns(...npcs.map(({ id }) => id))
  for (const npc of leaving) npc.offStage = true
  removeCharacters(scene, npcs.filter(isSpent))
  for (const npc of leaving) scene.record(departed, npc, {})
}

export function takeDown(campaign: Campaign, prepared: PreparedScene): void {
  prepared.staged = false
  for (const pin of prepared.pins) setPinned(campaign, pin, false)
}

/** The scenes on stage that have no NPC in play but this one. A scene is cleared away with its last. */
export const scenesEndingWith = (campaign: Campaign, id: string) =>
  Object.values(campaign.scenes).filter(
    ({ staged, npcIds }) =>
      staged &&
      npcIds.includes(id) &&
      !npcIds.some((other) => other !== id && isInPlay(characterOf(campaign, other))),
  )

const characterIds = v.pipe(v.array(Id), v.nonEmpty('Choose who.'))

export const stageCommands = {
  saveScene: defineCommand(
    'setup',
    { id: Id, scene: SceneDetails, editing },
    (scene, { id, scene: details, editing }) => {
      const { campaign } = scene
      const before = editing ? find(campaign.scenes, id, 'scene') : campaign.scenes[id]
      if (details.placeId) find(campaign.places, details.placeId, 'place')
      npcsOf(campaign, details.npcIds)
      scene.headline(before ? editTitle(before, details) : `The scene ${details.name} is prepared`, id)
      if (before?.name !== details.name && hasNamesake(campaign.scenes, id, details.name))
        scene.warn(`Another scene is called ${details.name}.`)
      campaign.scenes[id] = { ...details, id, staged: before?.staged ?? false }
    },
  ),

  removeScene: defineCommand('setup', { sceneId: Id }, (scene, { sceneId }) => {
    scene.headline(`The scene ${find(scene.campaign.scenes, sceneId, 'scene').name} is deleted`, sceneId)
    delete scene.campaign.scenes[sceneId]
  }),

  stageScene: defineCommand('stage', { sceneId: Id }, (scene, { sceneId }) => {
    const { campaign } = scene
    const prepared = find(campaign.scenes, sceneId, 'scene')
    const place = campaign.places[prepared.placeId ?? '']
    const npcs = prepared.npcIds.map((id) => characterOf(campaign, id))
    scene.headline(`${prepared.name} is brought on`, sceneId, place?.id)
    prepared.staged = true
    if (place && prepared.movesParty) {
      for (const character of inPlay(campaign)) if (!character.npc) character.placeId = place.id
      scene.say(`The party enters ${place.name}.`)
      scene.record(entered, place, {})
    }
    if (npcs.length > 0) scene.say(`On stage: ${namesOf(npcs)}.`)
    bringOn(scene, npcs, place?.id ?? partyPlace(campaign) ?? null)
    for (const pin of prepared.pins) setPinned(campaign, pin, true)
  }),

  clearScene: defineCommand('stage', { sceneId: Id }, (scene, { sceneId }) => {
    const { campaign } = scene
    const prepared = find(campaign.scenes, sceneId, 'scene')
    scene.headline(`${prepared.name} is cleared away`, sceneId)
    // Those who have joined one of its groups since go with it.
    const rows = rowsOf(inPlay(campaign)).filter(({ id }) =>
      prepared.npcIds.some((npcId) => rowIdOf(characterOf(campaign, npcId)) === id),
    )
    takeDown(campaign, prepared)
    clearAway(
      scene,
      rows.flatMap(({ members }) => members),
    )
  }),

  bringOn: defineCommand('stage', { characterIds }, (scene, input) => {
    const npcs = npcsOf(scene.campaign, input.characterIds).filter(({ offStage }) => offStage)
    if (npcs.length === 0) throw new Refusal('They are on stage already.')
    scene.headline(`${namesOf(npcs)} ${npcs.length > 1 ? 'come' : 'comes'} on`)
    bringOn(scene, npcs, partyPlace(scene.campaign) ?? null)
  }),

  dismiss: defineCommand('stage', { characterIds }, (scene, input) => {
    const npcs = npcsOf(scene.campaign, input.characterIds).filter(isInPlay)
    if (npcs.length === 0) throw new Refusal('They are off stage already.')
    scene.headline(`${namesOf(npcs)} ${npcs.length > 1 ? 'are' : 'is'} cleared away`)
    clearAway(scene, npcs)
  }),

  /** A blank name hides them again. A group's members keep their numbers after it. */
  makeKnown: defineCommand('showing', { characterIds, name: Label }, (scene, input) => {
    const npcs = npcsOf(scene.campaign, input.characterIds, 'The players know their own characters already.')
    const name = input.name.trim()
    scene.headline(
      name
        ? `The players know ${namesOf(npcs)} as ${name}`
        : `${namesOf(npcs)} ${npcs.length > 1 ? 'are' : 'is'} hidden from the players`,
      ...input.characterIds,
    )
    for (const npc of npcs) {
      const number = npc.group && /\d+$/.exec(npc.name)?.[0]
      npc.knownAs = name && number ? numbered(name, number) : name
    }
    for (const npc of npcs) scene.record(edited, npc, { from: 'characters' })
  }),
}

interface Option {
  name: string
  hint: string
  command: Command
}

const sceneOptions = (scenes: PreparedScene[], type: 'stageScene' | 'clearScene'): Option[] =>
  scenes.map(({ id, name }) => ({ name, hint: 'scene', command: { type, sceneId: id } }))

const npcOptions = (npcs: Character[], type: 'bringOn' | 'dismiss', hint: string): Option[] =>
  rowsOf(npcs).map(({ name, members }) => ({ name, hint, command: { type, characterIds: idsOf(members) } }))

export const stageKeywords: Record<string, Keyword> = {
  stage: {
    hint: 'bring on a scene or an NPC',
    read({ campaign, text }) {
      const options = [
        ...sceneOptions(Object.values(campaign.scenes), 'stageScene'),
        ...npcOptions(offStage(campaign), 'bringOn', 'off stage'),
      ]
      return choosing('stage', wordsOf(text), options, 'scene or NPC off stage', ({ command }) => ({
        command,
      }))
    },
  },
  dismiss: {
    hint: 'clear away NPCs or a scene',
    read({ campaign, text }) {
      const words = wordsOf(text)
      const scenes = Object.values(campaign.scenes).filter(({ staged }) => staged)
      const onStage = boardOf(campaign).seats.filter(({ npc }) => npc)
      const { named, rest } = readSubjects(campaign, words)
      const isOfPeople = rest.length === 0 && !scenes.some(({ name }) => sameWord(name, text))
      const characterIds = idsOf(
        ['all', 'everyone', 'foes'].includes(words.join()) ? onStage : isOfPeople ? named : [],
      )
      if (characterIds.length > 0) return { command: { type: 'dismiss', characterIds }, characterIds }
      const options = [...sceneOptions(scenes, 'clearScene'), ...npcOptions(onStage, 'dismiss', 'NPC')]
      return choosing('dismiss', words, options, 'NPC or scene on stage', ({ command }) => ({ command }))
    },
  },
}
