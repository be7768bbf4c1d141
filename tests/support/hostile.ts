import fc from 'fast-check'
import { aimed } from './aim'
import { anyStep, FIELDS, ofType, unlessRefused } from './commands'
import { Game, seededRoller } from './game'
import { addingPack, SURGE } from './packs'

/** Each fits a name. */
const SHORT = [
  'Twin',
  '__proto__',
  'constructor',
  'toString',
  'half \ud83d a pair \udc00',
  'nul\0byte\u2028\u202e',
  '(a+)+$ [*\\ ?{2 $& $1',
  '<img src=x onerror=alert(1)></script>&amp;',
  'W'.repeat(200),
  `${'*'.repeat(99)}a${'*'.repeat(99)}`,
  '999999999999999999999d1e309 1000d1000000',
  '[[99999d99999]] [[Twin]] [[do wound 1e99]]',
  '0',
  '…',
]

/** These fit only where prose does. */
export const LONG = [
  `${'*'.repeat(1000)}a${'*'.repeat(1000)}`,
  `${'> '.repeat(2000)}deep`,
  `${'- '.repeat(2000)}deep`,
  `${'!['.repeat(1000)}a${'](b)'.repeat(1000)}`,
  `[[${'('.repeat(2000)}1d6${')'.repeat(2000)}]]`,
  `${'a|'.repeat(250)}\n${'-|'.repeat(250)}\n${'a\n'.repeat(250)}\n`.repeat(12),
  'W'.repeat(20_000),
  'Twin\nTwin\n\nTwin,\n{"a":1},\n',
]

const HUGE = [100, 1000, 1e6, Number.MAX_SAFE_INTEGER]
/** The most of these that the rules take would only make the test slow. */
const isSpan = (path) => /^(count|days|minutes|times|hours)$/.test(path.at(-1))

/** The command with each text in turn made hostile, and each number huge. */
function* variants(value, texts, path = []) {
  if (typeof value === 'string' && path.join() !== 'type') for (const text of texts) yield [path, text]
  else if (typeof value === 'number')
    for (const huge of isSpan(path) ? HUGE.slice(-1) : HUGE) yield [path, huge]
  else if (value && typeof value === 'object')
    for (const key of Object.keys(value)) yield* variants(value[key], texts, [...path, key])
}

function withValue(command, path, value) {
  const copy = structuredClone(command)
  path.slice(0, -1).reduce((outer, key) => outer[key], copy)[path.at(-1)] = value
  return copy
}

/** Ids are left alone, since a command that names nothing is only refused. */
const isId = (path) => path.some((key) => /^id$|Ids?$/.test(key))

/** A game of this one command, or null if it is refused. */
function tried(campaign, command, seed) {
  const game = new Game(campaign)
  unlessRefused(() => game.do(command, seededRoller(seed)))
  return game.journal.length > 0 ? game : null
}

/** The command with as many of these changes as the rules will take. */
function withAll(campaign, command, changes, seed) {
  let worst = command
  for (const [path, value] of changes)
    if (!isId(path) && tried(campaign, withValue(worst, path, value), seed))
      worst = withValue(worst, path, value)
  return worst
}

/** Short games from here, one for each hostile text, which is in every field of the command that takes text. */
function* withEachText(campaign, command, seed) {
  const free = [...variants(command, ['Twin'])].filter(
    ([path, value]) =>
      value === 'Twin' && !isId(path) && tried(campaign, withValue(command, path, value), seed),
  )
  for (const text of free.length > 0 ? [...SHORT, ...LONG] : []) {
    const changes = free.map(([path]) => [path, text])
    const worst = withAll(campaign, command, changes, seed)
    if (worst !== command) yield tried(campaign, worst, seed)
  }
}

/** The sample campaign with a pack on, in a fight. */
export function inAFight() {
  const game = Game.sample()
  return game.do(addingPack(game.campaign, SURGE)).do({ type: 'startFight' }, seededRoller(1))
}

const everyCommand = fc
  .shuffledSubarray(Object.keys(FIELDS), { minLength: Object.keys(FIELDS).length })
  .chain((types) => fc.tuple(...types.map(ofType)))

/**
 * A game of every command and some more, each at its worst. `check` sees it after each, and also sees what every
 * other hostile text would have made of that command.
 */
export const anyHostilePlay = fc
  .tuple(fc.array(anyStep, { minLength: 20, maxLength: 20 }), everyCommand, fc.nat(1e6))
  .map(([first, steps, seed]) => (check?: (game: Game) => void) => {
    const game = inAFight()
    for (const [at, step] of [...first, ...steps].entries()) {
      const { campaign } = game
      const command = aimed(step, campaign)
      if (!tried(campaign, command, seed)) continue
      if (check && at >= first.length) for (const other of withEachText(campaign, command, seed)) check(other)
      // Neighbours share a text, so that names and lines come twice.
      const turn = seed + (at >> 2)
      const texts = [SHORT[turn % SHORT.length], ...(turn % 3 ? [LONG[turn % LONG.length]] : [])]
      const worst = withAll(campaign, command, variants(command, texts), seed)
      unlessRefused(() => game.do(worst, seededRoller(seed)))
      check?.(game)
    }
    return game
  })
