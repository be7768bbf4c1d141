import type { Scene } from '../../engine/scene'
import { amount, choice, formula, provenanceAmong } from '../../engine/settings'

const rating = (name: string, standard: number) =>
  amount(
    {
      title: `${name} item rating`,
      why: 'Of the source’s ratings only Minor, 7, is known.',
    },
    standard,
    0,
    1000,
  )

function warnOfFactor(scene: Scene, factor: string | number): void {
  if (Number(factor) < 3 || Number(factor) > 10) scene.warn('The Addiction Factor is normally 3 to 10.')
  if (Object.values(scene.campaign.characters).some(({ load, ap }) => load > 0 || ap > 0))
    scene.warn(
      'The Addiction Factor is meant to stay fixed once play has begun. AP already gained stay as they are.',
    )
}

export const addictionRulings = {
  addictionFactor: amount(
    {
      title: 'Addiction Factor',
      common: true,
      why: 'The daily allowance is character level × this. The source suggests 3 to 10: low for games with few spell levels, high for games with many. It is meant to stay fixed.',
      beforeChange: warnOfFactor,
    },
    5,
    1,
    100,
  ),
  ppeLoad: choice(
    {
      title: 'Load of a P.P.E. spell',
      needs: ({ ruleSets }): boolean => Boolean(ruleSets.residue),
      provenance: 'ruling',
      why: 'The literal text counts points spent, which is lethal at P.P.E. prices.',
    },
    { level: 'Its level', spent: 'The P.P.E. spent' },
  ),
  failedLoad: choice(
    {
      title: 'Load of a failed spell',
      provenance: 'ruling',
      why: 'A spell that misses at no cost can be read as no magic at all.',
    },
    { paid: 'Only if its cost was paid', always: 'Always counts' },
  ),
  scrollLoad: amount(
    {
      title: 'Load of a scroll, per spell level',
      why: 'The source has no figure for scrolls, so one weighs as much as its spell.',
    },
    1,
    0,
    10,
  ),
  trinketRating: rating('Trinket', 3),
  majorRating: rating('Major', 14),
  artifactRating: rating('Artifact', 25),
  loadReset: choice(
    {
      title: 'Load returns to 0',
      provenance: 'ruling',
      why: 'The source can be read either way. With sleep, whoever stays awake carries the load on.',
    },
    { sleep: 'When the character sleeps', dayStart: 'At the start of each day' },
  ),
  apPerD20Penalty: amount(
    {
      title: 'AP per −1 on a d20',
      why: 'The penalty was written for percentile games; one d20 face is five percent. 0 hides the d20 penalty.',
    },
    5,
    0,
    100,
  ),
  penaltyOnDefence: choice(
    {
      title: 'Addiction’s d20 penalty on a parry or dodge',
      provenance: 'default',
      why: 'The source names every skill and manoeuvre, so attacks and checks always take it. Choosing a game sets this.',
    },
    { ignored: 'Is left to the GM', applied: 'Is applied' },
  ),
  resistFormula: formula(
    {
      title: 'Roll to resist',
      why: 'From 50 AP, doing anything without magic takes a total of 100. The source does not spell out the roll. It may name will, ap and level.',
    },
    '1d100 + will + (100 - ap)',
  ),
  trance: choice(
    {
      title: 'A trance clears',
      provenance: 'ruling',
      why: 'A trance reaches the AP of the last hour, which may mean all of them or only some.',
    },
    { all: 'All of the last hour’s AP', entered: 'An amount the GM enters' },
  ),
  relapse: choice(
    {
      title: 'A relapse',
      provenance: 'ruling',
      why: 'The source can be read as asking for unbroken days of abstinence, or for any.',
    },
    { forfeit: 'Forfeits the unfinished period', keep: 'Keeps the days so far' },
  ),
}

export const provenanceOf = provenanceAmong(addictionRulings)
