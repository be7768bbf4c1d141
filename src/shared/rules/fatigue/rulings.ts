import { amount, choice, provenanceAmong } from '../../engine/settings'

export const fatigueRulings = {
  intPerModifier: amount(
    {
      title: 'INT above 10 per point of modifier',
      why: 'The source names an INT modifier without defining it; this is the usual one.',
    },
    2,
    1,
    20,
  ),
  memoryPerLevel: amount(
    {
      title: 'Spells held per level',
      why: 'The source’s level-based number is not given.',
    },
    1,
    0,
    20,
  ),
  leastMemory: amount(
    {
      title: 'Fewest spells held',
      why: 'A magician with a low INT should still hold something.',
    },
    1,
    0,
    20,
  ),
  castTarget: choice(
    {
      title: 'Casting target',
      common: true,
      provenance: 'ruling',
      why: 'The margin of failure is 20 − INT, yet the example has INT 16 failing 4 times in 20, which takes a target of 5.',
    },
    { example: '21 − INT', margin: '20 − INT' },
  ),
  wakeFrom: choice(
    {
      title: 'HP on waking count',
      provenance: 'ruling',
      why: 'Counted from a negative total, a caster can wake with no HP at all.',
    },
    { zero: 'From 0', negative: 'From the negative total' },
  ),
  libraryDieSteps: amount(
    {
      title: 'Times the library die can step up',
      why: 'Each 1,000 gp after the first steps the d4 up through d6, d8, d10, d12 and d20. The source gives no end; four steps stop at d12.',
    },
    4,
    0,
    5,
  ),
  scrollCheck: choice(
    {
      title: 'Reading a scroll',
      provenance: 'default',
      why: 'The source says only that scrolls drain no HP.',
    },
    { none: 'Needs no check', check: 'Needs the casting check' },
  ),
}

export const provenanceOf = provenanceAmong(fatigueRulings)
