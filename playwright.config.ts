import { existsSync } from 'node:fs'
import { defineConfig } from '@playwright/test'
import { systemChromium } from './scripts/lib/install.js'

// Not the browser edition's own port, which may be in use for a game.
const PORT = process.env.RESIDUUM_PORT ?? '7375'
const baseURL = `http://127.0.0.1:${PORT}`

// Debian's headless shell opens a page in less than half the time, since it draws no browser around it.
const chromium = systemChromium()
const shell = `${chromium}-headless-shell`

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  workers: 2,
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: existsSync(shell) ? shell : chromium },
  },
  projects: [
    // First, as it takes longest. Electron may be running under an emulator, which is slow.
    // Its windows share one keyboard and one clipboard, so only one app runs at a time.
    { name: 'desktop', testDir: 'tests/desktop', workers: 1, timeout: 420_000, expect: { timeout: 90_000 } },
    // The limits only end a test that is stuck. They are long enough for a busy machine.
    {
      name: 'browser',
      fullyParallel: true,
      timeout: 300_000,
      expect: { timeout: 30_000 },
      use: { actionTimeout: 30_000 },
    },
  ],
  webServer: { command: 'node scripts/serve.js', url: baseURL, env: { RESIDUUM_PORT: PORT } },
})
