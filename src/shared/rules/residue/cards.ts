import type { Campaign } from '../../engine/state'
import { rangeText } from '../../tables/rows'
import { ours, type Card, type CardWriter } from '../../world/cards'
import { SLANG } from './slang'

export const residueCards = ({ rulings, tables }: Campaign, { by, chosen }: CardWriter): Card[] => [
  {
    id: 'residue',
    title: 'Residue',
    points: [
      'Residue clings to a place, a caster or an object. Its effects reach everyone there, that caster, or the carrier.',
      by(
        'ppePerBuildUp',
        rulings.ppePerBuildUp
          ? `Every full ${rulings.ppePerBuildUp} P.P.E. spent adds +1 to the roll.`
          : 'Spent P.P.E. adds nothing to the roll.',
      ),
      by('castFeeds', `A cast feeds ${chosen('castFeeds')} unless the GM says otherwise.`),
      by(
        'weeklyDecay',
        rulings.weeklyDecay
          ? `${rulings.weeklyDecay} P.P.E. fade each week.`
          : 'Residue does not fade by itself.',
      ),
      by('insanitySave', `The save against insanity is ${rulings.insanitySave} on a d20.`),
      ours(
        'Effects last until cleansed, and different rows add up. A cast that fails, goes wild or bursts still costs in full.',
      ),
    ],
  },
  {
    id: 'bursts',
    title: 'Instability and bursts',
    points: [
      by(
        'instabilityDecay',
        `A cast in an unstable place bursts on d100 at or under its percentage, which falls by ${rulings.instabilityDecay} each round.`,
      ),
      by('surgeDamage', `A surge deals ${chosen('surgeDamage')}`),
    ],
    table: {
      head: ['Roll', 'Name', 'Effect'],
      rows:
        tables.bursts?.rows.map((row) => [
          rangeText(row),
          row.cells[0] ?? '',
          row.cells.slice(1).join(' '),
        ]) ?? [],
    },
  },
  {
    id: 'slang',
    title: 'Mages’ slang',
    points: [],
    table: { head: ['Term', 'Meaning'], rows: Object.entries(SLANG) },
  },
]
