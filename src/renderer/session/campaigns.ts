import { GAME } from '@shared/game'
import { counted } from '@shared/words'
import { attempt, notify } from '../notices/notices.svelte'
import { remembered } from '../preferences/remembered'
import { newId, openOrAnother, session } from './session.svelte'
import { typing } from './typing.svelte'

export const openCampaign = (id?: string) => session.open(() => window.bridge.openCampaign(id))

/** Each tab comes back to its own campaign, whatever another has opened since. */
export const resumeCampaign = () => attempt(() => session.open(() => openOrAnother(remembered().campaignId)))

export const createCampaign = (name: string) =>
  session.open(() => window.bridge.createCampaign(GAME.newCampaign(newId(), name.trim())))

export async function createSample(): Promise<void> {
  const { sampleCampaign } = await import('@shared/sample')
  await session.open(() => window.bridge.createCampaign(sampleCampaign(newId())))
}

export async function deleteCampaign(id: string): Promise<void> {
  if (id !== session.ledger?.campaign.id) return window.bridge.deleteCampaign(id)
  await session.open(async () => {
    await window.bridge.deleteCampaign(id)
    return window.bridge.openCampaign()
  })
}

/** A page never learns whether its download was kept. */
export const exportedText = (file: string) =>
  window.bridge.edition === 'browser' ? `Sent ${file} to the browser’s downloads.` : `Exported to ${file}.`

export async function exportCampaign(): Promise<void> {
  typing.settle()
  await session.saving.flush()
  const file = await window.bridge.exportCampaign(session.campaign.id, session.saving.unsaved)
  if (file) notify(exportedText(file))
}

export async function importCampaigns(): Promise<void> {
  const ids = await window.bridge.importCampaigns()
  if (ids.length === 0) return
  await openCampaign(ids[0])
  notify(`Imported ${ids.length > 1 ? counted(ids.length, 'campaign') : session.campaign.name}.`)
}
