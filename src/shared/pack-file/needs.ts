import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { languageFor, namedBy, ON_EVERY_SHEET } from '../rules/packs/language'
import { namesInRule, namesInTable } from '../rules/packs/named'
import type { PackDetails } from '../rules/packs/state'
import type { Table } from '../tables/schema'
import { wordOf } from '../world/names'

/** What a pack and its tables name that neither it nor every campaign has: pools and stats on sheets, and other packs' tracks. */
export function needsOf(
  game: Game,
  campaign: Campaign,
  pack: Omit<PackDetails, 'name' | 'about'> & { id: string },
  tables: Pick<Table, 'formula' | 'rows'>[],
): { pools: string[]; uses: [track: string, pack: string][] } {
  const packs = campaign.packs.map((one) => ({ ...one, on: true }))
  const language = languageFor(game, { ...campaign, packs }, pack.id, namedBy(pack))
  const words = new Set([
    ...pack.rules.flatMap((rule) => namesInRule(rule, language)),
    ...tables.flatMap((table) => namesInTable(table, language)),
  ])
  for (const word of [
    ...language.eventNames,
    ...ON_EVERY_SHEET.map(wordOf),
    'day',
    ...pack.tracks.map(({ name }) => wordOf(name)),
  ])
    words.delete(word)
  return {
    pools: [...words].flatMap((word) => (language.names.has(word) ? [] : (language.labels.get(word) ?? []))),
    uses: packs.flatMap(({ id, name, tracks }) =>
      tracks.flatMap((track): [string, string][] =>
        id !== pack.id && words.has(wordOf(track.name)) ? [[track.name, name]] : [],
      ),
    ),
  }
}
