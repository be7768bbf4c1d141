import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import type { Scene } from '../../engine/scene'
import { Amount, Bonus, Id, Label, titled, whole } from '../../fields'
import { Refusal } from '../../refusal'
import { counted, fromTo, signed } from '../../words'
import { find, holderOf } from '../../world/find'
import type { Place } from '../../world/state'
import { drawRows } from './draw'
import { disrupt, effectDetail, settleEffect } from './effects'
import { effectName } from './holders'
import { openResidue, residueModifier } from './modifier'
import { instability } from './instability'
import { PPE } from './row'
import { Disruption } from './schema'
import { randomSpellOf } from './spells'

function endEchoes(scene: Scene, holderId: string): void {
  const { echoes } = scene.campaign
  const queued = Object.values(echoes).filter((echo) =>
    [echo.placeId, echo.holderId ?? echo.casterId].includes(holderId),
  )
  for (const { id } of queued) delete echoes[id]
  if (queued.length > 0) scene.say(`${counted(queued.length, 'waiting echo ends', 'waiting echoes end')}.`)
}

function setInstability(scene: Scene, place: Place, percent: number): void {
  const { campaign } = scene
  scene.say(`Instability ${fromTo(instability(campaign, place).value, percent)}%`)
  Object.assign(place, { instability: percent, unstableSince: campaign.time })
}

export const residueCommands = {
  /** With no holder the result is only read out; `rowId` is the GM's pick in place of a roll. */
  rollResidue: defineCommand(
    'residue',
    { holderId: v.optional(Id), modifier: v.optional(Bonus, 0), rowId: v.optional(Id) },
    (scene, { holderId, modifier, rowId }) => {
      const { campaign } = scene
      const subject = holderId ? `Residue of ${holderOf(campaign, holderId).name}` : 'Residue'
      scene.headline(subject, holderId)
      if (rowId) scene.overrule('chosen, not rolled.')
      const characterId = campaign.characters[holderId ?? '']?.id
      const rows = drawRows(scene, { tableId: 'residue', characterId, holderId, modifier, rowId })
      for (const drawn of rows) {
        const text = drawn.cells.slice(1).join(' ')
        if (text.trim()) scene.say(text)
        if (holderId) settleEffect(scene, holderId, drawn)
      }
      if (rows.length > 0) scene.headline(`${subject}: ${rows.map(({ cells }) => cells[0]).join(' and ')}`)
      const residue = holderId && campaign.residues[holderId]
      if (residue) residue.rollDue = false
    },
  ),

  waiveResidueRoll: defineCommand('residue', { holderId: Id }, (scene, { holderId }) => {
    openResidue(scene.campaign, holderId).rollDue = false
    scene.headline(
      `This week’s residue roll for ${holderOf(scene.campaign, holderId).name} is waived`,
      holderId,
    )
  }),

  setEffect: defineCommand(
    'residue',
    {
      holderId: Id,
      key: Id,
      detail: v.optional(Label),
      amount: v.optional(Amount),
      revealed: v.optional(v.boolean()),
    },
    (scene, { holderId, key, detail, amount, revealed }) => {
      const { campaign } = scene
      const effect = campaign.residues[holderId]?.effects[key]
      const subject = `${effectName(campaign, { key, ...effect })} on ${holderOf(campaign, holderId).name}`
      if (!effect) throw new Refusal(`There is no ${subject}.`)
      const shown = revealed !== undefined && revealed !== effect.revealed
      scene.headline(`${subject} is ${shown ? (revealed ? 'revealed' : 'hidden') : 'changed'}`, holderId)
      if (key === 'randomSpell' && detail !== undefined && detail.trim() !== effect.detail) {
        const spell = randomSpellOf(scene.before, { detail })
        if (spell) effect.spellId = spell.id
        else delete effect.spellId
      }
      if (key !== 'disruption')
        Object.assign(effect, { detail: detail?.trim() ?? effect.detail, amount: amount ?? effect.amount })
      else if (detail !== effect.detail && v.is(Disruption, detail))
        Object.assign(effect, disrupt(scene, detail))
      effect.revealed = revealed ?? effect.revealed
      const particulars = effectDetail({ key, ...effect })
      if (particulars) scene.say(particulars)
    },
  ),

  /** With neither `ppe` nor `effects`, nothing is left, not even instability. Clearing a haze takes its weeks with it. */
  cleanse: defineCommand(
    'residue',
    { holderId: Id, ppe: v.optional(titled(PPE, Amount)), effects: v.optional(v.array(Id)) },
    (scene, { holderId, ppe, effects }) => {
      const { campaign } = scene
      const wholly = ppe === undefined && effects === undefined
      const before = residueModifier(campaign, holderId).value
      const residue = openResidue(campaign, holderId)
      scene.headline(
        `${holderOf(campaign, holderId).name} is ${wholly ? 'cleansed' : 'partly cleansed'}`,
        holderId,
      )
      for (const key of effects ?? (wholly ? Object.keys(residue.effects) : [])) {
        const effect = residue.effects[key]
        if (!effect) continue
        delete residue.effects[key]
        if (key === 'haze') residue.hazeWeeks = 0
        scene.say(`${effectName(campaign, { key, ...effect })} ends.`)
      }
      residue.ppe = Math.max(0, residue.ppe - (ppe ?? 0))
      if (wholly) {
        delete campaign.residues[holderId]
        endEchoes(scene, holderId)
        const place = campaign.places[holderId]
        if (place && instability(campaign, place).value > 0) setInstability(scene, place, 0)
      }
      scene.say(`Modifier ${signed(before)} → ${signed(residueModifier(campaign, holderId).value)}`)
    },
  ),

  destabilize: defineCommand(
    'residue',
    { placeId: Id, percent: whole(0, 100), radius: v.optional(Amount) },
    (scene, { placeId, percent, radius }) => {
      const { campaign } = scene
      const place = find(campaign.places, placeId, 'place')
      scene.headline(
        percent > 0 ? `${place.name} is ${percent}% unstable` : `${place.name} is stable`,
        placeId,
      )
      setInstability(scene, place, percent)
      place.radius = radius ?? place.radius
    },
  ),

  linkManifestations: defineCommand('setup', { tableId: v.nullable(Id) }, (scene, { tableId }) => {
    const table = tableId && find(scene.campaign.tables, tableId, 'table')
    scene.campaign.manifestationTableId = tableId
    scene.headline(
      table ? `Manifestations are rolled on ${table.name}` : 'No table is linked for manifestations',
    )
  }),
}
