import * as v from 'valibot'
import { defineCommand, editing } from '../engine/command'
import { isKnown } from '../engine/filter'
import { Id } from '../fields'
import { listed } from '../words'
import { editTitle, hasNamesake, sayChanges } from './edits'
import { added, edited, entered, removed } from './facts'
import { actorOf, claimId, find } from './find'
import type { Place, PlaceDetails } from './state'

export const placeCommands = {
  savePlace: defineCommand(
    'setup',
    (game) => ({ id: Id, place: game.detailsSchema<PlaceDetails>('places'), editing }),
    (scene, { id, place, editing }) => {
      const { campaign } = scene
      const before = editing ? find(scene.before.places, id, 'place') : scene.before.places[id]
      scene.headline(before ? editTitle(before, place) : `${place.name} is added`, id)
      if (before?.name !== place.name && hasNamesake(scene.before.places, id, place.name))
        scene.warn(`Another place is called ${place.name}.`)
      if (before) sayChanges(scene, 'places', before, place)
      const saved = (campaign.places[id] ??= scene.game.newRecord<Place>('places', claimId(campaign, id), {}))
      scene.record(before ? edited : added, Object.assign(saved, place), { from: 'places' })
    },
  ),

  removePlace: defineCommand('setup', { placeId: Id }, (scene, { placeId }) => {
    const { places } = scene.campaign
    const place = find(places, placeId, 'place')
    scene.headline(`${place.name} is deleted`, placeId)
    scene.record(removed, place, { from: 'places' })
    delete places[placeId]
  }),

  move: defineCommand(
    'move',
    { characterIds: v.pipe(v.array(Id), v.nonEmpty('Choose who moves.')), placeId: v.nullable(Id) },
    (scene, { characterIds, placeId }) => {
      const { campaign } = scene
      const place = placeId && find(campaign.places, placeId, 'place')
      const movers = characterIds.map((id) => actorOf(campaign, id))
      scene.concerns(placeId, ...characterIds, ...movers.map((mover) => mover.placeId))
      for (const mover of movers) mover.placeId = placeId
      // The players see an NPC leave for a place where none of them is, and do not learn its name.
      const goal = place ? [{ ...place, secret: !isKnown(scene.game, campaign, place) }] : []
      scene.announce(
        movers,
        (names, [to] = []) => {
          const s = names.length > 1 ? '' : 's'
          return `${listed(names)} ${to ? `enter${s} ${to}` : `leave${s}`}`
        },
        goal,
      )
      if (place) scene.record(entered, place, {})
    },
  ),
}
