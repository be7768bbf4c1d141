// Build steps that shorten the time from a page's request to its first paint.
import { fileURLToPath } from 'node:url'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { createServer, normalizePath } from 'vite'

const ICON_SCRIPT = `<script>
  let { size = 24, color = 'currentColor', fill = 'none', class: kind, role, 'aria-label': label } = $props()
</script>`

/** Rendered with these props, an icon's markup is a template for that script. One with no label is hidden from readers. */
const PLACEHOLDERS = {
  size: '{size}',
  color: '{color}',
  fill: '{fill}',
  class: '{kind}',
  role: '{role}',
  'aria-label': '{label}',
  'aria-hidden': '{label ? undefined : true}',
}

const startRenderer = () =>
  createServer({
    configFile: false,
    logLevel: 'error',
    plugins: [svelte({ configFile: false })],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  })

/**
 * Renders each Lucide icon as the app is built, so that the screen only clones fixed markup. Lucide's own component
 * sets one attribute at a time, which takes a fifth of drawing the board.
 * @returns {import('vite').Plugin}
 */
export function fixedIcons() {
  /** @type {Map<string, string>} */
  const imports = new Map()
  /** @type {ReturnType<typeof startRenderer> | undefined} */
  let starting
  return {
    name: 'fixed-icons',
    enforce: 'pre',
    config: () => ({ optimizeDeps: { exclude: ['@lucide/svelte'] } }),
    resolveId(source) {
      if (!source.startsWith('@lucide/svelte/icons/')) return
      // An id inside the package keeps Lucide among the licence notices.
      const id = `${normalizePath(fileURLToPath(import.meta.resolve(source)))}.svelte`
      imports.set(id, source)
      return id
    },
    async load(id) {
      const source = imports.get(id)
      if (!source) return
      const renderer = await (starting ??= startRenderer())
      const { render } = await renderer.ssrLoadModule('svelte/server')
      const { default: icon } = await renderer.ssrLoadModule(source)
      return ICON_SCRIPT + render(icon, { props: PLACEHOLDERS }).body
    },
    async buildEnd() {
      await (await starting)?.close()
      starting = undefined
    },
  }
}

/**
 * Chromium keeps a module's compiled code, but compiles it again in a new tab unless it was preloaded as a script.
 * @returns {import('vite').Plugin}
 */
export const cachedScripts = () => ({
  name: 'cached-scripts',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler: (html) =>
      html.replace(
        /<script type="module" crossorigin src="([^"]+)"><\/script>/g,
        '<link rel="preload" as="script" crossorigin href="$1">$&',
      ),
  },
})

/**
 * Has Chromium compile these chunks whole, off the main thread, and cache all of it. The comment counts only
 * before any code, so it goes in after Vite has put its list of preloads at the top.
 * @param {(chunk: import('vite').Rolldown.OutputChunk) => boolean} isWanted
 * @returns {import('vite').Plugin}
 */
export const compiledAtOnce = (isWanted) => ({
  name: 'compiled-at-once',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && isWanted(file)) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
    },
  },
})

/**
 * Fails the build if a page would start from several scripts, which is slow and can start the screen before its bridge.
 * @returns {import('vite').Plugin}
 */
export const oneScript = () => ({
  name: 'one-script',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle))
      if (file.type === 'chunk' && file.isEntry && file.imports.length > 0)
        this.error(
          `The page “${file.name}” would start from ${file.imports.length + 1} scripts. A top-level await in any module has that effect.`,
        )
  },
})

/**
 * Fails the build if a page's first script has grown past this, since every byte of it is read before the page is painted.
 * @param {string} page
 * @param {number} mostBytes
 * @returns {import('vite').Plugin}
 */
export const smallFirstScript = (page, mostBytes) => ({
  name: 'small-first-script',
  writeBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk' || !file.isEntry || file.name !== page) continue
      const bytes = Buffer.byteLength(file.code)
      if (bytes > mostBytes)
        this.error(
          `The page “${page}” starts from ${bytes} bytes of script, and may have ${mostBytes}. Load what is new after the first paint.`,
        )
    }
  },
})
