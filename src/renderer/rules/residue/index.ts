import type { CommandOf } from '@shared/engine/command'
import { residue } from '@shared/rules/residue'
import { effectOn } from '@shared/rules/residue/holders'
import { hasPool } from '@shared/rules/residue/row'
import { echoName } from '@shared/rules/residue/spells'
import { find } from '@shared/world/find'
import { openLazyDialog } from '../../ui/dialogs'
import { session } from '../../session/session.svelte'
import { asking } from '../../slots/actions'
import type { RuleViews } from '../../slots/rule-views'
import { fields } from './fields'

const stray = (title: string, command: CommandOf<'resolveBurst'> | CommandOf<'resolveEchoes'>) =>
  openLazyDialog(import('./StrayDialog.svelte'), { title, command })

export const residueViews: RuleViews = {
  ruleSet: residue,
  actions: {
    character(campaign, character) {
      const characterId = character.id
      return [
        hasPool(character) &&
          effectOn(campaign, character, 'haze') &&
          asking(
            character,
            'Draw on the haze',
            'Hours',
            (hours) => ({ type: 'drawHaze', characterId, hours }),
            168,
          ),
      ]
    },
  },
  questions: {
    burst: (burstId) => stray('Burst', { type: 'resolveBurst', burstId }),
    echo(echoId) {
      const { campaign } = session
      const title = `Echo: ${echoName(campaign, find(campaign.echoes, echoId, 'echo'))}`
      return stray(title, { type: 'resolveEchoes', echoIds: [echoId] })
    },
    weakening: (holderId) => openLazyDialog(import('./EffectDialog.svelte'), { holderId, key: 'weakening' }),
  },
  parts: {
    holder: () => import('./ResiduePanel.svelte'),
    holderAside: () => import('./ResidueOdds.svelte'),
    holderNote: () => import('./EffectCount.svelte'),
    pinnedPlace: () => import('./PinnedResidue.svelte'),
    settings: () => import('./TableSettings.svelte'),
  },
  fields,
  printed: () => import('./printed'),
}
