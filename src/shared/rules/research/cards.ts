import { settingText } from '../../engine/settings'
import type { Campaign } from '../../engine/state'
import { counted } from '../../words'
import type { Card, CardWriter } from '../../world/cards'
import { researchRulings } from './rulings'

export const researchCards = ({ rulings }: Campaign, { by, chosen, only }: CardWriter): Card[] => [
  {
    id: 'research',
    title: 'Spell research',
    points: [
      'P is a tenth of Principles of Magic, and L the new spell’s level. Each level above 9 costs 3%. Seven hours make a study day.',
      by('monthDays', `A month is ${counted(rulings.monthDays, 'day')}.`),
      by('firstRoll', `The first roll comes ${chosen('firstRoll')}.`),
      by(
        'strongerHalving',
        `A weaker variant gains 10%. A stronger one’s chance is halved ${chosen('strongerHalving')}.`,
      ),
    ],
    table: {
      head: ['Method', 'Base %', 'Study', 'On failure'],
      rows: [
        [
          'Existing',
          'I.Q. + M.E. + P + caster level + best similar spell',
          'L weeks',
          'Rolls again after each month',
        ],
        [
          'Variant',
          'I.Q. + M.E. + P',
          '2L weeks',
          settingText(researchRulings.variantFailure, rulings.variantFailure),
        ],
        ['Specialized', 'I.Q. + M.E. + P', 'L months', 'Is locked'],
        ['New', 'I.Q. + P', '3L weeks', 'Is locked'],
      ],
    },
  },
  {
    id: 'modifiers',
    title: 'Research modifiers',
    points: [
      by(
        'simpleSpellGap',
        `A spell is simple ${counted(rulings.simpleSpellGap, 'level')} or more below the caster.`,
      ),
      by('rushedTime', `A rush halves the chance and takes ${rulings.rushedTime}% of the time.`),
    ],
    table: {
      head: ['Circumstance', '%'],
      rows: [
        ['Incomplete text', '−5 to +15'],
        ['Complete formula', '+10 to +25'],
        ['Library, per 10 hours', '+1 or +2, up to +6'],
        ['Mentor', '+1d4+1'],
        ['Tutor', '+15 to +30'],
        ['Each spell already developed', '+1, up to +5'],
        ['Simple spell', '+10'],
        ['Summoning, time, space, energy or combat', '−5 to −30'],
      ],
    },
  },
  {
    id: 'disciplines',
    title: 'Another discipline’s magic',
    points: [
      `Such a spell is learned as if 5 levels higher and costs double${only('residue', ' P.P.E')}. With six known, it is 2 levels higher and all cost the usual amount.`,
      by('raisedLevel', `The raised level sets ${chosen('raisedLevel')}.`),
      'Each attempt starts with d20 + spell level, at or under I.Q. A miss locks the spell until the next level or 25,000 more XP.',
      'Circle masters, Diabolists and herbalists take −5% until their first success, and pay double until they know eight spells.',
    ],
  },
]
