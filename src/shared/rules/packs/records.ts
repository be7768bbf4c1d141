import { isSame } from '../../engine/patches'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { marksIn, tablesRolledBy } from '../../tables/markup'
import { listedBriefly, sameWord } from '../../words'
import type { Dependent, Gone } from '../../world/dependents'
import { changeCells, withLines, withRowLines, withRules } from './rename'
import { packsIn, type OwnRule, type Pack } from './state'

/** By collection, the verbs that a record's name can follow. */
const VERBS: Partial<Record<string, string>> = {
  places: 'go(?: +to)?(?: +the)?',
  spells: 'cast|ritual|lose|regain|not|is +not|is +no +longer',
  items: 'use|on|off',
  characters: '(?:cast|ritual|use) .* (?:at|on|with|and)',
}

const escaped = (name: string) => name.trim().replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')

/** Finds the name in a line, as the second group. */
function naming(from: string, name: string): RegExp | undefined {
  const verbs = VERBS[from]
  const end = from === 'places' ? '$' : String.raw`(?=$|,| +(?:at|on|with|and|until|x?\d+)\b)`
  return verbs
    ? new RegExp(`^((?:(?:all|here|place) +)?(?:${verbs}) +)(${escaped(name)})${end}`, 'iu')
    : undefined
}

/** Finds a spell's name in a rule's condition, as the second group. */
const testing = (name: string) =>
  new RegExp(
    String.raw`(\bname +is +(?:not +)?)(["“]${escaped(name)}["”]|${escaped(name)}(?= +(?:and|or)\b| *\)| *$))`,
    'giu',
  )

function followInConditions({ campaign }: Scene, was: string, name: string): void {
  const renamed = (rule: OwnRule) => ({
    ...rule,
    if: rule.if.replace(testing(was), (_, start: string) => `${start}"${name.replace(/["“”]/g, '')}"`),
  })
  const packs = packsIn(campaign).map((pack) => withRules(pack, renamed))
  if (!isSame(packs, packsIn(campaign))) campaign.packs = packs
}

const linesIn = ({ rules }: Pack) => rules.flatMap((rule) => [...rule.do, ...rule.else])

const rowLines = ({ rows }: Campaign['tables'][string]) =>
  marksIn(rows).flatMap((mark) => (mark.type === 'action' ? mark.line : []))

/** Carries the new name of a place, a spell, an item or a character into the lines of rules and rows. */
export function followRecord(scene: Scene, from: string, id: string, name: string): void {
  const { campaign, before } = scene
  const records = before[from as 'places'] as Partial<Record<string, { name: string }>> | undefined
  const was = records?.[id]?.name
  const pattern = was && was !== name && naming(from, was)
  if (!pattern) return
  if (from === 'spells') followInConditions(scene, was, name)
  const [packs, tables] = [packsIn(campaign), Object.values(before.tables)]
  const lines = [...packs.flatMap(linesIn), ...tables.flatMap(rowLines)]
  if (!lines.some((line) => pattern.test(line))) return
  // A condition that a line gives keeps its words, so the line that ends it must too.
  const isGiven = lines.some(
    (line) => /\b(?:is|are) (?!not|no longer)/i.test(line) && line.toLowerCase().includes(was.toLowerCase()),
  )
  const renamed = (line: string) =>
    line.replace(pattern, (whole, start: string) =>
      isGiven && /not|longer/i.test(start) ? whole : start + name,
    )
  campaign.packs = packs.map((pack) => withRules(pack, (rule) => withLines(rule, renamed)))
  for (const table of tables) changeCells(campaign, table, (cell) => withRowLines(cell, renamed))
}

/** The rules and rows whose lines name a deleted record. */
export function* packDependents(campaign: Campaign, { from, name }: Gone): Generator<Dependent> {
  const rolls = (line: string) => tablesRolledBy(line).some((rolled) => sameWord(rolled.name, name))
  const pattern = naming(from, name)
  const names = (line: string) => Boolean(pattern?.test(line))
  for (const pack of packsIn(campaign)) {
    if (from === 'tables' && linesIn(pack).some(rolls)) yield [`A rule of ${pack.name} rolls on it.`]
    if (from === 'spells' && pack.rules.some((rule) => testing(name).test(rule.if)))
      yield [`A rule of ${pack.name} waits for ${name}.`]
    if (linesIn(pack).some(names)) yield [`A rule of ${pack.name} names ${name}. That line will be skipped.`]
  }
  const tables = pattern ? Object.values(campaign.tables).filter((table) => rowLines(table).some(names)) : []
  if (tables.length > 0)
    yield [
      `A row of ${listedBriefly(tables.map((table) => table.name))} names ${name}. That line will be skipped.`,
    ]
}
