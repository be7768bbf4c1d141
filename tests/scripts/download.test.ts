import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { download } from '../../scripts/lib/download.js'

const destination = mkdtempSync(join(tmpdir(), 'residuum-test-'))
afterAll(() => rmSync(destination, { recursive: true }))

test('an installer that fails is reported', async () => {
  expect(await download(['-e', 'process.exit(1)'], destination)).toBe(false)
})

test('an installer that receives nothing is stopped', async () => {
  expect(await download(['-e', 'setInterval(() => {}, 1000)'], destination, 300)).toBe(false)
})

test('a slow download is left to finish', async () => {
  const PATIENCE = 3_600_000
  const signals = mkdtempSync(join(tmpdir(), 'residuum-test-'))
  onTestFinished(() => rmSync(signals, { recursive: true }))
  const [started, done] = [join(signals, 'started'), join(signals, 'done')]
  // The installer names its temporary folder, and the test fills that by a clock of its own.
  const installer = `
    const fs = require('node:fs')
    fs.writeFileSync(process.argv[1], JSON.stringify(require('node:os').tmpdir()))
    setInterval(() => fs.existsSync(process.argv[2]) && process.exit(0), 20)`
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())

  const succeeded = download(['-e', installer, started, done], destination, PATIENCE)
  const scratch = await vi.waitFor(() => JSON.parse(readFileSync(started, 'utf8')), { timeout: 50_000 })
  for (let part = 0; part < 6; part++) {
    appendFileSync(join(scratch, 'part'), 'x')
    vi.advanceTimersByTime(PATIENCE / 2)
  }
  writeFileSync(done, '')
  expect(await succeeded).toBe(true)
})
