import { current } from 'immer'
import { isSame } from '../../engine/patches'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { Refusal } from '../../refusal'
import { few, gapsIn, missingLinks, nameKey } from '../../tables/coverage'
import type { NewTable, Table } from '../../tables/schema'
import { sameWord } from '../../words'
import { wordOf } from '../../world/names'
import { statsInUse } from '../../world/stat-names'
import { addTables } from '../../world/tables/add'
import { checkFormula } from '../../world/values'
import { packMistakes } from './check'
import { languageOf, languageOfAll, poolsOnSheets } from './language'
import { mistakeIn, Mistakes, mistakeText, wrongAt, type Mistake } from './mistakes'
import { namesInTable } from './named'
import { renameTracksInTables, withRules, withTablesRenamed, withTracksRenamed } from './rename'
import { rulesWithIds } from './rule-ids'
import { packsIn, type Pack, type PackDetails } from './state'
import { COLLECTIONS } from './tracks'

export function packOf(campaign: Campaign, id: string): Pack {
  const pack = packsIn(campaign).find((one) => one.id === id)
  if (!pack) throw new Refusal('That pack is not in the campaign.')
  return pack
}

export function putPack(campaign: Campaign, pack: Pack): void {
  const packs = packsIn(campaign)
  const at = packs.findIndex(({ id }) => id === pack.id)
  campaign.packs = at < 0 ? [...packs, pack] : packs.with(at, pack)
}

/** Forgets the numbers of tracks that no pack has any more, or that now belong to another kind of holder. */
export function dropStrayTallies({ game, campaign, before }: Scene): void {
  const tracks = packsIn(campaign).flatMap((pack) => pack.tracks)
  for (const { id, tallies = {}, secrets } of game.holders(before)) {
    const { holder, collection } = game.holder(campaign, id) ?? {}
    for (const key in { ...tallies, ...(secrets?.known.tallies as object) }) {
      if (tracks.some((track) => track.id === key && COLLECTIONS[track.on] === collection)) continue
      for (const kept of [holder?.tallies, holder?.secrets?.known.tallies as typeof tallies])
        delete kept?.[key]
    }
  }
}

/** Warns of the packs and tables that a change to the campaign has broken. */
export function warnOfBroken(scene: Scene, but?: string): void {
  const { game, before } = scene
  const after = current(scene.campaign)
  for (const pack of after.packs.filter(({ id, on }) => on && id !== but)) {
    const [mistake] = packMistakes(game, after, pack)
    const was = before.packs.find(({ id, on }) => on && id === pack.id)
    if (mistake && !(was && packMistakes(game, before, was).length > 0))
      scene.warn(`${pack.name} will not all work. ${mistakeText(mistake)}`)
  }
  const [was, now] = [languageOf(game, before), languageOf(game, after)]
  if ([...was.names.keys()].every(now.isName)) return
  for (const table of Object.values(after.tables)) {
    const lost = [...new Set(namesInTable(table, was))].filter(
      (word) => was.names.has(word) && !now.isName(word),
    )
    if (lost.length > 0)
      scene.warn(
        `The table ${table.name} will not all work. It names ${few(lost.map((word) => was.labels.get(word) ?? word))}.`,
      )
  }
}

/** Tracks keep their ids, and so their numbers, through a renaming or a new version of the pack. */
function tracksWithIds(scene: Scene, { tracks }: PackDetails, was: Pack | undefined): Pack['tracks'] {
  const kept = new Set(tracks.map(({ id }) => id))
  const others = packsIn(scene.campaign).flatMap((pack) => (pack.id === was?.id ? [] : pack.tracks))
  const taken = new Set(others.map(({ id }) => id))
  const unused = new Map(was?.tracks.map((track) => [track.id, track]))
  return tracks.map(({ id, ...track }) => {
    const namesake = [...unused.values()].find(
      (old) => !kept.has(old.id) && wordOf(old.name) === wordOf(track.name),
    )
    const old = unused.get(id ?? '') ?? namesake
    unused.delete(old?.id ?? '')
    // An amendment may have struck out the edit that first gave it this id.
    const meant = old?.id ?? (id && !taken.has(id) ? id : scene.newId())
    taken.add(meant)
    return { ...track, name: track.name.trim(), id: meant }
  })
}

/** The pack's own rules come as they should be, but for an old name that it no longer gives to anything. */
function carryRenames(scene: Scene, was: Pack, pack: Pack): void {
  const { game, campaign, before } = scene
  const renames = new Map(
    was.tracks.flatMap((old) => {
      const name = pack.tracks.find(({ id }) => id === old.id)?.name
      return name && name !== old.name ? [[wordOf(old.name), name]] : []
    }),
  )
  if (renames.size === 0) return
  const language = languageOfAll(game, before)
  const left = new Map(
    [...renames].filter(([word]) => !pack.tracks.some(({ name }) => wordOf(name) === word)),
  )
  const newNames = new Set(pack.tracks.map(({ name }) => wordOf(name)))
  const both = { ...language, isName: (word: string) => newNames.has(word) || language.isName(word) }
  campaign.packs = packsIn(campaign).map((one) =>
    withRules(one, (rule) =>
      one.id === pack.id ? withTracksRenamed(rule, left, both) : withTracksRenamed(rule, renames, language),
    ),
  )
  renameTracksInTables(scene, renames, language)
}

