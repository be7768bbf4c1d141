import { GAME } from '@shared/game'
import { FORMAT } from '@shared/backup/version'
import { run } from '@shared/engine/run'
import { Refusal } from '@shared/refusal'
import { sampleCampaign } from '@shared/sample'
import { newCharacter } from '@shared/world/characters'
import { seededRoller } from './game'

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

export const tableOf = (id, rows) => ({
  id,
  name: `Table ${id}`,
  formula: `1d${rows}`,
  columns: ['Result'],
  rows: times(rows, (n) => ({ id: `r${n}`, min: n + 1, max: n + 1, cells: [`A cold wind from door ${n}`] })),
  notes: '',
  tags: [],
  favourite: false,
  withoutReplacement: false,
})

/** The campaign with 50 characters, 200 places, 2,000 spells and 500 tables, one of them of 50,000 rows. */
export function enlarged(original) {
  const campaign = structuredClone(original)
  const fill = (records, count, make) => {
    for (let n = Object.keys(records).length; n < count; n++) records[make(n).id] = make(n)
  }
  const [place] = Object.values(campaign.places)
  fill(campaign.places, 200, (n) => ({ ...place, id: `place-${n}`, name: `Place ${n}` }))
  fill(campaign.spells, 2000, (n) => ({
    ...GAME.blank('spells'),
    id: `spell-${n}`,
    name: `Spell ${n}`,
    level: 1 + (n % 9),
  }))
  fill(campaign.tables, 499, (n) => tableOf(`table-${n}`, 20))
  campaign.tables.vast = tableOf('vast', 50_000)
  fill(campaign.characters, 50, (n) => ({
    ...newCharacter(GAME, campaign, `mage-${n}`, {
      name: `Mage ${n}`,
      npc: true,
      casting: 'ppe',
      maxPpe: 60,
    }),
    placeId: `place-${100 + n}`,
    book: Object.fromEntries(
      times(30, (k) => [`spell-${100 + n * 30 + k}`, { offList: false, exempt: false }]),
    ),
  }))
  return campaign
}

/** One game day of the sample party: mostly casts, some rolls and notes, and a night's rest. */
const day = (n) => [
  ...['ysolde', 'corvin', 'brann'].flatMap((characterId) => [
    { type: 'cast', characterId, level: 1 + (n % 3) },
    { type: 'rounds', count: 1 },
    { type: 'cast', characterId, level: 1 + (n % 2), cost: 6 },
  ]),
  { type: 'skill', characterId: 'edda', magic: true, skill: 60 },
  { type: 'save', saveKind: 'spell', casterId: 'corvin', characterIds: ['dara', 'brann'] },
  { type: 'move', characterIds: ['ysolde', 'corvin', 'brann'], placeId: n % 2 ? 'camp' : 'crypt' },
  { type: 'note', text: `The ferryman asked again about the bell, on the ${n}th crossing.` },
  { type: 'study', characterId: 'ysolde', hours: 1 },
  { type: 'cleanse', holderId: n % 2 ? 'crypt' : 'camp' },
  { type: 'night', awake: [] },
  {
    type: 'adjust',
    holderId: ['ysolde', 'corvin', 'brann', 'dara'][n % 4],
    values: { ap: n % 7, drain: 0 },
  },
]

/** The sample campaign, played through the real rules until its journal has each of these lengths. */
export function played(...lengths) {
  const roller = seededRoller(7)
  let campaign = sampleCampaign('played')
  const entries = []
  const commands = []
  let days = 0
  return lengths.map((length) => {
    while (entries.length < length) {
      if (commands.length === 0) commands.push(...day(days++))
      try {
        const result = run(GAME, campaign, commands.shift(), roller, entries.length)
        campaign = result.campaign
        entries.push(result.entry)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
    }
    return { campaign, cursor: length, entries: [...entries] }
  })
}

export const backupText = (...campaigns) =>
  JSON.stringify({ app: 'residuum', format: FORMAT, savedAt: '2027-01-02T20:00:00.000Z', campaigns })
