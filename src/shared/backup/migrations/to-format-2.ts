import { mapValues, remembered } from '../../records'
import type { Campaign, Character, Downtime, Entry, Players, Report } from './format-1'
import type { Migration } from './migration'

/** Format 1 showed the players none of a veiled character's numbers, which is how it showed clean ones. */
const CLEAN = { load: 0, ap: 0, cleanDays: 0, usedMagicToday: false, recentGains: [], apHistory: [] }

const character = remembered(({ veiledBy, ...rest }: Character) => ({
  ...rest,
  // Format 1 gave everyone 10 HP, but showed and used only a magician's.
  maxHp: rest.casting === 'fatigue' ? rest.maxHp : 0,
  ...(veiledBy.length > 0 && { secrets: { causes: veiledBy, known: CLEAN } }),
}))

const characters = remembered((all: Campaign['characters']) => mapValues(all, character))

const downtime = remembered(({ reading, tallies, refill = false, changes = [], ...rest }: Downtime) => ({
  reading,
  downtime: {
    ...rest,
    tallies: mapValues(tallies, ({ ap, peakAp, hoursStudied }) => ({
      start: { ap, hours: hoursStudied },
      peak: { ap: peakAp },
    })),
    refill,
    changes,
  },
}))

const report = remembered((old: Report) => ({
  ...old,
  characters: old.characters.map(({ id, name, apFrom, apTo, lines }) => ({
    id,
    name,
    figures: [{ label: 'AP', from: apFrom, to: apTo }],
    lines: lines.map(({ text, secret }) => (secret ? `Secret: ${text}` : text)),
  })),
}))

const AP_CHANGE = /, AP \d+ → \d+/g
const RESIST_TOTAL = /^−?\d+ against 100: /
const STATES_AP = /\bAP \d|\d AP\b|^Addiction: −/

/** Format 1 took exact AP out of a result as it drew the players' screen. Format 2 draws what is stored. */
const onShow = remembered(({ exactAp, shown }: Players) => {
  if (!shown || exactAp) return shown
  const lines = shown.lines.map((line) => line.replace(AP_CHANGE, '').replace(RESIST_TOTAL, ''))
  return { title: shown.title, lines: lines.filter((line) => !STATES_AP.test(line)) }
})

const state = ({ players, ...old }: Campaign) => ({
  ...old,
  characters: characters(old.characters),
  // The step to format 4 reads these.
  conditions: {},
  releases: {},
  ...(old.downtime && downtime(old.downtime)),
  downtimeReport: old.downtimeReport && report(old.downtimeReport),
  exactAp: players.exactAp,
  shown: onShow(players),
})

type Command = Entry['command']

function withUnit(cast: Command, made: Campaign | null): Command {
  const { shares = {} } = (cast.ritual ?? {}) as { shares?: object }
  if (!made || cast.unit || (cast.cost === undefined && Object.keys(shares).length === 0)) return cast
  return { ...cast, unit: made.characters[String(cast.characterId)]?.casting === 'fatigue' ? 'HP' : 'P.P.E.' }
}

function command({ command: old, voided }: Entry, made: Campaign | null): Command {
  const { type } = old
  switch (type) {
    case 'cast':
      return withUnit(old, made)
    case 'adjust': {
      const { characterId, ...rest } = old
      return { ...rest, type, holderId: characterId }
    }
    case 'wound':
    case 'heal': {
      const { characterId, ...rest } = old
      return { ...rest, type, characterIds: [characterId] }
    }
    case 'addCharacter': {
      const sheet = old.sheet as { casting?: string }
      return sheet.casting === 'fatigue' ? old : { ...old, sheet: { ...sheet, maxHp: 0 } }
    }
    case 'setResidue': {
      const values = { buildUp: old.ppe, hazeWeeks: old.hazeWeeks, standingModifier: old.adjustment }
      return { type: 'adjust', holderId: old.holderId, values }
    }
    case 'reveal': {
      // The old command holds the GM's own words, secrets and all. One that was struck out showed nothing.
      const words = (made && !voided && onShow(made.players)) || { title: '', lines: [] }
      return { type, seq: old.seq, ...words, edited: true }
    }
    case 'addTables':
    case 'importSpells':
      return { type }
    default:
      return old
  }
}

const NEW_KINDS = new Map([
  ['clearRevealed', 'showing'],
  ['heal', 'harm'],
  ['move', 'move'],
  ['reveal', 'showing'],
  ['setResidue', 'adjustment'],
  ['skill', 'skill'],
  ['sleep', 'time'],
  ['switchItem', 'item'],
  ['unveil', 'showing'],
  ['wound', 'harm'],
])

const text = ({ time, day, kind, title, lines, about, rolls, voided, amended, command }: Entry) => ({
  time,
  day,
  kind: NEW_KINDS.get(command.type) ?? kind,
  title,
  lines: lines.map(({ text, tone }) => (tone ? { text, tone } : { text })),
  about,
  rolls,
  ...(voided !== undefined && { voided }),
  ...(amended && { amended }),
})

export const toFormat2: Migration<Campaign, Entry> = {
  state,
  command,
  text,
  rewritten: ({ rewrote }, way) => (way === 'inverse' ? rewrote?.before : rewrote?.after) ?? [],
}
