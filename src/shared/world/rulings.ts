import { amount, choice } from '../engine/settings'

export const worldRulings = {
  scrollUse: choice(
    {
      title: 'A scroll once read',
      provenance: 'default',
      why: 'The source is silent, and most games consume scrolls.',
    },
    { spent: 'Is used up', kept: 'Can be read again' },
  ),
  roundSeconds: amount(
    {
      title: 'Seconds in a round',
      why: 'The three games differ; this is the melee round of Rifts.',
    },
    15,
    1,
    600,
  ),
  monthDays: amount(
    {
      title: 'Days in a month',
      why: 'Four whole weeks keep the source’s weeks and months in step.',
    },
    28,
    1,
    100,
  ),
  dayStartHour: amount(
    { title: 'Hour at which a day starts', why: 'Starting at dawn keeps a late night within one day.' },
    6,
    0,
    23,
  ),
}
