import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const forbidImports = (message, ...group) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
})

export default defineConfig(
  { ignores: ['out', 'release', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    // State is plain JSON keyed by id, so removing a record is a dynamic delete.
    rules: { '@typescript-eslint/no-dynamic-delete': 'off' },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/shared/**'],
    rules: {
      ...forbidImports(
        'The core is pure.',
        '**/main/**',
        '**/renderer/**',
        'node:*',
        'electron',
        'svelte',
        'dexie',
      ),
      // Rule sets add their fields by merging into interfaces.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
      'no-restricted-globals': ['error', 'window', 'document', 'process', 'crypto', 'performance'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Dice are handed to the core.' },
        { object: 'Date', property: 'now', message: 'The core has no wall clock.' },
      ],
    },
  },
  {
    files: ['src/renderer/**'],
    rules: forbidImports('The screen talks to the bridge.', '**/main/**', 'node:*', 'electron', 'dexie'),
  },
  // A page is where the two are put together.
  {
    files: ['src/main/**'],
    ignores: ['src/main/pages/*'],
    rules: forbidImports('The shell knows no views.', '**/renderer/**'),
  },
)
