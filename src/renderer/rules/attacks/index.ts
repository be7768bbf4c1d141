import { attacks } from '@shared/base/attacks'
import { attackCalled } from '@shared/base/attacks/state'
import { withMegaSpelled } from '@shared/base/attacks/text'
import { GUARDS } from '@shared/base/hitting/state'
import { groupedBy } from '@shared/records'
import { signed } from '@shared/words'
import type { BoardRow } from '@shared/world/board'
import { idsOf } from '@shared/world/phrase'
import { openLazyDialog } from '../../ui/dialogs'
import { labelled } from '../../ui/options'
import { FIGHT_PART } from '../../slots/field'
import type { RuleViews } from '../../slots/rule-views'

/** The rest are in the row's menu. */
const MOST_ON_CARD = 5

const attackFields = () => import('./AttackFields.svelte')

/** Each attack that any of a row has, which all who have it make together. */
const attacksOf = ({ members }: BoardRow) =>
  [
    ...groupedBy(
      members.flatMap((one) => one.attacks),
      ({ name }) => name,
    ),
  ].map(([name, [attack]]) => ({
    name,
    detail: attack
      ? [signed(attack.bonus), withMegaSpelled(attack.damage) || attack.condition].filter(Boolean).join(' · ')
      : '',
    run: () =>
      openLazyDialog(import('./AttackDialog.svelte'), {
        name,
        characterIds: idsOf(members.filter((one) => attackCalled(one, name))),
      }),
  }))

export const attacksViews: RuleViews = {
  ruleSet: attacks,
  actions: {
    row: (_, row) => attacksOf(row).map(({ name, run }) => ({ label: `Attack with ${name}…`, run })),
  },
  card: (_, __, row) => ({ lines: attacksOf(row).slice(0, MOST_ON_CARD) }),
  parts: { sheet: attackFields, fightPart: attackFields },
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
