import { amount, choice, provenanceAmong } from '../../engine/settings'
import { worldRulings } from '../../world/rulings'

export const researchRulings = {
  raisedLevel: choice(
    {
      title: 'Another discipline’s raised level sets',
      provenance: 'ruling',
      why: 'Learning a spell as if it were higher may mean only slower, or also harder.',
    },
    { both: 'Study time and the penalty above level 9', time: 'Study time only' },
  ),
  variantFailure: choice(
    {
      title: 'A failed variant',
      provenance: 'default',
      why: 'The source gives no outcome, and a variant is closest to working out a known spell.',
    },
    { retry: 'Rolls again after each month', lock: 'Is locked' },
  ),
  existingDeveloped: choice(
    {
      title: 'Working out an existing spell',
      provenance: 'ruling',
      why: 'Each spell already developed earns +1, which may mean only those of the caster’s own making.',
    },
    { ignored: 'Does not count as developing one', counts: 'Counts as developing one' },
  ),
  simpleSpellGap: amount(
    {
      title: 'Levels below the caster that make a spell simple',
      why: 'A simple spell earns +10, but the source does not define one.',
    },
    3,
    1,
    100,
  ),
  rushedTime: amount(
    {
      title: 'Time a rush takes, in percent',
      why: 'The source halves the chance and does not say what is gained. The time rounds up to a day.',
    },
    50,
    1,
    100,
  ),
  strongerHalving: choice(
    {
      title: 'A stronger variant’s chance is halved',
      provenance: 'ruling',
      why: 'The source mentions the halving in two places.',
    },
    { once: 'Once', twice: 'Twice' },
  ),
  firstRoll: choice(
    {
      title: 'The first research roll comes',
      provenance: 'ruling',
      why: 'Study is counted in weeks and later rolls in months, so the first may follow either.',
    },
    { done: 'When the study is done', monthEnd: 'At the first month’s end after that' },
  ),
}

export const provenanceOf = provenanceAmong({ ...worldRulings, ...researchRulings })
