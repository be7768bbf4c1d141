import * as v from 'valibot'
import { field, type Campaign, type ValuesOf } from '../../engine/state'
import { byId, Id, Name } from '../../fields'
import { Pin } from '../../world/state'

export const SceneDetails = v.object({
  name: Name,
  placeId: v.nullable(Id),
  npcIds: v.array(Id),
  pins: v.array(Pin),
  /** The party moves to its place as it is brought on. */
  movesParty: v.boolean(),
})
export type SceneDetails = v.InferOutput<typeof SceneDetails>

const PreparedScene = v.object({ id: Id, ...SceneDetails.entries, staged: v.boolean() })
export type PreparedScene = v.InferOutput<typeof PreparedScene>

const campaign = { scenes: field(byId(PreparedScene), {}, { records: true }) }

declare module '../../engine/state' {
  interface Campaign extends ValuesOf<typeof campaign> {}
}

export const stageState = { campaign }

export const offStage = ({ characters }: Campaign) =>
  Object.values(characters)
    .filter((character) => character.offStage && !character.retired)
    .sort((one, other) => one.seat - other.seat)

export const scenesWithNote = ({ scenes }: Campaign, noteId: string) =>
  Object.values(scenes).filter(({ pins }) => pins.some((pin) => pin.kind === 'note' && pin.id === noteId))
