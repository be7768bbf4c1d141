import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from '@playwright/test'
import { expectOldBackup, expectPlayable } from '../e2e/support/upgraded'
import { captured, CAPTURED_ID, RELEASED, writeCapturedFolder, writeRows } from '../support/captured'
import { pageOf, type Desktop } from './app'

/** Each released store in turn takes the place of the running app's, which keeps nothing of it in memory. */
export function upgradeTests(running: () => Desktop, backups: () => string) {
  for (const format of RELEASED)
    test(`the desktop app upgrades a store of format ${format}`, { tag: '@backups' }, async () => {
      const { app, page } = running()
      const home = join(backups(), `campaign-${CAPTURED_ID}`)
      await page.evaluate(async () => {
        for (const { id } of await window.bridge.listCampaigns()) await window.bridge.deleteCampaign(id)
        sessionStorage.clear()
      })
      rmSync(home, { recursive: true, force: true })
      await (await pageOf(app, 'storage')).evaluate(writeRows, captured(format).store)
      writeCapturedFolder(backups(), format)
      await page.reload()
      await expectPlayable(page, format)

      const files = readdirSync(home).filter((name) => name.includes('migration'))
      expectOldBackup(
        format,
        files.map((name) => readFileSync(join(home, name), 'utf8')),
      )
    })
}
