import type { Table } from '../../tables/schema'

type Rows = [id: string, min: number, max: number, name: string, effect: string][]

const RESIDUE = [
  ['nothing', 1, 20, 'No effect', 'The traces are too faint to do anything.'],
  [
    'echo',
    21,
    30,
    'Spell Echo',
    'Every cast repeats itself 1d20 minutes later, at level 1, on the same spot and at a random target. The echo needs energy and helps itself to it: from stores, haze, bystanders or animals.',
  ],
  [
    'haze',
    31,
    40,
    'Magical Haze',
    'A pale blue-white glow hangs over the area, or on a caster’s clothes and jewellery. Casters can draw 1 P.P.E. an hour from it for every two full levels. Left untouched for a full week, it adds +3 to this table. It can fuel other effects.',
  ],
  [
    'weakening',
    41,
    50,
    'Law Weakening',
    'One kind of magic, named by the GM, has −3 spell strength. Spells that have no use for strength lose 10% of their duration or range.',
  ],
  [
    'strayThoughts',
    51,
    60,
    'Stray Thoughts',
    'The mind that first held the energy keeps intruding. Save against insanity at every skill attempt, or take −5% on it.',
  ],
  [
    'drain',
    61,
    70,
    'Mystic Drain',
    'Any use of magic leaks an extra 1d4 P.P.E. Over time the leak feeds wild magic, haze and echoes, and lures creatures.',
  ],
  [
    'randomSpell',
    71,
    80,
    'Random Spell Effect',
    'When enough energy has pooled, a spell that is often cast here casts itself. Old battlefields are known for it.',
  ],
  [
    'minorCreature',
    81,
    90,
    'Creature Attraction, minor',
    'A small psychic, astral or dream being with 1–50 P.P.E. makes its home here.',
  ],
  [
    'lawBreaking',
    91,
    100,
    'Law Breaking',
    'Spells, circles and rituals all need a Principles of Magic roll, with any penalty the GM sets. On a miss the magic goes wild.',
  ],
  [
    'greaterStrayThoughts',
    101,
    125,
    'Stray Thoughts, greater',
    'Save against insanity at every skill attempt, or take −10% on it. Bleak, cross or alien moods give −1 M.E. and −2 M.A. Meditation brings back only half the rest, P.P.E. and I.S.P.',
  ],
  [
    'psychic',
    126,
    150,
    'Random Psychic Effects',
    'Save against magic every six hours. A miss sets off a random minor psychic power at level 1, such as healing, auras, visions, levitation or overheard thoughts.',
  ],
  [
    'majorCreature',
    151,
    175,
    'Creature Attraction, major',
    'Something greater arrives, a lesser demon for instance, with 51–150 P.P.E. or a range of powers.',
  ],
  [
    'failure',
    176,
    200,
    'Chance of Failure',
    'A cast fails 2% of the time for each of its levels. Ranged attack spells strike at −2, which turns a fixed dodge number of 18 into 16.',
  ],
  [
    'disruption',
    201,
    250,
    'Law Disruption',
    'Roll or choose one: all magic has −2 strength; all ranges shrink by 25%; or combat and defence spells lose 1d4 levels.',
  ],
  [
    'afterimage',
    251,
    300,
    'Mystic Afterimage',
    'The energy wakes and thinks. It may be the caster’s double, a spirit that rides an animal or a child (a Channeler), or the image of whatever the locals brood on. None has ever been tamed.',
  ],
] as const satisfies Rows

/** The ids of that table's own rows that leave something behind. A GM's rows have others. */
export type EffectKey = Exclude<(typeof RESIDUE)[number][0], 'nothing'>

const BURSTS: Rows = [
  [
    'surge',
    1,
    1,
    'Surge',
    'Everything in the area takes 1d6 damage for each level of the bursting spells. There is no defence.',
  ],
  ['otherSpell', 2, 2, 'Another spell', 'The target is hit by a random spell of the same level instead.'],
  ['illusion', 3, 3, 'Illusion', 'A real effect is mere illusion, and an illusion comes true.'],
  ['permanent', 4, 4, 'Permanence', 'For better or worse, the effect never ends.'],
  ['fizzle', 5, 5, 'Fizzle', 'The P.P.E. is spent and nothing comes of it.'],
  ['rift', 6, 6, 'Rift', 'A rift tears open, or some creature is dragged here from elsewhere.'],
  ['trade', 7, 7, 'Trade', 'One quality grows at another’s expense, such as double damage at half range.'],
  [
    'shifting',
    8,
    8,
    'Shifting',
    'While it lasts, the spell changes into other spells, maybe more than once.',
  ],
  [
    'spread',
    9,
    9,
    'Wrong spread',
    'A single-target spell covers an area, and an area spell picks one target.',
  ],
  ['emptied', 10, 10, 'Emptied', 'All of the caster’s P.P.E. runs out. The GM may find a use for it.'],
]

function builtIn(id: string, name: string, formula: string, rows: Rows, notes: string): Table {
  return {
    id,
    name,
    formula,
    notes,
    columns: ['Name', 'Effect'],
    rows: rows.map(([rowId, min, max, ...cells]) => ({ id: rowId, min, max, cells })),
    tags: ['residue'],
    favourite: false,
    withoutReplacement: false,
  }
}

/** Copied into each new campaign. The rules know a row by its id, so its range and words may be edited. */
export const BUILT_IN_TABLES = {
  residue: builtIn(
    'residue',
    'Residual effects',
    '1d100 + residue',
    RESIDUE,
    'Add build-up, haze and the GM’s adjustment. A total off either end takes the nearest row.',
  ),
  bursts: builtIn(
    'bursts',
    'Bursts',
    '1d10',
    BURSTS,
    'After strong or long destabilization the GM may instead choose a random manifestation of magic (Through the Glass Darkly, page 34).',
  ),
}
