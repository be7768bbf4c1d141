import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { FORMAT } from '@shared/backup/version'
import { IDBObjectStore } from 'fake-indexeddb'
import { describe, expect, test, vi } from 'vitest'
import { diskFolder } from '../../src/main/desktop/disk'
import { bytesOf } from '../../src/main/keeping/backup-file'
import { writeBackup } from '../../src/main/keeping/dated-files'
import { readCopy } from '../../src/main/keeping/disk-copy'
import { decode, encode } from '../../src/main/storage/layout'
import {
  captured,
  CAPTURED_ID as ID,
  RELEASED,
  titlesOf,
  woundTitle,
  writeCapturedFolder,
  writeRows,
} from '../support/captured'
import { imported, stepTo } from '../support/frozen'
import { Computer } from './support/computer'

const homeIn = (desk, ...path) => join(desk.standard, `campaign-${ID}`, ...path)
const fileOf = (desk, ...path) => JSON.parse(readFileSync(homeIn(desk, ...path), 'utf8'))

async function opened(desk) {
  const { ledger } = await desk.keeper.openCampaign(ID)
  await desk.keeper.flush()
  const entries = await desk.keeper.readEntries(ID, 0, Infinity)
  return { ...ledger, titles: entries.map(({ title }) => title) }
}

const exported = async (desk) => JSON.parse(await (await desk.keeper.exportBackup(ID)).file.text())

async function started(prepare) {
  const desk = new Computer()
  await prepare(desk)
  return desk.start()
}

