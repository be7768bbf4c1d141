import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { StoreFiles } from '../../src/main/desktop/store-files'

const LARGE = 'work'.repeat(100_000)

function newStore() {
  const root = mkdtempSync(join(tmpdir(), 'residuum-'))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  const live = join(root, 'Partitions', 'store', 'IndexedDB', 'app')
  mkdirSync(live, { recursive: true })
  const [large, small] = [join(live, 'large'), join(live, 'small')]
  writeFileSync(large, LARGE)
  writeFileSync(small, 'index')
  const files = new StoreFiles(root)
  function remains() {
    expect(files.setAside(true)).toBe(true)
    const aside = join(root, 'Damaged stores')
    return ['large', 'small'].map((name) =>
      readFileSync(join(aside, readdirSync(aside)[0], 'app', name), 'utf8'),
    )
  }
  return { root, files, large, small, remains }
}

test('after an orderly close no large file is copied, and a deleted one is still kept', async () => {
  const { files, large, small, remains } = newStore()
  await files.markCopied('null')
  files.holdAsFound()
  expect(statSync(large).nlink).toBe(2)
  rmSync(large)
  writeFileSync(small, '')
  expect(remains()).toEqual([LARGE, 'index'])
})

test('after a crash the remains outlive even a rewriting', async () => {
  const { files, large, remains } = newStore()
  await files.markCopied('null')
  files.holdAsFound()
  files.release()
  files.holdAsFound()
  writeFileSync(large, '')
  expect(remains()).toEqual([LARGE, 'index'])
})

test('the glance of an orderly close serves the next start alone, and only in its own format', async () => {
  const { root, files } = newStore()
  await files.markCopied('{"name":"Coast"}')
  expect(files.lastGlance()).toBe('{"name":"Coast"}')
  files.holdAsFound()
  expect(files.lastGlance()).toBeUndefined()
  writeFileSync(join(root, 'Store is copied'), 'Format 3\n{"name":"Coast"}')
  expect(files.lastGlance()).toBeUndefined()
})