const contentOf = ({ formula, rows }: NewTable) => [
  formula,
  rows.map(({ min, max, cells }) => [min, max, cells]),
]

/** The old one may have been given a number, if its name was taken. */
const supersedes = (table: NewTable, { name }: Table) =>
  [name, name.replace(/ \(\d+\)$/, '')].some((old) => nameKey(old) === nameKey(table.name))

/** A table that the campaign has just so is not added again. Gives the campaign's table for each. */
function bringTables(scene: Scene, tables: NewTable[], gone: Table[]): Table[] {
  const present = Object.values(current(scene.campaign).tables)
  const twins = tables.map((table) =>
    present.find((other) => sameWord(other.name, table.name) && isSame(contentOf(other), contentOf(table))),
  )
  const fresh = tables.filter((_, at) => !twins[at])
  // A new version keeps the old one's id, and so its pin.
  const added = addTables(
    scene,
    fresh,
    fresh.map((table) => gone.find((old) => supersedes(table, old))?.id),
  )
  if (added.length > 0) scene.say(`Tables: ${few(added.map(({ name }) => name))}`)
  return twins.map((twin) => twin ?? (added.shift() as Table))
}

function refuse([first, ...more]: Mistake[]): void {
  if (first) throw new Mistakes([first, ...more])
}

/** `replacing` marks a new version from a file, whose tables take the place of those that the last one brought. */
export function savePack(
  scene: Scene,
  id: string,
  details: PackDetails,
  tables: NewTable[],
  replacing: boolean,
): void {
  const { game, campaign, before } = scene
  const was = before.packs.find((one) => one.id === id)
  const name = details.name.trim()
  if (before.packs.some((other) => other.id !== id && sameWord(other.name, name)))
    throw wrongAt(['name'], `Another pack is called ${name}.`)
  scene.headline(`${name} is ${was ? (replacing ? 'replaced' : 'edited') : 'added'}`, id)

  const had = was?.tableIds.flatMap((tableId) => before.tables[tableId] ?? []) ?? []
  const gone = replacing ? had.filter((old) => tables.some((table) => supersedes(table, old))) : []
  for (const table of gone) {
    delete campaign.tables[table.id]
    delete campaign.drawn[table.id]
  }
  // It is checked switched on, whether or not it stays so.
  const [tracks, rules] = [tracksWithIds(scene, details, was), rulesWithIds(details.rules, was?.rules ?? [])]
  const pack = { ...details, id, name, tracks, rules, on: true, tableIds: [] }
  putPack(campaign, pack)
  if (was) carryRenames(scene, was, pack)

  refuse(
    tables.flatMap(({ formula }, at) =>
      mistakeIn(['tables', at, 'die'], () => checkFormula(game, campaign, formula)),
    ),
  )
  const brought = bringTables(scene, tables, gone)
  const renames = new Map(tables.map((table, at) => [nameKey(table.name), brought[at]?.name ?? table.name]))
  const fresh = brought.filter((table) => !(table.id in before.tables))
  const saved = {
    ...withRules(packOf(campaign, id), (rule) => withTablesRenamed(rule, renames)),
    tableIds: [...new Set([...had, ...fresh].map((table) => table.id))].filter(
      (one) => one in campaign.tables,
    ),
  }
  putPack(campaign, saved)

  refuse(packMistakes(game, current(campaign), saved, brought))
  if (was && !was.on) putPack(campaign, { ...saved, on: false })
  const lost =
    was?.tracks.filter((old) => !saved.tracks.some((track) => track.id === old.id && track.on === old.on)) ??
    []
  if (lost.length > 0) scene.warn(`The numbers for ${few(lost.map((track) => track.name))} are dropped.`)
  const pools = poolsOnSheets(before).split('\n').map(wordOf)
  const stats = statsInUse(game, before).map(wordOf)
  for (const track of saved.tracks.filter((one) => pools.includes(wordOf(one.name))))
    scene.warn(`${track.name} is also a pool on a sheet. Rules and quick entry mean the track.`)
  for (const track of saved.tracks.filter((one) => stats.includes(wordOf(one.name))))
    scene.warn(`${track.name} is also a stat. Formulas and rules mean the track.`)
  for (const pool of saved.pools ?? [])
    if (![...pools, ...stats].includes(wordOf(pool)))
      scene.warn(
        `Nobody has a pool called ${pool} yet. Add it on the sheets of those whom these rules are for.`,
      )
  const names = new Set(Object.values(campaign.tables).map((table) => nameKey(table.name)))
  for (const table of fresh)
    for (const { text } of [...gapsIn(table), ...missingLinks(table, names)])
      scene.warn(`${table.name}: ${text}`)
  dropStrayTallies(scene)
  warnOfBroken(scene, id)
}
