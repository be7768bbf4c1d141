import { isFighting } from '@shared/base/fight/order'
import { research } from '@shared/rules/research'
import { usesMagic } from '@shared/views/card'
import { hasMagic } from '@shared/world/find'
import { openLazyDialog } from '../../ui/dialogs'
import { goTo } from '../../preferences/navigation.svelte'
import { asking } from '../../slots/actions'
import type { RuleViews } from '../../slots/rule-views'
import { fields } from './fields'

export const researchViews: RuleViews = {
  ruleSet: research,
  actions: {
    character(campaign, character) {
      const characterId = character.id
      const study = asking(
        character,
        'Study',
        'Hours',
        (hours) => ({ type: 'study', characterId, hours }),
        24,
      )
      const studies =
        usesMagic(campaign, character) ||
        character.nonCaster ||
        Object.values(campaign.projects).some((project) => project.characterId === characterId)
      return [
        studies && { ...study, rare: isFighting(campaign) || !hasMagic(character) },
        studies && { label: 'Research', rare: true, run: () => goTo('research', characterId) },
        {
          label: 'XP and level…',
          rare: true,
          run: () => openLazyDialog(import('./AdvanceDialog.svelte'), { characterId }),
        },
      ]
    },
    spells: () => [{ label: 'Research', run: () => goTo('research') }],
    board: () => [
      { label: 'Award XP…', rare: true, run: () => openLazyDialog(import('./AwardDialog.svelte'), {}) },
    ],
  },
  fields,
  tab: {
    id: 'research',
    name: 'Research',
    applies: ({ projects }) => Object.keys(projects).length > 0,
    load: () => import('./ResearchTab.svelte'),
  },
  planner: { headings: ['Activity', 'Hours a day'], cells: () => import('./WorkCells.svelte') },
  printed: () => import('./printed'),
}
