// Fails if a layer of the core imports a later one, or if imports lead from a folder, or a file of src/main, back to itself.
// It also fails if the board's part of the core reaches a library, the dice or a whole rule set.
import { readFileSync } from 'node:fs'
import { posix, resolve } from 'node:path'
import { cruise } from 'dependency-cruiser'
import extractTSConfig from 'dependency-cruiser/config-utl/extract-ts-config'

/** The layers of src/shared, lowest first. */
const LAYERS = [
  '(fields|records|refusal|words|csv|weight)\\.ts',
  'dice/',
  'tables/',
  'engine/',
  'world/',
  'base/',
  'rules/',
  '(board-)?game\\.ts',
  'views/',
  'journal/',
  'players/',
  '(notes|quick-entry|trials|pack-file|lists)/',
  'pack-editor/',
  'sample\\.ts',
  'backup/',
  '(bridge|jobs)\\.ts',
]

const core = (/** @type {string[]} */ layers) => `^src/shared/(${layers.join('|')})`

const forbidden = [
  ...LAYERS.map((layer, index) => ({
    name: 'a later layer',
    from: { path: core([layer]) },
    to: { path: '^src/', pathNot: core(LAYERS.slice(0, index + 1)) },
  })),
  { name: 'from no layer', from: { path: '^src/shared/', pathNot: core(LAYERS) }, to: {} },
  { name: 'in a ring', from: { path: '^src/main/' }, to: { circular: true } },
  { name: 'nothing', from: {}, to: { couldNotResolve: true, path: '^(\\.|@shared)[^?]*$' } },
]

/** What the first script draws the board with. */
const BOARD = [
  'src/shared/board-game.ts',
  'src/shared/views/gauges.ts',
  'src/shared/world/board.ts',
  'src/shared/base/fight/order.ts',
]

/** A rule set's `index.ts` stands for its commands, verbs and cast steps. */
const tooMuchForBoard = {
  name: 'more than the board needs',
  from: { path: BOARD },
  to: { path: ['node_modules', '/index\\.ts$', 'dice/parse\\.ts$'], reachable: true },
}

/** @param {string[]} files @param {import('dependency-cruiser').IForbiddenRuleType[]} rules */
async function checked(files, rules, { withTypes = true } = {}) {
  const { output } = await cruise(
    files,
    {
      validate: true,
      ruleSet: { forbidden: rules },
      doNotFollow: { path: 'node_modules' },
      tsConfig: { fileName: 'tsconfig.json' },
      tsPreCompilationDeps: withTypes,
    },
    { alias: { '@shared': resolve('src/shared') } },
    { tsConfig: extractTSConfig('tsconfig.json') },
  )
  return /** @type {import('dependency-cruiser').ICruiseResult} */ (output)
}

const { modules, summary } = await checked(['src'], forbidden)
const board = await checked(BOARD, [tooMuchForBoard], { withTypes: false })
const faults = [...summary.violations, ...board.summary.violations].map(
  ({ from, to, rule, via }) =>
    `${from} imports ${rule.name}: ${via?.map(({ name }) => name).join(' → ') ?? to}`,
)

/** A component is compiled before it is read, which drops the imports that are only of types. */
const typeImports = (/** @type {string} */ file) =>
  [...readFileSync(file, 'utf8').matchAll(/import (?:type |\{\s*type )[^']*'(\.[^']*)'/g)].map(
    ([, path = '']) => posix.join(posix.dirname(file), path),
  )

/**
 * dependency-cruiser counts a subfolder as part of its parent, so the folders' graph is made here.
 * A file at the top of shared, renderer or main is an entry point or a layer, and stands for itself.
 */
const folderOf = (/** @type {string} */ file) => (file.split('/').length > 3 ? posix.dirname(file) : file)

/** @type {Map<string, Map<string, string>>} For each folder, those that it imports, with an example. */
const graph = new Map()
for (const { source, dependencies } of modules) {
  if (!source.startsWith('src/')) continue
  const from = folderOf(source)
  const edges = graph.get(from) ?? new Map()
  graph.set(from, edges)
  const files = dependencies.map(({ resolved }) => resolved)
  for (const file of source.endsWith('.svelte') ? [...files, ...typeImports(source)] : files)
    if (file.startsWith('src/') && folderOf(file) !== from) edges.set(folderOf(file), `${source} → ${file}`)
}

const finished = new Set()
/** @param {string} folder @param {string[]} folders The way here. @param {string[]} imports Its steps. */
function visit(folder, folders = [], imports = []) {
  if (folders.includes(folder))
    faults.push(
      ['These imports make a cycle of folders:', ...imports.slice(folders.indexOf(folder))].join('\n  '),
    )
  else if (!finished.has(folder)) {
    for (const [next, example] of graph.get(folder) ?? [])
      visit(next, [...folders, folder], [...imports, example])
    finished.add(folder)
  }
}
for (const folder of graph.keys()) visit(folder)

for (const fault of faults) console.error(fault)
process.exitCode = faults.length > 0 ? 1 : 0
