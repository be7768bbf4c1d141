import type { Campaign } from '../../engine/state'
import type { Card, CardWriter } from '../../world/cards'
import { STAGES } from './stages'

export const addictionCards = ({ rulings }: Campaign, { by, chosen, only }: CardWriter): Card[] => [
  {
    id: 'load',
    title: 'Daily load',
    points: [
      by(
        'addictionFactor',
        `A character can bear level × ${rulings.addictionFactor} Spell Levels (SL) a day. Each one more is an Addiction Point (AP).`,
      ),
      'A spell adds its level, or the points put in if its power varies. An hour of study or a use of a magic skill adds 1; a fumble may add 2 or 3. Everyone in a ritual takes all of its levels.',
      by('ppeLoad', only('residue', `A P.P.E. caster’s spell counts ${chosen('ppeLoad')}.`)),
      by('failedLoad', `A failed spell: ${chosen('failedLoad')}.`),
      by('scrollLoad', `A scroll adds ${rulings.scrollLoad} SL for each level of its spell.`),
      by(
        ['trinketRating', 'majorRating', 'artifactRating'],
        `An item adds its rating (Trinket ${rulings.trinketRating}, Minor 7, Major ${rulings.majorRating}, Artifact ${rulings.artifactRating}), +1 for each further power: at each use or, if always on, when switched on and at every dawn.`,
      ),
      by('loadReset', `Load returns to 0 ${chosen('loadReset')}. AP stay.`),
    ],
  },
  {
    id: 'stages',
    title: 'Stages of addiction',
    points: [
      by(
        'resistFormula',
        `The roll to resist is ${rulings.resistFormula}. Will is self-discipline on a 1–20 scale, or its bonus on a 1–100 scale.`,
      ),
      ...(rulings.apPerD20Penalty
        ? [by('apPerD20Penalty', `On a d20 the penalty is −1 per full ${rulings.apPerD20Penalty} AP.`)]
        : []),
    ],
    table: {
      head: ['AP', 'Stage', 'Effect'],
      rows: STAGES.map(({ name, from, effect }) => [from ? `${from}+` : '0', name, effect]),
    },
  },
  {
    id: 'recovery',
    title: 'Trance and abstinence',
    points: [
      by(
        'trance',
        `A trance reaches AP gained today and at most an hour ago. It clears ${chosen('trance')}.`,
      ),
      'Only a whole day without any SL counts as clean. A point goes every 3 clean days below 50 AP, and every 14 from 50 up.',
      by('relapse', `A relapse ${chosen('relapse')}.`),
    ],
  },
]
