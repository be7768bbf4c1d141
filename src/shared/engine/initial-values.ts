import type { Game } from './game'
import { isRecord, type Values } from './patches'
import { valuesIn, type Campaign, type Fields } from './state'

/** The record with whichever of `defaults` it lacks. It is the same object if it lacks none. */
function withDefaults(record: unknown, defaults: object): unknown {
  if (!isRecord(record)) return record
  let whole = record
  for (const key in defaults)
    if (record[key] === undefined) whole = { ...whole, [key]: structuredClone(valuesIn(defaults)[key]) }
  return whole
}

const withValue = (record: Values, key: string, value: unknown) =>
  value === record[key] ? record : { ...record, [key]: value }

/** Gives a function that completes a record of these fields. It skips whatever the record shares with `before`. */
function completing(game: Game, fields: Fields) {
  const declared = Object.entries(fields)
  const initials = Object.fromEntries(declared.map(([key, { initial }]) => [key, initial]))
  const veiled = declared.flatMap(([key, { veiled }]) => (veiled ? key : []))
  const collections = declared.flatMap(([key, { records }]) => (records ? key : []))
  const completers: Record<string, ReturnType<typeof completing>> = {}

  function completeEach(name: string, records: unknown, before: unknown): unknown {
    if (records === before || !isRecord(records)) return records
    const complete = (completers[name] ??= completing(game, { ...game.details(name), ...game.state(name) }))
    let changed: Values | undefined
    for (const id in records) {
      const record = complete(records[id], isRecord(before) ? before[id] : undefined)
      if (record !== records[id]) (changed ??= { ...records })[id] = record
    }
    return changed ?? records
  }

  return (given: unknown, before: unknown): unknown => {
    if (given === before || !isRecord(given)) return given
    let record = withDefaults(given, initials) as Values
    for (const key of collections)
      record = withValue(record, key, completeEach(key, record[key], isRecord(before) && before[key]))
    const { secrets } = record
    if (!isRecord(secrets)) return record
    // A field that is newer than a secret has not been changed by it.
    const known = withDefaults(secrets.known, Object.fromEntries(veiled.map((key) => [key, record[key]])))
    return withValue(record, 'secrets', withValue(secrets, 'known', known))
  }
}

/**
 * The campaign with every setting, switch, table and field that was declared after it was saved, each at its
 * initial value. It is the same object if it lacks none. `before` is an earlier state that lacked nothing, and
 * what the two share is not looked at.
 */
export function withInitialValues(game: Game, campaign: Campaign, before?: Campaign): Campaign {
  let whole = completing(game, game.fields)(campaign, before) as Values
  const standard = { rulings: game.standardRulings, ruleSets: game.switches, tables: game.tables }
  for (const [key, defaults] of Object.entries(standard))
    whole = withValue(whole, key, withDefaults(whole[key], defaults))
  return whole as object as Campaign
}
