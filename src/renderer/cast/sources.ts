import { effectSummary } from '@shared/base/effects/effect'
import type { CommandOf } from '@shared/engine/command'
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { itemHint } from '@shared/views/gauges'
import { byName } from '@shared/words'
import { spellHint } from '@shared/world/cast/hint'
import { bookOf, ownedBy } from '@shared/world/find'
import type { Character, Spell } from '@shared/world/state'

export interface Offer {
  name: string
  /** What it is listed under. */
  heading: string
  spell?: Spell
  hint: string
  fields: Pick<CommandOf<'cast'>, 'spellId' | 'itemId' | 'scrollId'>
}

/** The listed spells that do something and are in no book of this caster's, as for a villain made up on the spot. */
export const spellsBeyond = ({ spells }: Campaign, caster: Character | undefined) =>
  Object.values(spells)
    .filter((spell) => !caster?.book[spell.id] && effectSummary(spell))
    .sort(byName)

/** What a character has to cast from: their book, their items and their scrolls. */
export function sourcesFor(campaign: Campaign, caster: Character): Offer[] {
  return [
    ...bookOf(campaign, caster).map((spell) => ({
      name: spell.name,
      heading: `Level ${spell.level}`,
      spell,
      hint: spellHint(GAME, campaign, caster, spell),
      fields: { spellId: spell.id },
    })),
    ...ownedBy(campaign.items, caster.id).map((item) => ({
      name: item.name,
      heading: 'Items',
      hint: ['item', itemHint(GAME, campaign, item)].filter(Boolean).join(', '),
      fields: { itemId: item.id },
    })),
    ...ownedBy(campaign.scrolls, caster.id).flatMap(({ id, spellId }) => {
      const spell = campaign.spells[spellId]
      return spell
        ? {
            name: spell.name,
            heading: 'Scrolls',
            spell,
            hint: `scroll, level ${spell.level}`,
            fields: { scrollId: id },
          }
        : []
    }),
  ]
}
