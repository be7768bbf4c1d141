import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { foreignReads } from '../../scripts/lib/field-reads.js'

const CAMPAIGN = `import type { Campaign } from '@shared/engine/state'\ndeclare const campaign: Campaign\n`
const TIDES = `import { tides } from '@shared/rules/tides/state'\n`

const component = (script, markup) => `<script lang="ts">${script}</script>${markup}`

const PROJECT = {
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      lib: ['ES2023'],
      module: 'ESNext',
      moduleResolution: 'bundler',
      paths: { '@shared/*': ['./src/shared/*'] },
    },
  }),
  'src/shared/engine/state.ts': `export interface Campaign { name: string }
    export type ValuesOf<Fields> = { [Key in keyof Fields]: Fields[Key] }`,
  'src/shared/rules/tides/state.ts': `import type { ValuesOf } from '../../engine/state'
    export const tides = { tide: 0 }
    declare module '../../engine/state' { interface Campaign extends ValuesOf<typeof tides> {} }`,
}

const ALLOWED = {
  'src/shared/rules/tides/own.ts': `${CAMPAIGN}campaign.tide`,
  'src/shared/rules/ships/index.ts': TIDES,
  'src/shared/rules/ships/imported-beside-it.ts': `${CAMPAIGN}campaign.tide`,
  'src/shared/rules/moons/namesake.ts': `${CAMPAIGN}const moon = { tide: campaign.name }\nmoon.tide`,
  'src/renderer/rules/tides/Own.svelte': component(CAMPAIGN, '{campaign.tide}'),
  'src/renderer/rules/ships/AsItsRules.svelte': component(CAMPAIGN, '{campaign.tide}'),
  'src/renderer/rules/moons/index.ts': TIDES,
}

const REFUSED = {
  'src/shared/engine/dot.ts': `${CAMPAIGN}campaign.tide`,
  'src/shared/rules/moons/bracket.ts': `${CAMPAIGN}campaign['tide']`,
  'src/shared/rules/moons/parameter.ts': `${CAMPAIGN};[campaign].map(({ tide: height }) => height)`,
  'src/shared/rules/moons/partial.ts': `${CAMPAIGN}const read = (some?: Partial<Campaign>) => some?.tide`,
  'src/renderer/frame/Markup.svelte': component(CAMPAIGN, '{#each [campaign] as one}{one.tide}{/each}'),
}

test('a rule set’s field is read only from its own folders and those that import it', () => {
  const root = mkdtempSync(join(tmpdir(), 'fields-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  for (const [file, text] of Object.entries({ ...PROJECT, ...ALLOWED, ...REFUSED })) {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    writeFileSync(join(root, file), text)
  }
  const faults = Object.keys(REFUSED).map(
    (file) => `${file} reads tide, but its folder does not import tides, which owns that.`,
  )
  expect(foreignReads(root).sort()).toEqual(faults.sort())
})
