import type { Campaign } from '../../engine/state'
import { ours, type Card, type CardWriter } from '../../world/cards'

/** A campaign in which nobody attacks has no such card. */
export function attacksCards({ rulings, characters }: Campaign, { by, chosen }: CardWriter): Card[] {
  const { hitRule, hitMelee, hitRanged } = rulings
  if (hitRule === 'gm' && Object.values(characters).every(({ attacks }) => attacks.length === 0)) return []
  const hitting = {
    gm: [by('hitRule', 'An attack rolls a d20 plus its bonus, and the GM says whether it hits.')],
    armourClass: [by('hitRule', 'An attack hits if a d20 plus its bonus reaches the target’s AC.')],
    opposed: [
      by(
        ['hitRule', 'hitMelee', 'hitRanged'],
        `An attack hits if a d20 plus its bonus reaches ${hitMelee}, or ${hitRanged} at range, unless the defender’s d20 plus bonus is as high.`,
      ),
      by('dodgeCost', `A parry is free, and only in melee. A dodge ${chosen('dodgeCost')}.`),
    ],
  }
  return [
    {
      id: 'attacks',
      title: 'Attacks',
      points: [
        ...hitting[hitRule],
        by('naturalTwenty', `A natural 20 ${chosen('naturalTwenty')}.`),
        by('naturalOne', `A natural 1 ${chosen('naturalOne')}.`),
        ours('A save is rolled only after a hit. Damage that needs it is never doubled.'),
      ],
    },
  ]
}
