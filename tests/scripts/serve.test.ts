import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, unlinkSync } from 'node:fs'
import { symlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { ROOT } from '../../scripts/lib/programs.js'
import { serve } from '../../scripts/serve.js'

/** Runs the server of the project in `root` on a port that is taken, so that it ends by itself. */
async function serveOnTakenPort(root: string) {
  const { url, server } = await serve(0)
  onTestFinished(() => void server.close())
  const env = { ...process.env, RESIDUUM_PORT: new URL(url).port }
  const child = spawn(process.execPath, [join(root, 'scripts/serve.js')], { env })
  const [said, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')])
  return { url, said, code }
}

test('a port that is in use is named, with where Residuum may be already', async () => {
  const { url, said, code } = await serveOnTakenPort(ROOT)
  expect(said).toContain(`is in use. If Residuum is running already, it is at ${url}`)
  expect(code).toBe(1)
})

test('a script runs when the project is reached through a link', async ({ skip }) => {
  const folder = mkdtempSync(join(tmpdir(), 'residuum-'))
  const link = join(folder, 'linked project')
  onTestFinished(() => rmSync(folder, { recursive: true }))
  // A junction is the one link that Windows lets anyone make.
  await symlink(ROOT, link, 'junction').catch((error) =>
    error.code === 'ENOTSUP' ? skip('This disk has no links.') : Promise.reject(error),
  )
  onTestFinished(() => unlinkSync(link))
  expect((await serveOnTakenPort(link)).said).toContain('is in use')
})
