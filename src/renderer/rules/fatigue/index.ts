import { fatigue } from '@shared/rules/fatigue'
import { isMagician } from '@shared/rules/fatigue/row'
import { openLazyDialog } from '../../ui/dialogs'
import { asking } from '../../slots/actions'
import type { RuleViews } from '../../slots/rule-views'
import { fields } from './fields'

const memorize = (characterId: string) => openLazyDialog(import('./MemorizeDialog.svelte'), { characterId })

export const fatigueViews: RuleViews = {
  ruleSet: fatigue,
  actions: {
    character(_, character) {
      if (!isMagician(character)) return []
      const characterId = character.id
      return [
        { label: 'Memorize or swap…', run: () => memorize(characterId) },
        {
          ...asking(character, 'Recover from drain', 'HP regained', (amount) => ({
            type: 'heal',
            characterIds: [characterId],
            amount,
            first: 'drain',
          })),
          rare: true,
        },
      ]
    },
  },
  questions: { memorize },
  fields,
  printed: () => import('./printed'),
}
