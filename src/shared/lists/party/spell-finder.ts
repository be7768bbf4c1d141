import { closest, distance } from 'fastest-levenshtein'
import type { Campaign } from '../../engine/state'
import { GAME } from '../../game'
import { nameKey } from '../../tables/coverage'
import { keyOf } from '../../world/columns'
import type { SpellDetails } from '../../world/state'
import type { Correction, FigureKind } from '../choices'
import type { Named } from '../spell-names'
import { checkSpells } from '../spells'

/** Looking for a likely misspelling takes a pass over the spell list. */
const MOST_CHECKED = 30

/** Finds the spell that a name means, and makes one up for a name that means none. */
export function spellFinder(
  campaign: Campaign,
  described: SpellDetails[],
  corrections: Correction[],
  figuresAre: FigureKind,
) {
  const [exact, loose] = [new Map<string, string>(), new Map<string, string>()]
  const find = (name: string) => exact.get(nameKey(name)) ?? loose.get(keyOf(name))
  function file(name: string): void {
    exact.set(nameKey(name), name)
    if (!loose.has(keyOf(name))) loose.set(keyOf(name), name)
  }
  for (const { name } of Object.values(campaign.spells)) file(name)
  const inCampaign = new Set(loose.keys())
  const listed = described.filter((spell) => {
    const isNew = !inCampaign.has(keyOf(spell.name)) && !exact.has(nameKey(spell.name))
    if (isNew) file(spell.name)
    return isNew
  })
  const settled = [...loose.keys()]
  for (const { written, meant } of corrections) if (find(meant)) loose.set(keyOf(written), meant)
  const blank = GAME.blank<SpellDetails>('spells')
  const made = new Map<string, SpellDetails>()
  const [unlevelled, figured] = [new Set<string>(), new Set<string>()]

  /** A made-up spell takes its level and cost from the first cell that gives them. */
  function meant({ name: written, figure, notes = '', ...said }: Named): string {
    const isLevel = figuresAre === 'level' && said.level === undefined && Number(figure) <= 100
    const { level, cost = 0 } = isLevel ? { level: figure } : { level: said.level, cost: said.cost ?? figure }
    const typed = written.slice(0, 200)
    const name = find(typed) ?? typed
    if (!find(typed)) {
      checkSpells(made.size + listed.length + 1)
      made.set(name, { ...blank, name, notes })
      unlevelled.add(name)
      file(name)
    }
    const spell = made.get(name)
    if (spell && figure !== undefined && said.level === undefined) figured.add(name)
    if (spell && level !== undefined && unlevelled.delete(name)) spell.level = level
    if (spell) spell.cost ||= Math.min(cost, 1_000_000)
    return name
  }

  const misspelt = () =>
    [...made.keys()].slice(0, settled.length > 0 ? MOST_CHECKED : 0).flatMap((name) => {
      const key = keyOf(name)
      const near = closest(key, settled)
      const isNear = distance(key, near) <= Math.min(2, key.length / 4)
      return isNear ? { written: name, meant: String(loose.get(near)) } : []
    })

  return {
    isKnown: (name: string) => find(name) !== undefined,
    meant,
    listed,
    made,
    unlevelled,
    figured,
    misspelt,
  }
}
