import { amount, choice, provenanceAmong } from '../../engine/settings'
import type { Campaign } from '../../engine/state'

const hasSetNumbers = ({ rulings }: Campaign): boolean => rulings.hitRule === 'opposed'
const why = 'Games differ. Choosing a game sets it.'

export const hittingRulings = {
  hitRule: choice(
    { title: 'An attack hits', provenance: 'default', why },
    {
      gm: 'When the GM says, after its dice',
      opposed: 'On a set number, unless a parry or dodge is as high',
      armourClass: 'On the target’s AC or more',
    },
  ),
  hitMelee: amount({ title: 'The set number to hit in melee', why, needs: hasSetNumbers }, 5, 1, 40),
  hitRanged: amount({ title: 'The set number to hit at range', why, needs: hasSetNumbers }, 8, 1, 40),
  naturalTwenty: choice(
    { title: 'A natural 20 on an attack', provenance: 'default', why },
    {
      nothing: 'Is like any other roll',
      doubleDamage: 'Hits for double damage, and only a natural 20 defends',
      doubleDice: 'Hits, and its dice are rolled twice',
    },
  ),
  naturalOne: choice(
    { title: 'A natural 1 on an attack', provenance: 'default', why },
    { nothing: 'Is like any other roll', misses: 'Misses' },
  ),
  dodgeCost: choice(
    { title: 'A dodge in a fight', provenance: 'default', why },
    { free: 'Is free', action: 'Costs an action' },
  ),
}

export const provenanceOf = provenanceAmong(hittingRulings)
