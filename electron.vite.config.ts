import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { collectNotices, writeNotices } from './scripts/lib/notices.js'
import {
  cachedScripts,
  compiledAtOnce,
  fixedIcons,
  oneScript,
  smallFirstScript,
} from './scripts/lib/start-up.js'

const path = (relative: string) => resolve(import.meta.dirname, relative)
const alias = { '@shared': path('src/shared') }
const pages = ['index', 'storage', 'player']
/** Held just above what it is, so that opening cannot slow down unnoticed. */
const BYTES_BEFORE_THE_BOARD = 132_000
// Building a worker is rightly most of its page's build.
const checks = { bundlerTimings: false }

/** Hot reloading injects styles and listens on a socket, which the built pages forbid. */
const hotReloadPolicy: Plugin = {
  name: 'hot-reload-policy',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html
      .replace("style-src 'self';", "style-src 'self' 'unsafe-inline';")
      .replace('base-uri', "connect-src 'self'; base-uri"),
}

export default defineConfig({
  main: { resolve: { alias }, plugins: [collectNotices()] },
  preload: {
    resolve: { alias },
    plugins: [collectNotices()],
    // A sandboxed preload script must be CommonJS.
    build: {
      lib: { entry: [path('src/main/preload.ts'), path('src/main/player-preload.ts')] },
      rolldownOptions: { output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: path('src/main/pages'),
    resolve: { alias: { ...alias, '/@main': path('src/main'), '/@renderer': path('src/renderer') } },
    plugins: [
      fixedIcons(),
      cachedScripts(),
      compiledAtOnce(({ isEntry, name }) => isEntry || name === 'rest'),
      oneScript(),
      smallFirstScript('index', BYTES_BEFORE_THE_BOARD),
      svelte({ configFile: path('svelte.config.js') }),
      hotReloadPolicy,
      collectNotices(),
      writeNotices(),
    ],
    worker: { format: 'es', plugins: () => [collectNotices()], rolldownOptions: { checks } },
    build: {
      outDir: path('out/renderer'),
      // Each page starts from one script and one style sheet, as every further file delays it by milliseconds.
      isolatedEntries: true,
      modulePreload: { polyfill: false },
      minify: true,
      target: 'es2023',
      assetsInlineLimit: 0,
      rolldownOptions: {
        checks,
        preserveEntrySignatures: false,
        input: Object.fromEntries(pages.map((page) => [page, path(`src/main/pages/${page}.html`)])),
      },
    },
  },
})
