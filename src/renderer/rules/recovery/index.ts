import { isFighting } from '@shared/base/fight/order'
import { poolOf, POOLS } from '@shared/base/pools/named'
import { recovery } from '@shared/base/recovery'
import { hasMagic } from '@shared/world/find'
import type { Character } from '@shared/world/state'
import { openLazyDialog } from '../../ui/dialogs'
import type { Action, RuleViews } from '../../slots/rule-views'
import { enterable } from './entered'

const meditates = (character: Character) => hasMagic(character) || poolOf(character, POOLS.isp)

const resting = (rare: boolean, character?: Character): Action[] =>
  (
    [
      ['Rest', 'rest'],
      ['Meditate', 'meditation'],
    ] as const
  )
    .filter(([, by]) => by === 'rest' || !character || meditates(character))
    .map(([submit, by]) => ({
      label: `${submit}…`,
      rare,
      run: () => openLazyDialog(import('./RestDialog.svelte'), { character, submit, by }),
    }))

export const recoveryViews: RuleViews = {
  ruleSet: recovery,
  actions: {
    character: (campaign, character) =>
      enterable(campaign, character).length > 0 || (campaign.recovery && character.pools.length > 0)
        ? resting(isFighting(campaign), character)
        : [],
    board: (campaign) => (campaign.recovery ? resting(true) : []),
  },
  parts: {
    sleep: () => import('./RecoveryNote.svelte'),
    settings: () => import('./RecoverySettings.svelte'),
  },
}
