import { expect, test } from 'vitest'
import { nameFaults } from '../../scripts/lib/file-names.js'

test.each([
  ['src/Latest.svelte', 'src/latest.svelte.ts'],
  ['docs/Guide.md', 'docs/guide.md'],
  ['src/Rules/a.ts', 'src/rules/b.ts'],
  ['src/Dice.ts', 'src/dice/index.ts'],
  ['caf\u00e9.md', 'cafe\u0301.md'],
])('%s and %s are confused where case is ignored', (...files) => {
  expect(nameFaults(files)).toEqual([expect.stringContaining('would confuse')])
})

test.each(['src/aux.ts', 'src/con/a.ts', 'what?.md', 'a:b.md', 'notes./a.md'])(
  'Windows refuses %s',
  (file) => {
    expect(nameFaults([file])).toEqual([expect.stringContaining('Windows allows no file')])
  },
)

test('names that every system tells apart pass', () => {
  const files = ['a/Gauge.svelte', 'a/gauge.ts', 'b/gauge.ts', 'a/dice.ts', 'a/dice/roll.ts', 'a/console.ts']
  expect(nameFaults(files)).toEqual([])
})
