import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { toJsonSchema, type ConversionConfig } from '@valibot/to-json-schema'
import { Backup } from '../src/shared/backup/format'
import { FORMAT } from '../src/shared/backup/version'
import { Count, Id } from '../src/shared/fields'
import { PackFile } from '../src/shared/pack-file/schema'
import { isMain } from './lib/programs.js'

const CONFIG: ConversionConfig = {
  // JSON Schema cannot say a `check`, so Residuum's own reader is a little stricter than this.
  // A title is a label on the screen, and no part of the format.
  ignoreActions: ['check', 'title'],
  // The converter knows only strings as the keys of a record, and complains of a list of them.
  overrideSchema({ valibotSchema, jsonSchema, errors }) {
    const { key } = valibotSchema as { key?: { type: string } }
    return errors && key?.type === 'picklist' ? jsonSchema : undefined
  },
}

/** The published schemas, each with its file under docs. */
export const schemas = () =>
  Object.entries({
    backup: {
      title: `Residuum backup, format ${FORMAT}`,
      ...toJsonSchema(Backup, { ...CONFIG, definitions: { Id, Count } }),
    },
    rules: { title: 'Residuum pack of rules', ...toJsonSchema(PackFile, CONFIG) },
  }).map(([name, schema]) => ({
    schema,
    file: fileURLToPath(new URL(`../docs/${name}.schema.json`, import.meta.url)),
  }))

if (isMain(import.meta.url))
  for (const { file, schema } of schemas()) writeFileSync(file, `${JSON.stringify(schema, null, 2)}\n`)
