import { saves } from '@shared/base/saves'
import { signed } from '@shared/words'
import { openLazyDialog } from '../../ui/dialogs'
import type { RuleViews } from '../../slots/rule-views'
import { fields } from './fields'

export const savesViews: RuleViews = {
  ruleSet: saves,
  actions: {
    board: (_, playing) => [
      playing.length > 0 && {
        label: 'Saves…',
        leads: true,
        run: () => openLazyDialog(import('./SaveDialog.svelte'), {}),
      },
    ],
  },
  card: (_, { saveBonus, dodgeBonus, psionicSave }) => ({
    stats: [
      dodgeBonus !== 0 && { label: 'Dodge', text: signed(dodgeBonus) },
      saveBonus !== 0 && { label: 'Against magic', text: signed(saveBonus) },
      psionicSave !== null && { label: 'Against psionics', text: `${psionicSave}` },
    ],
  }),
  fields,
  printed: () => import('./printed'),
}
