import { signed } from '../../words'
import type { ConditionRule, ConditionSway } from './rules'

export const SWAYED_ROLLS = {
  attack: 'their attacks',
  defence: 'their parries and dodges',
  save: 'their saves',
  check: 'their checks',
  attacked: 'attacks on them',
}

/** Three letters or fewer are an ability, such as DEX. */
const statText = (stat: string) => (stat.length > 3 ? stat : stat.toUpperCase())

function swayText({ on, stat, ranged, bonus, edge }: ConditionSway): string {
  const how = [bonus && signed(bonus), edge].filter(Boolean).join(' and ')
  const where = ranged === undefined ? '' : ranged ? ' at range' : ' in melee'
  return `${how} on ${SWAYED_ROLLS[on]}${stat ? ` with ${statText(stat)}` : ''}${where}`.replace(
    'on attacks on',
    'for attacks on',
  )
}

/** What it does, in a few short phrases. */
export const ruleSummary = ({ noTurn, noDefence, sways = [], damage, endSave }: ConditionRule) =>
  [
    noTurn && 'no turn',
    noDefence && 'no parry or dodge',
    ...sways.map(swayText),
    damage && `${damage} each turn`,
    endSave && `a save each turn ends it, ${statText(endSave.stat)} against ${endSave.target}`,
  ]
    .filter(Boolean)
    .join('; ') || 'nothing'
