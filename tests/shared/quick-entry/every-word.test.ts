import { preview } from '@shared/engine/preview'
import { GAME } from '@shared/game'
import { attempt } from '@shared/tables/attempt'
import { verbsOf } from '@shared/world/phrase'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { busyTables, LINES, outcome, read, works } from '../../support/lines'

const campaigns = busyTables()
const lines = Object.values(LINES).flat()

/** Nonsense, and words that mean something on some other line. */
const STRAY =
  'zzz twice 7 +3 1d4 x3 +luck 9pts 5ppe 2r 3h md hidden not mind tidepriest camp dodge level hp ysolde #1'.split(
    ' ',
  )

/** Words that add nothing where they stand, and so rightly change nothing. */
const SAYS_NOTHING_NEW = [
  /(ysolde|#1).*(ysolde|#1)/,
  /hidden.*hidden/,
  /(cast|ritual) level \d/,
  /(wound|heal) .* hp$/,
  // She is not webbed either, and she stands where the party does.
  /(ysolde|#1).* (not|no longer) webbed/,
  /^(ysolde|#1) blight/,
  // She is one of them all, and first already.
  /^((ysolde|#1) all|all (ysolde|#1)) /,
]

/** These are tried whatever the seed. */
const EASILY_DROPPED = [
  ['next corvin', 'next corvin ysolde'],
  ['brann save', 'brann ysolde save'],
  ['add @Hound x2 hp 5', 'add @Hound x3 x2 hp 5'],
  ['roll residue crypt +10', 'ysolde roll residue crypt +10'],
  ['brann heal 2', 'brann heal 2 md'],
]

const withStray = fc
  .tuple(fc.constantFrom(...lines), fc.constantFrom(...STRAY), fc.nat())
  .map(([line, stray, at]) => {
    const words = line.split(' ')
    return [line, words.toSpliced(at % (words.length + 1), 0, stray).join(' ')]
  })

test('every verb and keyword has a line here, and each line does something', () => {
  const keywords = Object.keys(GAME.gather(({ keywords }) => keywords))
  const verbs = verbsOf(GAME, campaigns[0]).map(({ name }) => name)
  expect(Object.keys(LINES)).toEqual(expect.arrayContaining([...verbs, ...keywords]))
  expect(lines.filter((line) => !campaigns.some((campaign) => works(campaign, line)))).toEqual([])
})

test('a stray word, wherever it is put, changes what is done or is refused', () => {
  fc.assert(
    fc.property(withStray, fc.nat(1), fc.nat(), ([line, strayed], which, seed) => {
      const campaign = campaigns[which]
      const [plain, command] = [read(campaign, line), read(campaign, strayed)]
      if (!plain || !command || SAYS_NOTHING_NEW.some((words) => words.test(strayed))) return
      const done = outcome(campaign, command, seed).value
      if (done) expect(done).not.toEqual(outcome(campaign, plain, seed).value)
    }),
    { numRuns: 2000, examples: EASILY_DROPPED.map((pair) => [pair, 1, 1]) },
  )
})

test('a line is refused when it is run if, and only if, its preview says so', () => {
  const cutShort = fc
    .tuple(fc.constantFrom(...lines), fc.nat())
    .map(([line, at]) => line.slice(0, 1 + (at % line.length)))
  const anyLine = fc.oneof(
    withStray.map(([, strayed]) => strayed),
    cutShort,
    fc.constantFrom(...lines),
  )
  fc.assert(
    fc.property(anyLine, fc.nat(1), fc.nat(), (line, which, seed) => {
      const campaign = campaigns[which]
      const command = read(campaign, line)
      if (!command) return
      const foreseen = attempt(() => preview(GAME, campaign, command))
      expect(foreseen.refusal?.message).toBe(outcome(campaign, command, seed).refusal?.message)
    }),
    { numRuns: 800 },
  )
})
