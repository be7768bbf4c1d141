import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@shared': fileURLToPath(new URL('src/shared', import.meta.url)) } },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/seed.ts'],
    // It only ends a test that is stuck, and is long enough for a busy machine.
    testTimeout: 180_000,
    // The core keeps no state between calls, and loading it for each file would take longer than most files do.
    isolate: false,
    maxWorkers: '100%',
  },
})
