import { attacks } from '@shared/base/attacks'
import { attackCalled } from '@shared/base/attacks/state'
import { GUARDS } from '@shared/base/hitting/state'
import { idsOf } from '@shared/world/phrase'
import { openLazyDialog } from '../../ui/dialogs'
import { labelled } from '../../ui/options'
import { FIGHT_PART } from '../../slots/field'
import type { RuleViews } from '../../slots/rule-views'

/** The rest are in the row's menu. */
const MOST_ON_CARD = 4

export const attacksViews: RuleViews = {
  ruleSet: attacks,
  actions: {
    row: (_, { members }) =>
      [...new Set(members.flatMap((one) => one.attacks.map(({ name }) => name)))].map((name, at) => ({
        label: `${name}…`,
        leads: at < MOST_ON_CARD,
        run: () =>
          openLazyDialog(import('./AttackDialog.svelte'), {
            name,
            characterIds: idsOf(members.filter((one) => attackCalled(one, name))),
          }),
      })),
  },
  parts: { sheet: () => import('./AttackFields.svelte') },
  fields: {
    characters: ({ rulings }) => [
      rulings.hitRule === 'opposed' && {
        kind: 'choice',
        key: 'usualDefence',
        label: 'Usual defence',
        options: labelled(GUARDS),
        under: FIGHT_PART,
      },
    ],
  },
}
