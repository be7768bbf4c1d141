import type { PackFile } from './schema'

const pack = (file: Omit<PackFile, 'residuum'> & { about: string }) => ({
  residuum: 'rules' as const,
  ...file,
})

/** Starting points. Each is copied into a campaign, where it can be changed like any other. */
export const SHIPPED = [
  pack({
    name: 'Rising surge',
    about: 'Every spell feeds the chaos around a caster, until it breaks loose.',
    tracks: [
      {
        name: 'Chaos',
        for: 'casters',
        start: 1,
        min: 1,
        max: 20,
        players: 'stage',
        stages: { 1: 'steady', 6: 'sparking', 12: 'seething' },
      },
    ],
    rules: [
      {
        when: 'cast',
        if: '1d20 <= Chaos',
        do: ['roll Surges', 'Chaos = 1'],
        else: 'Chaos + spell',
        open: true,
      },
      { when: 'dawn', do: 'Chaos - 1' },
    ],
    tables: [
      {
        name: 'Surges',
        die: '1d8',
        rows: {
          '1-2': 'Every flame nearby burns green for an hour.',
          '3': 'A clap of thunder. [[do is deafened 1d4r]]',
          '4': 'The caster drifts a foot off the ground. [[do is floating 10m]]',
          '5': 'The spell bites the hand. [[do wound 1d6]]',
          '6': 'Small things of iron fly at the caster. [[do wound 1d4]]',
          '7': 'Warmth floods back. [[do heal 1d6]]',
          '8': 'The spell goes off twice, and the GM aims the second.',
        },
      },
    ],
  }),
  pack({
    name: 'Corruption',
    about: 'Great spells leave a stain that shows in the flesh, and fades slowly.',
    tracks: [
      {
        name: 'Corruption',
        for: 'casters',
        max: 30,
        players: 'stage',
        stages: { 0: 'unstained', 5: 'stained', 10: 'marked', 20: 'twisted' },
      },
    ],
    rules: [
      { when: 'cast', if: 'spell >= 3', do: 'Corruption + spell / 3' },
      { when: 'Corruption reaches 10', do: 'roll Mutations', open: true },
      { when: 'Corruption reaches 20', do: 'roll Mutations + 4', open: true },
      { when: 'sleep', if: 'Corruption > 0 and 1d6 = 6', do: 'Corruption - 1' },
    ],
    tables: [
      {
        name: 'Mutations',
        die: '1d6',
        rows: {
          '1-2': 'The eyes lose their whites. [[do is black-eyed]]',
          '3-4': 'Milk sours and dogs slink away. [[do is ill-omened]]',
          '5-6': 'The shadow moves a moment late. [[do is slow-shadowed]]',
          '7-8': 'One hand hardens into horn. [[do is clawed]]',
          '9-10': 'A second mouth opens, and talks in its sleep. [[do is two-mouthed]]',
        },
      },
    ],
  }),
  pack({
    name: 'Burning vigour',
    about: 'A caster can burn their own vigour for a bonus, point for point.',
    tracks: [
      {
        name: 'Vigour',
        for: 'casters',
        start: 12,
        max: 12,
        players: 'number',
        stages: { 0: 'spent', 1: 'withered', 6: 'sound' },
      },
    ],
    rules: [
      { when: 'button burn', do: ['is empowered +(min(amount, Vigour)) 1r', 'Vigour - amount'], open: true },
      { when: 'button burn', if: 'Vigour = 0', do: 'is helpless for 1 hour', open: true },
      { when: 'sleep', do: 'Vigour + 1' },
    ],
  }),
  pack({
    name: 'Miscasts',
    about: 'The higher the spell, the likelier it goes wrong, and the worse.',
    rules: [
      { when: 'cast', if: '1d20 <= spell', do: 'roll Miscasts + spell' },
      { when: 'miss', do: 'roll Miscasts' },
    ],
    tables: [
      {
        name: 'Miscasts',
        die: '1d10',
        rows: {
          '1-4': 'Smoke, and a smell of burnt hair.',
          '5-7': 'The words tangle the tongue. [[do is tongue-tied 1d4r]]',
          '8-10': 'It lands on the wrong target, whom the GM picks.',
          '11-13': 'It recoils. [[do wound 2d6]]',
          '14+': 'It bursts in the caster’s face. [[do wound 3d6]] [[do is stunned 2r]]',
        },
      },
    ],
  }),
  pack({
    name: 'Defiling',
    about: 'Magic draws its strength from the land, which withers and is slow to heal.',
    tracks: [
      {
        name: 'Blight',
        on: 'place',
        max: 40,
        players: 'stage',
        stages: { 0: 'green', 8: 'wilting', 20: 'barren', 35: 'dead' },
      },
    ],
    rules: [
      { when: 'cast', if: 'Blight >= 35', do: 'wound spell', open: true },
      { when: 'cast', do: 'Blight + spell' },
      { when: 'Blight reaches 20', do: 'place is choked with ash for 1 day', open: true },
      { when: 'dawn', if: 'Blight < 35', do: 'Blight - 1' },
    ],
  }),
  pack({
    name: 'Spell slots',
    about: 'So many spells between sleeps. One cast without a slot is paid for in blood.',
    tracks: [
      { name: 'Low slots', for: 'casters', start: '2 + level / 2', max: '2 + level / 2', players: 'number' },
      { name: 'High slots', for: 'casters', start: 'level / 4', max: 'level / 4', players: 'number' },
    ],
    rules: [
      {
        when: 'cast',
        if: 'item = 0 and spell > 0 and spell <= 3 and Low slots = 0',
        do: 'wound spell * 2',
        open: true,
      },
      { when: 'cast', if: 'item = 0 and spell > 3 and High slots = 0', do: 'wound spell * 2', open: true },
      { when: 'cast', if: 'item = 0 and spell > 0 and spell <= 3', do: 'Low slots - 1' },
      { when: 'cast', if: 'item = 0 and spell > 3', do: 'High slots - 1' },
      { when: 'sleep', do: ['Low slots = 2 + level / 2', 'High slots = level / 4'] },
    ],
  }),
]
