import { lostSpells } from '@shared/base/lost-spells'
import { spellsLostBy } from '@shared/base/lost-spells/state'
import { doing } from '../../slots/actions'
import type { RuleViews } from '../../slots/rule-views'
import { openLazyDialog } from '../../ui/dialogs'

export const lostSpellsViews: RuleViews = {
  ruleSet: lostSpells,
  actions: {
    character: (campaign, character) => [
      ...spellsLostBy(campaign, character).map(({ id, name }) =>
        doing(`Give back ${name}`, { type: 'regainSpells', characterId: character.id, spellId: id }),
      ),
      Object.keys(character.book).length > character.lostSpells.length && {
        label: 'Take a spell away until rest…',
        rare: true,
        run: () => openLazyDialog(import('./LoseDialog.svelte'), { characterId: character.id }),
      },
    ],
  },
}
