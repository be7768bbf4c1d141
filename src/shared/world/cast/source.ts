import type { Campaign } from '../../engine/state'
import { Refusal } from '../../refusal'
import { listed } from '../../words'
import { find } from '../find'
import type { Item, Scroll, Spell } from '../state'
import type { CastInput } from './input'
import { UNNAMED } from './naming'

/** What is being cast. */
export interface Source {
  name: string
  verb: string
  level: number
  /** False for an item that only works its own powers. */
  isSpell: boolean
  /** False for a power that is no magic. */
  magic: boolean
  spells: Spell[]
  scroll?: Scroll
  item?: Item
}

export function sourceOf(campaign: Campaign, input: CastInput): Source {
  const scroll = input.scrollId ? find(campaign.scrolls, input.scrollId, 'scroll') : undefined
  const item = input.itemId ? find(campaign.items, input.itemId, 'item') : undefined
  const spellId = scroll?.spellId ?? input.spellId
  const spellIds = input.ritual?.spellIds ?? (spellId === undefined ? [] : [spellId])
  const spells = spellIds.map((id) => find(campaign.spells, id, 'spell'))
  const level = input.level ?? spells.reduce((total, spell) => total + spell.level, 0)
  const isSpell = spells.length > 0 || input.level !== undefined
  const magic = Boolean(item ?? scroll) || spells.length === 0 || spells.some((spell) => spell.magic)
  if (!isSpell && !item) throw new Refusal('Choose a spell or give a level.')

  const named = listed(spells.map(({ name }) => name))
  const name = named || `a level-${level} spell`
  const source = (verb: string, called = name) => ({
    name: called,
    verb,
    level,
    isSpell,
    magic,
    spells,
    scroll,
    item,
  })
  if (item) return source(`uses ${item.name}${isSpell ? ` for ${name}` : ''}`)
  if (scroll) return source(`reads a scroll of ${name}`)
  if (!input.ritual) return source(`${magic ? 'casts' : 'uses'} ${name}`)
  const ritual = `a level-${level} ritual`
  return source(`leads ${ritual}${named && ` of ${named}`}`, named || ritual)
}

/** The verb without the spell's name or level. */
export function unnamedVerb({ isSpell, magic, scroll, item }: Source, { ritual }: CastInput): string {
  if (item) return `uses ${item.name}${isSpell ? ` for ${UNNAMED}` : ''}`
  return scroll ? 'reads a scroll' : ritual ? 'leads a ritual' : magic ? `casts ${UNNAMED}` : 'uses a power'
}