describe.each(RELEASED)('a campaign as it was kept in format %i, with fake-indexeddb', (format) => {
  async function expectMigrated(desk) {
    expect(await opened(desk)).toMatchObject({
      campaign: { day: 36, exactAp: false, characters: { dara: { ap: 50, secrets: { known: { ap: 0 } } } } },
      cursor: 9,
      titles: titlesOf(format),
    })
  }

  const inStore = (desk) => writeRows(captured(format).store, desk.indexedDB)
  const inFolder = (desk) => writeCapturedFolder(desk.standard, format)
  const inBoth = (desk) => Promise.all([inStore(desk), inFolder(desk)])

  const PLACES = {
    'the store': inStore,
    'the store and its disk copy': inBoth,
    'a disk copy': inFolder,
    'a dated backup': async (desk) => {
      inFolder(desk)
      const folder = diskFolder(desk.standard)
      await writeBackup(folder, await readCopy(folder, ID), 'routine')
      rmSync(homeIn(desk, 'current'), { recursive: true })
    },
    'a disk copy that mends the store': async (desk) => {
      await inBoth(desk)
      await desk.tamper('parts', (rows) => rows.clear())
    },
  }

  test.each(Object.keys(PLACES))('in %s is migrated, and a backup in the old format stays', async (place) => {
    const desk = await started(PLACES[place])
    await expectMigrated(desk)
    await desk.start()
    await expectMigrated(desk)
    expect(fileOf(desk, 'current', 'index.json').head.format).toBe(FORMAT)
    const backups = (await diskFolder(desk.standard).list([`campaign-${ID}`]))
      .filter(({ name }) => name.endsWith('.json'))
      .map(({ name }) => fileOf(desk, name))
    expect(backups).toContainEqual(
      expect.objectContaining({ format, campaigns: [expect.objectContaining({ cursor: 9 })] }),
    )
    expect(desk.status).toMatchObject({ trouble: null, splits: [] })
  })

  test('in a file is migrated as it is imported', async () => {
    const { file } = await (await started(inStore)).keeper.exportBackup(ID)
    const desk = await new Computer().start()
    await desk.keeper.importBackup(await bytesOf(file))
    await expectMigrated(desk)
  })

  test('undoes an amendment of an amendment, and redoes one that was undone', async () => {
    const game = imported(await exported(await started(inStore)))
    const wounds = (cursor) => [stepTo(game, cursor).party.brann.wounds, game.journal[3].title]
    expect([7, 6, 5].map(wounds)).toEqual([5, 6, 4].map((size) => [size, woundTitle(format, size)]))
    expect(stepTo(game, 11).party.brann.wounds).toBe(2)
    expect(game.journal[8].title).toBe(woundTitle(format, 2))
    game.amend(8, { command: null })
    expect(game.party.brann.wounds).toBe(0)
  })

  test('is migrated once when it is listed and opened at the same moment, with progress shown', async () => {
    const desk = await started(inStore)
    const [[listed]] = await Promise.all([desk.keeper.listCampaigns(), expectMigrated(desk)])
    expect(listed).toMatchObject({ name: 'Ashen Coast', day: 36 })
    expect(await desk.backups('migration')).toHaveLength(1)
    const shown = desk.statuses.flatMap(({ work }) => work ?? [])
    expect(shown.map(({ label, done }) => `${label} ${+done.toFixed(2)}`)).toEqual(
      [0, 0.55, 0.9].map((done) => `Updating the campaign ${done}`),
    )
  })

  test('stays in its old format if the update is cancelled, until it is opened again', async () => {
    const desk = await started(inStore)
    const before = await exported(desk)
    desk.beforeWrite = () => desk.keeper.cancelWork()
    await expect(desk.keeper.openCampaign(ID)).rejects.toThrow('Updating the campaign was cancelled')
    desk.beforeWrite = () => {}
    expect(await desk.keeper.listCampaigns()).toMatchObject([{ name: 'Ashen Coast (not yet updated)' }])
    expect(await exported(desk)).toMatchObject({ format, campaigns: before.campaigns })
    await expectMigrated(desk)
    expect(await desk.keeper.listCampaigns()).toMatchObject([{ name: 'Ashen Coast', day: 36 }])
  })

  const FAULTS = {
    'its backup cannot be written': (desk) => {
      desk.beforeWrite = (name) => {
        if (name.includes('migration')) throw new Error('Interrupted')
      }
      return () => (desk.beforeWrite = () => {})
    },
    'the store stops after the old rows are deleted': () => {
      const add = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
        throw new Error('Interrupted')
      })
      return () => add.mockRestore()
    },
  }
  test.each(Object.keys(FAULTS))('stays whole in its old format if %s', async (fault) => {
    const desk = await started(inStore)
    const before = await exported(desk)
    const end = FAULTS[fault](desk)
    await expect(desk.keeper.openCampaign(ID)).rejects.toThrow('Interrupted')
    expect(await exported(desk)).toMatchObject({ format, campaigns: before.campaigns })
    end()
    await desk.start()
    await expectMigrated(desk)
  })

  describe('with one entry garbled in the store', () => {
    /** Folds the log into a page, which takes no account of the format, and spoils the fifth entry there. */
    async function garble(desk, hasCopy) {
      await inStore(desk)
      await desk.newStore().compact(ID)
      if (hasCopy) await desk.start()
      await desk.tamper('parts', (rows) =>
        rows.toCollection().modify((bytes, row) => {
          row.value = encode(decode(bytes).replace('{"seq":4,', '{"seq"?4,'))
        }),
      )
    }

    test('is mended from its disk copy', async () => {
      await expectMigrated(await started((desk) => garble(desk, true)))
    })

    test('and no copy keeps the rest, and says so', async () => {
      const desk = await started((desk) => garble(desk, false))
      expect((await opened(desk)).titles).toEqual(
        titlesOf(format).with(4, 'This entry is damaged and cannot be read'),
      )
      expect(desk.status.notices.join()).toContain('Part of the journal of Ashen Coast was damaged')
      const game = stepTo(imported(await exported(desk)), 5)
      expect(game.party.brann.wounds).toBe(4)
      expect(() => game.undo()).toThrow(/damaged/)
    })
  })
})
