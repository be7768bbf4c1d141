import type { Campaign } from '../../engine/state'
import type { Card, CardWriter } from '../../world/cards'
import { saveKindsIn, SAVES } from './kinds'

export const savesCards = (campaign: Campaign, { game, by, chosen }: CardWriter): Card[] => [
  {
    id: 'saves',
    title: 'Saves against magic',
    points: [
      'The victim must reach the target with a d20 plus their bonus against magic.',
      by(
        'psionicSave',
        `Against mind-altering magic the base is the victim’s save against psionics: ${campaign.rulings.psionicSave}, or 10 for a master psionic. M.E. bonuses never help.`,
      ),
      by(
        'dodgeTarget',
        `A spell that can be dodged needs ${campaign.rulings.dodgeTarget} on a d20 plus the bonus to dodge.`,
      ),
      by('mindStrength', `The caster’s strength then ${chosen('mindStrength')}.`),
    ],
    table: {
      head: ['Kind', 'Base', 'Adds strength'],
      rows: saveKindsIn(game, campaign)
        .map((kind) => SAVES[kind])
        .map(({ name, base, strengthCounts }) => [name, `${base}`, strengthCounts ? 'yes' : 'no']),
    },
  },
]
