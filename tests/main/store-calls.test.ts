import { expect, test } from 'vitest'
import { storeCalls } from '../../src/main/desktop/store-calls'
import { Computer, ID } from './support/computer'

test('the screen can read a campaign over its port, but not delete, replace or import one', async () => {
  const calls = storeCalls((await Computer.withCampaign()).keeper)
  expect((await calls.openCampaign(ID)).ledger.campaign.name).toBe('Coast')
  expect(Object.keys(calls)).toEqual([
    'openCampaign',
    'latestRevision',
    'commit',
    'readEntries',
    'searchJournal',
    'gameNights',
  ])
})

test('nothing malformed gets from the port to the store', async () => {
  const calls = storeCalls((await Computer.withCampaign()).keeper)
  const { revision, mark } = (await calls.openCampaign(ID)).ledger
  const change = {
    campaignId: ID,
    revision: revision + 1,
    mark,
    after: mark,
    entries: [],
    cursor: 0,
    length: 0,
  }
  const naming = (value) => ({ ...change, patches: [{ op: 'replace', path: ['name'], value }] })

  for (const call of Object.values(calls)) await expect(call('../Backups')).rejects.toThrow('malformed')
  await expect(calls.commit(naming('Shore'), 'more')).rejects.toThrow('malformed commit')
  await expect(calls.commit({ ...naming('Shore'), cursor: -1 })).rejects.toThrow('at 0.cursor')
  await expect(calls.commit(naming({ constructor: 1 }))).rejects.toThrow('forbidden key')
  expect((await calls.openCampaign(ID)).ledger.revision).toBe(revision)

  expect(await calls.commit(naming('Shore'))).toBe('saved')
  expect((await calls.openCampaign(ID)).ledger.campaign.name).toBe('Shore')
})
