import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { datedName } from '@shared/backup/dated'
import { expect, onTestFinished, test } from 'vitest'
import { builtFile } from '../../src/main/built-files.js'
import { diskFolder } from '../../src/main/desktop/disk'
import { findBackups } from '../../src/main/keeping/dated-files'
import { readCopy, scrubCopy, writeCopy } from '../../src/main/keeping/disk-copy'
import { campaignOf, layOut, paged } from '../../src/main/storage/saved'
import { played } from '../support/campaigns'

const laidOut = (archive) => layOut(paged(archive))

function newFolder() {
  const root = mkdtempSync(join(tmpdir(), 'residuum-'))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  return { root, folder: diskFolder(root) }
}

const bytes = new Uint8Array([1, 2, 3])

test('a backup folder that has gone is reported, and not made again', async () => {
  const { root, folder } = newFolder()
  rmSync(root, { recursive: true })
  await expect(folder.list([])).rejects.toThrow(/ENOENT/)
  await expect(folder.write(['campaign-a', 'file'], bytes)).rejects.toThrow(/ENOENT/)
  expect(existsSync(root)).toBe(false)
})

test('only the folders of campaigns can be reached', async () => {
  const { root, folder } = newFolder()
  const paths = [
    [],
    ['campaign-a'],
    ['photos', 'a'],
    ['campaign-a', '..'],
    ['campaign-a', 'a/b'],
    ['campaign-a', 'a\\b'],
  ]
  for (const path of paths) {
    await expect(folder.write(path, bytes)).rejects.toThrow()
    await expect(folder.remove(path)).rejects.toThrow()
  }
  expect(readdirSync(root)).toEqual([])
})

test('after a change the disk copy writes one file, however long the journal', async () => {
  const { folder } = newFolder()
  const [archive] = played(1000)
  const { head, parts } = laidOut(archive)
  const saved = { head, changes: [], read: async (asked) => asked.map(({ name }) => parts.get(name)) }
  await writeCopy(folder, saved, 'none', false)

  const patches = [{ op: 'replace', path: ['name'], value: 'Renamed' }]
  saved.changes.push({ revision: 1, patches, entries: [], cursor: 1000, length: 1000 })
  const written = []
  const watched = {
    ...folder,
    write: (path, bytes) => written.push(path.at(-1)) && folder.write(path, bytes),
  }
  await writeCopy(watched, saved, await readCopy(folder, head.id), false)
  expect(written).toEqual(['index.json'])
  expect(await campaignOf(await readCopy(folder, head.id))).toEqual({ ...archive.campaign, name: 'Renamed' })
})

test('another computer’s files survive a check of the copy, and a rotted part is written afresh', async () => {
  const { root, folder } = newFolder()
  const [archive] = played(10)
  const { head, parts } = laidOut(archive)
  const saved = { head, changes: [], read: async (asked) => asked.map(({ name }) => parts.get(name)) }
  const inCopy = (name) => [`campaign-${head.id}`, 'current', name]
  await writeCopy(folder, saved, 'none', false)
  await folder.write(inCopy('state-abc.json'), bytes)
  await folder.write(inCopy(head.state.name), new Uint8Array(head.state.size))

  await writeCopy(folder, saved, await readCopy(folder, head.id), true)
  await scrubCopy(folder, saved)
  expect(existsSync(join(root, ...inCopy('state-abc.json')))).toBe(true)
  expect(await campaignOf(await readCopy(folder, head.id))).toEqual(archive.campaign)
})

test('a long name with a dot, in any script, still makes a backup’s file name', async () => {
  const { folder } = newFolder()
  const name = datedName({ name: `Том 2. ${'𒀭'.repeat(90)}`, savedAt: 0, reason: 'migration' })
  await folder.write(['campaign-a', name], bytes)
  expect(await folder.list(['campaign-a'])).toEqual([{ name, size: 3 }])
})

test('the companion that macOS writes beside a backup is not listed as another', async () => {
  const { folder } = newFolder()
  const names = ['Coast', '._Odd'].map((name, savedAt) => datedName({ name, savedAt, reason: 'manual' }))
  for (const name of [...names, `._${names[0]}`]) await folder.write(['campaign-a', name], bytes)
  expect((await findBackups([folder], 'a')).map(({ name }) => name)).toEqual(['._Odd', 'Coast'])
})

test('only the built files of the app are served', () => {
  expect(builtFile('/').path).toBe('/index.html')
  expect(builtFile('/assets/index-Bx_1.js').headers['content-type']).toBe('text/javascript')
  for (const path of [
    '/../main/index.js',
    '/assets/../../package.json',
    '/%2e%2e/a.js',
    '/..\\a.js',
    '//a.js',
  ]) {
    expect(builtFile(path)).toBeNull()
  }
})
