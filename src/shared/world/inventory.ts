import * as v from 'valibot'
import { defineCommand, editing } from '../engine/command'
import { isKnown } from '../engine/filter'
import type { Scene } from '../engine/scene'
import { unveil } from '../engine/veil'
import { Id } from '../fields'
import { Refusal } from '../refusal'
import { editTitle, sayChanges } from './edits'
import { itemStarted, removed } from './facts'
import { actorOf, characterOf, claimId, find } from './find'
import { ScrollDetails, type Item, type ItemDetails } from './state'

/** Tells the rules that a running item has a new bearer, or has just come on. */
function start(scene: Scene, item: Item): void {
  if (!item.active || !item.ownerId) return
  const bearer = actorOf(scene.campaign, item.ownerId)
  scene.because(item, () => scene.record(itemStarted, bearer, { itemId: item.id }))
}

export function switchItem(scene: Scene, item: Item, active: boolean): void {
  item.active = active
  start(scene, item)
}

export const inventoryCommands = {
  saveItem: defineCommand(
    'setup',
    (game) => ({
      id: Id,
      item: game.detailsSchema<ItemDetails>('items'),
      editing,
      switchOn: v.optional(v.boolean(), false),
    }),
    (scene, { id, item, editing, switchOn }) => {
      const { campaign } = scene
      const before = editing ? find(scene.before.items, id, 'item') : scene.before.items[id]
      const owner = item.ownerId && characterOf(campaign, item.ownerId)
      const changesHands = before?.ownerId !== item.ownerId
      const saved = (campaign.items[id] ??= scene.game.newRecord<Item>('items', claimId(campaign, id), {}))
      Object.assign(saved, item, { active: item.alwaysOn && (switchOn || saved.active) })
      const otherwise = before ? editTitle(before, item) : `${item.name} is added`
      scene.headline(owner && changesHands ? `${owner.name} takes ${item.name}` : otherwise, id, item.ownerId)
      if (before && owner && changesHands && before.name !== item.name)
        scene.say(`It was called ${before.name}.`)
      if (before) sayChanges(scene, 'items', before, item)
      if (changesHands || !before?.active) start(scene, saved)
      if (!item.secret) for (const holder of scene.game.holders(campaign)) unveil(holder, id)
    },
  ),

  switchItem: defineCommand('item', { itemId: Id, active: v.boolean() }, (scene, { itemId, active }) => {
    const item = find(scene.campaign.items, itemId, 'item')
    if (!item.alwaysOn) throw new Refusal(`${item.name} is not an always-on item.`)
    if (item.active === active) throw new Refusal(`${item.name} is already ${active ? 'on' : 'off'}.`)
    scene.secretIf(!isKnown(scene.game, scene.campaign, item), () =>
      scene.announce([item], ([name]) => `${name} is switched ${active ? 'on' : 'off'}`),
    )
    scene.concerns(item.ownerId)
    switchItem(scene, item, active)
  }),

  removeItem: defineCommand('setup', { itemId: Id }, (scene, { itemId }) => {
    const { items } = scene.campaign
    const item = find(items, itemId, 'item')
    scene.headline(`${item.name} is gone`, itemId, item.ownerId)
    scene.record(removed, item, { from: 'items' })
    delete items[itemId]
  }),

  saveScroll: defineCommand(
    'setup',
    { id: Id, scroll: ScrollDetails, editing },
    (scene, { id, scroll, editing }) => {
      const { campaign } = scene
      if (editing) find(campaign.scrolls, id, 'scroll')
      const subject = `scroll of ${find(campaign.spells, scroll.spellId, 'spell').name}`
      const owner = scroll.ownerId && characterOf(campaign, scroll.ownerId)
      scene.headline(
        owner ? `${owner.name} has a ${subject}` : `A ${subject} is put by`,
        scroll.ownerId,
        scroll.spellId,
      )
      campaign.scrolls[id] = { id, ...scroll }
    },
  ),

  removeScroll: defineCommand('setup', { scrollId: Id }, (scene, { scrollId }) => {
    const { scrolls, spells } = scene.campaign
    const { spellId, ownerId } = find(scrolls, scrollId, 'scroll')
    scene.headline(`A scroll of ${find(spells, spellId, 'spell').name} is gone`, ownerId, spellId)
    delete scrolls[scrollId]
  }),
}
