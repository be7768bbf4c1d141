// How the time of every command and view grows when one side of a campaign is ten times as large.
import { preview } from '@shared/engine/preview'
import { run } from '@shared/engine/run'
import { GAME } from '@shared/game'
import { dueList } from '@shared/views/due'
import { forecast } from '@shared/views/forecast'
import { chipsOf, gaugesOf, placeChipsOf } from '@shared/views/gauges'
import { playerView } from '@shared/players/view'
import { readQuickEntry } from '@shared/quick-entry/read'
import { referenceCards } from '@shared/views/reference'
import { boardOf, placesOf } from '@shared/world/board'
import { newCharacter } from '@shared/world/characters'
import fc from 'fast-check'
import { aimed } from '../support/aim'
import { tableOf, times } from '../support/campaigns'
import { anyGame, FIELDS, ofType, unlessRefused } from '../support/commands'
import { Game, seededRoller } from '../support/game'
import { addingPack } from '../support/packs'
import { each, once, rounded } from './measure'

const SEED = 1
/** The first pass is quick and noisy, so this many of its worst are timed again with care. */
const RETIMED = 24

const adding = (records, make) => (campaign, count) => ({
  ...campaign,
  [records]: {
    ...campaign[records],
    ...Object.fromEntries(times(count, (n) => [`more-${n}`, make(campaign, `more-${n}`, n)])),
  },
})

const doing = (make) => (campaign, count) => {
  const game = new Game(campaign)
  times(count, (n) => game.do(make(campaign, n), seededRoller(n)))
  return game.campaign
}

const blank = (records, id, name) => GAME.newRecord(records, id, { name })

/** Each side of a campaign: its usual large size, and how to add so many. */
const SIDES = {
  characters: [
    50,
    adding('characters', (campaign, id, n) => ({
      ...newCharacter(GAME, campaign, id, {
        name: `Mage ${n}`,
        casting: n % 2 ? 'ppe' : 'fatigue',
        maxPpe: 60,
        maxHp: 20,
      }),
      placeId: Object.keys(campaign.places)[0] ?? null,
      ap: n % 40,
    })),
  ],
  spells: [200, adding('spells', (_, id, n) => blank('spells', id, `Spell ${n}`))],
  places: [20, adding('places', (_, id, n) => blank('places', id, `Place ${n}`))],
  tables: [50, adding('tables', (_, id) => tableOf(id, 20))],
  rules: [
    2,
    doing((campaign, n) =>
      addingPack(campaign, {
        name: `Pack ${n}`,
        tracks: [{ name: `Omen${n}x`, on: 'character', max: 100 }],
        rules: ['cast', 'cast', 'dawn', 'round', 'sleep'].map((when) => ({
          when,
          if: '1d6 > 3',
          do: [`omen${n}x + 1`],
        })),
      }),
    ),
  ],
  timers: [
    30,
    doing((campaign, n) => {
      const [holder] = boardOf(campaign).seats
      const lasts = { count: 1 + n, unit: 'rounds' }
      return n % 2 && holder
        ? { type: 'addCondition', holderIds: [holder.id], text: `mark ${n}`, lasts }
        : { type: 'addReminder', text: `Bell ${n}`, wait: { count: 1 + n, unit: 'hours' }, repeats: false }
    }),
  ],
}

const VIEWS = {
  board: (campaign) =>
    boardOf(campaign).seats.map((one) => [gaugesOf(GAME, campaign, one), chipsOf(GAME, campaign, one)]),
  places: (campaign) => placesOf(campaign).map((place) => placeChipsOf(GAME, campaign, place)),
  due: (campaign) => dueList(GAME, campaign),
  players: (campaign) => playerView(GAME, campaign),
  reference: (campaign) => referenceCards(GAME, campaign),
  forecast: (campaign) => forecast(GAME, campaign, { days: 30, rows: [] }),
  castPreview: (campaign) => preview(GAME, campaign, { type: 'cast', characterId: 'corvin', level: 2 }),
  quickEntry: (campaign) =>
    ['c', 'corvin cast s', 'all go p', 'roll t', 'mage 1 -4'].map((line) =>
      readQuickEntry(GAME, campaign, line, 'new'),
    ),
}

const running = (command) => (campaign) => run(GAME, campaign, command, seededRoller(SEED), 1000)

/** These are timed over a year and over ten. */
const OVER_DAYS = {
  days: (days) => running({ type: 'days', count: days }),
  downtime: (days) => running({ type: 'downtime', days, rows: [], refill: false }),
  forecast: (days) => (campaign) => forecast(GAME, campaign, { days, rows: [] }),
}

function succeeds(job) {
  let done = false
  unlessRefused(() => (job(), (done = true)))
  return done
}

/** The least milliseconds that a job took, in as many runs as fit in `budget`. */
function fastest(job, budget) {
  let least = Infinity
  for (let runs = 0, spent = 0; spent < budget || (runs < 2 && spent < 40 * budget); runs++) {
    const start = performance.now()
    job()
    const took = performance.now() - start
    least = Math.min(least, took)
    spent += took
  }
  return least
}

/** A command of this type from the tests' generators, and one of these campaigns that takes it. */
function example(type, starts) {
  const templates = fc.sample(ofType(type), { seed: SEED, numRuns: 8 })
  for (const start of starts) {
    for (const template of templates) {
      const job = running(aimed(template, start))
      if (succeeds(() => job(start))) return { start, job }
    }
  }
}

export function growth() {
  const sample = Game.sample().campaign
  const starts = [sample, ...fc.sample(anyGame, { seed: SEED, numRuns: 150 }).map((game) => game.campaign)]
  const grown = once((start) => each(SIDES, ([usual, add]) => [add(start, usual), add(start, 10 * usual)]))

  const examples = {
    ...each(FIELDS, (_, type) => example(type, starts)),
    ...Object.fromEntries(
      Object.entries(VIEWS).map(([name, job]) => [`${name} view`, { start: sample, job }]),
    ),
  }
  const pairs = Object.entries(examples).flatMap(([name, found]) =>
    Object.entries(found ? grown(found.start) : {}).map(([side, sizes]) => ({
      name: `${name} by ${side}`,
      jobs: sizes.map((campaign) => () => found.job(campaign)),
    })),
  )
  const [crowd] = grown(sample).characters
  for (const [name, over] of Object.entries(OVER_DAYS))
    pairs.push({ name: `${name} by days`, jobs: [365, 3650].map((days) => () => over(days)(crowd)) })

  const timed = (list, turns, budget) =>
    list
      .map((pair) => {
        // In turns, so that a busy moment does not fall on one size alone.
        const laps = times(turns, () => pair.jobs.map((job) => fastest(job, budget)))
        const [usual, tenfold] = [0, 1].map((size) => Math.min(...laps.map((lap) => lap[size])))
        return { ...pair, ratio: tenfold / usual, tenfold }
      })
      .sort((one, other) => other.ratio - one.ratio)
  const possible = pairs.filter(({ jobs }) => jobs.every(succeeds))
  const worst = timed(timed(possible, 1, 5).slice(0, RETIMED), 3, 60)
  return {
    worstGrowth: rounded(worst[0].ratio),
    growth: Object.fromEntries(
      worst
        .slice(0, 8)
        .map(({ name, ratio, tenfold }) => [name, `${rounded(ratio)} times, to ${rounded(tenfold)} ms`]),
    ),
    growthTimed: possible.length,
    growthRefused: [
      ...Object.keys(examples).filter((name) => !examples[name]),
      ...pairs.filter((pair) => !possible.includes(pair)).map(({ name }) => name),
    ],
  }
}
