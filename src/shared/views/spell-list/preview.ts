import type { CommandOf } from '../../engine/command'
import type { Campaign } from '../../engine/state'
import { few } from '../../tables/coverage'
import { counted } from '../../words'
import { newInBooks, newSpells } from '../../world/tables/new-spells'
import type { SpellList } from './read'

/** The import that a list asks for, and what it would do. `fresh` has the place of each new spell in the list. */
export function previewSpells(campaign: Campaign, { spells, knownBy, warnings }: SpellList) {
  const { known } = newSpells(campaign.spells, spells)
  const { learned, strangers } = newInBooks(campaign, knownBy ?? [])
  const skipped = new Set(known)
  const command: CommandOf<'importSpells'> = { type: 'importSpells', spells, knownBy }
  return {
    command,
    fresh: spells.flatMap((spell, at) => (skipped.has(spell) ? [] : at)),
    books: [...learned].map(
      ([id, gained]) => `${counted(gained.length, 'spell')} for ${campaign.characters[id]?.name}`,
    ),
    warnings: [
      ...warnings,
      ...(known.length > 0 ? [`Skipped, as the name is taken: ${few(known.map(({ name }) => name))}.`] : []),
      ...(strangers.length > 0 ? [`Nobody in the campaign is named ${few(strangers)}.`] : []),
    ],
  }
}
