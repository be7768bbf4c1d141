import * as v from 'valibot'
import { isSame } from '../../engine/patches'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { Label } from '../../fields'
import { Refusal } from '../../refusal'
import { attempt } from '../../tables/attempt'
import { nameKey } from '../../tables/coverage'
import { MARK, readMark, rerolling } from '../../tables/markup'
import type { Table } from '../../tables/schema'
import { find } from '../../world/find'
import { replaceNames, wordOf } from '../../world/names'
import { inFormulas } from './action'
import { languageOfAll, type Language } from './language'
import { packsIn, type OwnRule, type Pack } from './state'
import { readWhen } from './when'

/** The new name for each track, by the word that it had. */
export type Renames = Map<string, string>

/** Longer names that hold the old one are passed over whole. `language` must know the old names. */
export const renaming = (renames: Renames, language: Language) => (text: string) =>
  replaceNames(text, (word, written) => renames.get(word) ?? (language.isName(word) ? written : undefined))

export const withLines = (rule: OwnRule, change: (line: string) => string): OwnRule => ({
  ...rule,
  do: rule.do.map(change),
  else: rule.else.map(change),
})

export function withTracksRenamed(rule: OwnRule, renames: Renames, language: Language): OwnRule {
  const renamed = renaming(renames, language)
  const when = attempt(() => readWhen(rule.when)).value
  return {
    ...withLines(rule, (line) => inFormulas(line, language, renamed)),
    when: when && 'value' in when ? rule.when.replace(when.name, renamed) : rule.when,
    if: renamed(rule.if),
  }
}

/** `renames` has each table's new name by the `nameKey` of its old one. */
export const withTablesRenamed = (rule: OwnRule, renames: Map<string, string>) =>
  withLines(rule, (line) => rerolling(line, (name) => renames.get(nameKey(name))))

function refuseOverlong(what: string, texts: string[]): void {
  if (!texts.every((text) => v.is(Label, text)))
    throw new Refusal(`This name would make ${what} too long. Choose a shorter one.`)
}

/** The pack with a new name carried into each of its rules. */
export function withRules(pack: Pack, rename: (rule: OwnRule) => OwnRule): Pack {
  const rules = pack.rules.map(rename)
  rules.forEach((rule, at) =>
    refuseOverlong(`rule ${at + 1} of ${pack.name}`, [rule.when, rule.if, ...rule.do, ...rule.else]),
  )
  return { ...pack, rules }
}

export function followTable({ campaign }: Scene, from: string, to: string): void {
  const renames = new Map([[nameKey(from), to]])
  campaign.packs = packsIn(campaign).map((pack) =>
    withRules(pack, (rule) => withTablesRenamed(rule, renames)),
  )
}

/** A cell with `change` made to each line that it does. */
export const withRowLines = (cell: string, change: (line: string) => string) =>
  cell.replace(MARK, (whole, inside: string) => {
    const mark = readMark(inside)
    return mark.type === 'action' ? whole.replace(mark.line, change) : whole
  })

export const withTracksRenamedInRow = (cell: string, renames: Renames, language: Language) =>
  withRowLines(cell, (line) => inFormulas(line, language, renaming(renames, language)))

/** Changes each cell of a table that has a mark in it. Only the rows that then differ are written. */
export function changeCells(campaign: Campaign, { id, rows }: Table, change: (cell: string) => string): void {
  rows.forEach((row, at) => {
    const cells = row.cells.map((cell) => (cell.includes('[[') ? change(cell) : cell))
    if (!isSame(cells, row.cells)) find(campaign.tables, id, 'table').rows[at] = { ...row, cells }
  })
}

/** Once nobody has a pool of the old name, rules and rows mean the new one. A track of that name would come first. */
export function followPool(scene: Scene, from: string, to: string): void {
  const { game, campaign, before } = scene
  const language = languageOfAll(game, before)
  if (language.names.has(wordOf(from))) return
  const renames = new Map([[wordOf(from), to]])
  const packs = packsIn(campaign).map((pack) => ({
    ...withRules(pack, (rule) => withTracksRenamed(rule, renames, language)),
    ...(pack.pools && { pools: pack.pools.map((name) => renames.get(wordOf(name)) ?? name) }),
  }))
  if (!isSame(packs, packsIn(campaign))) campaign.packs = packs
  renameTracksInTables(scene, renames, language)
}

/** A table's die and its inline dice have each name as one word. */
export function renameTracksInTables(
  { campaign, before }: Scene,
  renames: Renames,
  language: Language,
): void {
  const inDice = renaming(new Map([...renames].map(([word, name]) => [word, wordOf(name)])), language)
  const linked = new Set(Object.values(before.tables).map(({ name }) => nameKey(name)))
  const inCell = (cell: string) =>
    withTracksRenamedInRow(cell, renames, language).replace(MARK, (whole, inside: string) => {
      const mark = readMark(inside)
      return mark.type === 'link' &&
        !mark.times &&
        !linked.has(nameKey(inside)) &&
        /\bd\d|\dd\d/i.test(inside)
        ? inDice(whole)
        : whole
    })
  for (const table of Object.values(before.tables)) {
    const kept = campaign.tables[table.id]
    if (!kept) continue
    const formula = inDice(table.formula)
    refuseOverlong(`the die of ${table.name}`, [formula])
    if (formula !== table.formula) kept.formula = formula
    changeCells(campaign, table, inCell)
  }
}
