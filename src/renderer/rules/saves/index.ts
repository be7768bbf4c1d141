import { saves } from '@shared/base/saves'
import { statNamesIn } from '@shared/base/stats/names'
import { signed } from '@shared/words'
import { openLazyDialog } from '../../ui/dialogs'
import type { RuleViews } from '../../slots/rule-views'
import { fields } from './fields'

const checking = (who: string[]) => ({
  label: 'Save or check…',
  run: () => openLazyDialog(import('./CheckDialog.svelte'), { who }),
})

export const savesViews: RuleViews = {
  ruleSet: saves,
  actions: {
    row: (campaign, { members }) => [
      statNamesIn(campaign).length > 0 && {
        ...checking(members.map(({ id }) => id)),
        leads: members[0].stats.length > 0,
      },
    ],
    board: (campaign, playing) => [
      playing.length > 0 &&
        statNamesIn(campaign).length > 0 &&
        checking(playing.flatMap(({ id, npc }) => (npc ? [] : id))),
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
