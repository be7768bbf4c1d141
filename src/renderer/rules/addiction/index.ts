import { addiction } from '@shared/rules/addiction'
import { openLazyDialog } from '../../ui/dialogs'
import { doing } from '../../slots/actions'
import type { RuleViews } from '../../slots/rule-views'
import { fields } from './fields'

const trance = (characterId: string) => openLazyDialog(import('./TranceDialog.svelte'), { characterId })

export const addictionViews: RuleViews = {
  ruleSet: addiction,
  actions: {
    character: (_, { id: characterId, ap, restrained }) => [
      { label: 'Trance…', run: () => trance(characterId) },
      (ap > 0 || restrained) &&
        doing(restrained ? 'Set free' : 'Restrain', {
          type: 'restrain',
          characterId,
          restrained: !restrained,
        }),
    ],
  },
  questions: { trance },
  parts: {
    character: () => import('./AddictionHistory.svelte'),
    item: () => import('./ItemLoad.svelte'),
    playerOptions: () => import('./ExactAp.svelte'),
  },
  fields,
  planner: { headings: ['Restrained'], last: true, cells: () => import('./RestraintCell.svelte') },
  printed: () => import('./printed'),
}
