import { isFighting } from '@shared/base/fight/order'
import { addiction } from '@shared/rules/addiction'
import { isCompelled } from '@shared/rules/addiction/stages'
import { usesMagic } from '@shared/views/card'
import { openLazyDialog } from '../../ui/dialogs'
import { doing } from '../../slots/actions'
import type { RuleViews } from '../../slots/rule-views'
import { fields } from './fields'

const trance = (characterId: string) => openLazyDialog(import('./TranceDialog.svelte'), { characterId })
const history = () => import('./AddictionHistory.svelte')

export const addictionViews: RuleViews = {
  ruleSet: addiction,
  actions: {
    character(campaign, character) {
      const { id: characterId, ap, restrained } = character
      return [
        (ap > 0 || usesMagic(campaign, character)) && {
          label: 'Trance…',
          rare: ap === 0,
          run: () => trance(characterId),
        },
        (ap > 0 || restrained) && {
          ...doing(restrained ? 'Set free' : 'Restrain', {
            type: 'restrain',
            characterId,
            restrained: !restrained,
          }),
          rare: !restrained && !isCompelled(ap),
        },
      ]
    },
  },
  card: (campaign, { ap, apHistory }) => ({
    fold: (ap > 0 || apHistory.some(([, was]) => was > 0)) && {
      title: 'AP by day',
      unfolded: ap > 0 && !isFighting(campaign),
      load: history,
    },
  }),
  questions: { trance },
  parts: {
    item: () => import('./ItemLoad.svelte'),
    playerOptions: () => import('./ExactAp.svelte'),
  },
  fields,
  planner: { headings: ['Restrained'], last: true, cells: () => import('./RestraintCell.svelte') },
  printed: () => import('./printed'),
}
