import { readBackup } from '@shared/backup/read'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { backupFile, bytesOf, pack, parseByLines } from '../../src/main/keeping/backup-file'
import { partsOf } from '../../src/main/storage/layout'
import { PAGE } from '../../src/main/storage/pages'
import { follows, forked, markAt } from '../../src/main/storage/lineage'
import { continued, pastOf, campaignOf, entriesOf, fold, layOut, paged } from '../../src/main/storage/saved'
import { JournalSearch } from '../../src/main/storage/search'
import { enlarged, played } from '../support/campaigns'
import { anyCommand, anyGame, unlessRefused } from '../support/commands'
import { Game, seededRoller } from '../support/game'

const laidOut = (archive) => layOut(paged(archive))

/** The layout's own functions on parts held in memory. The end-to-end tests cover IndexedDB. */
function savedFrom({ head, parts }, older = new Map()) {
  const all = new Map([...older, ...parts])
  const held = new Map(partsOf(head).map(({ name }) => [name, all.get(name)]))
  return { head, held, changes: [], read: async (asked) => asked.map(({ name }) => held.get(name)) }
}

const archiveOf = ({ campaign, ledger, journal }) => ({ campaign, cursor: ledger.cursor, entries: journal })
const exported = async (saved) => readBackup(await (await backupFile([await pack(saved)], 0)).text())
const asJson = (value) => JSON.parse(JSON.stringify(value))

test('export then import changes nothing, whatever was played and undone', async () => {
  await fc.assert(
    fc.asyncProperty(anyGame, fc.nat(5), async (game, undone) => {
      while (undone-- > 0 && game.ledger.cursor > 0) game.undo()
      const start = savedFrom(laidOut({ campaign: game.start, cursor: 0, entries: [] }))
      const [archive] = await exported({ ...start, changes: asJson(game.changes) })
      expect(archive).toEqual(archiveOf(game))
      expect(await exported(savedFrom(laidOut(archive)))).toEqual([archive])
    }),
  )
})

test('the log and its folds follow any commands, undos, redos and amendments across a page break', async () => {
  const [archive] = played(2 * PAGE - 3)
  const step = fc.oneof(
    { weight: 4, arbitrary: anyCommand },
    { weight: 3, arbitrary: fc.constantFrom('undo', 'undo', 'redo', 'fold') },
    fc.integer({ min: 1, max: 200 }),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (steps) => {
      const game = new Game(archive.campaign)
      game.journal = [...archive.entries]
      game.ledger = { ...game.ledger, cursor: archive.cursor, length: archive.cursor }
      const roller = seededRoller(1)
      let saved = savedFrom(laidOut(archive))
      for (const next of steps) {
        const { cursor, length } = game.ledger
        if (next === 'fold') saved = savedFrom(await fold(saved), saved.held)
        else if (next === 'undo') game.undo()
        else if (next === 'redo') void (cursor < length && game.redo())
        else if (typeof next === 'number')
          unlessRefused(() => game.amend(cursor - next, { command: null }, roller))
        else unlessRefused(() => game.do(next, roller))
        saved.changes.push(...asJson(game.changes.splice(0)))
      }
      expect(await campaignOf(saved)).toEqual(game.campaign)
      expect(await entriesOf(saved, 0, Infinity)).toEqual(game.journal)
      expect(await exported(saved)).toEqual([archiveOf(game)])

      const query = {
        text: 'COR  level',
        about: ['corvin'],
        kind: 'cast',
        before: game.ledger.cursor,
        limit: 30,
      }
      const expected = game.journal.slice(0, query.before).filter(({ title, lines, about, kind }) => {
        const said = [title, ...lines.map(({ text }) => text)].join(' ')
        return kind === 'cast' && about.includes('corvin') && /cor/i.test(said) && /level/i.test(said)
      })
      const found = await new JournalSearch().find(saved, query)
      expect(found.map(({ seq }) => seq)).toEqual(
        expected
          .map(({ seq }) => seq)
          .reverse()
          .slice(0, 30),
      )
      expect(found).toHaveLength(30)
    }),
    { numRuns: 30 },
  )
})

test('a fold writes only the tables and pages that changed', async () => {
  const [archive] = played(5 * PAGE + 1)
  const saved = savedFrom(laidOut({ ...archive, campaign: enlarged(archive.campaign) }))
  const patches = [
    { op: 'replace', path: ['tables', 'table-9', 'name'], value: 'Renamed' },
    { op: 'remove', path: ['tables', 'table-10'] },
  ]
  const entry = { ...archive.entries[0], seq: archive.cursor }
  saved.changes.push({ revision: 1, patches, entries: [entry], cursor: entry.seq + 1, length: entry.seq + 1 })
  const folded = await fold(saved)
  expect([...folded.parts.keys()].map((name) => name.split('-')[0]).sort()).toEqual([
    'journal',
    'state',
    'table',
  ])
  const { tables } = await campaignOf(savedFrom(folded, saved.held))
  expect([tables['table-9'].name, tables['table-10'], tables.vast.rows.length]).toEqual([
    'Renamed',
    undefined,
    50_000,
  ])
})

test('a fold writes the spells when one has changed, and leaves those of an older format in the state', async () => {
  const [archive] = played(0)
  const [id] = Object.keys(archive.campaign.spells)
  const patches = [{ op: 'replace', path: ['spells', id, 'name'], value: 'Renamed' }]
  const spells = { ...archive.campaign.spells, [id]: { ...archive.campaign.spells[id], name: 'Renamed' } }
  async function kindsWritten(laid) {
    const saved = savedFrom(laid)
    saved.changes.push({ revision: 1, patches, entries: [], cursor: 0, length: 0 })
    const folded = await fold(saved)
    expect(await campaignOf(savedFrom(folded, saved.held))).toEqual({ ...archive.campaign, spells })
    return [...folded.parts.keys()].map((name) => name.split('-')[0])
  }
  const { head, parts } = laidOut(archive)
  expect(await kindsWritten({ head, parts })).toEqual(['state', 'spells'])
  const state = parts.addJson('state', { ...archive.campaign, tables: {} })
  expect(await kindsWritten({ head: { ...head, state, spells: undefined }, parts })).toEqual(['state'])
})

test('two computers that played on from one copy are told from one that is merely behind', () => {
  const laptop = forked([], 0)
  const desk = forked(laptop, 11)
  const at = (lineage, revision) => ({ lineage, revision })
  expect(follows(at(desk, 20), at(laptop, 10))).toBe(true)
  expect(follows(at(laptop, 15), at(desk, 10))).toBe(true)
  expect(follows(at(desk, 20), at(laptop, 15))).toBe(false)
  expect(follows(at(laptop, 15), at(desk, 11))).toBe(false)
  expect(follows(at(laptop, 9), at(laptop, 10))).toBe(false)
  expect(follows(at(forked([], 0), 99), at(laptop, 1))).toBe(false)
})

test('a store that was rolled back and played on does not pass for newer, and unsaved changes replace another tab’s', () => {
  const { head } = laidOut(played(0)[0])
  const run = (mark, count) =>
    Array.from({ length: count }, (_, at) => ({ revision: at + 1, mark, after: at ? mark : markAt(head) }))
  const [first, second] = [
    { head, changes: run('first', 5) },
    { head, changes: run('second', 6) },
  ]
  expect(follows(pastOf(second), pastOf(first))).toBe(false)
  expect(continued(first, run('second', 2)).changes).toEqual(run('second', 2))
  expect(continued(first, run('first', 7).slice(3)).changes).toEqual(run('first', 7))
  expect(() => continued(first, run('second', 2).slice(1))).toThrow('no longer follow')
})

const [anyEntry] = played(1)[0].entries
const noteAt = (seq, size) => ({
  ...anyEntry,
  lines: [],
  seq,
  title: `note ${seq} `.padEnd(size, '.'),
  patches: [],
  inverse: [],
})

test('pages stay small however big the entries, and every entry is still found in its place', async () => {
  const [{ campaign }] = played(0)
  const step = fc.record({
    back: fc.constantFrom(0, 0, 0, 1, 3),
    size: fc.constantFrom(10, 10, 300_000, 1_100_000),
    rewrite: fc.option(fc.nat()),
    folds: fc.boolean(),
  })
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 15, size: 'max' }), async (steps) => {
      let saved = savedFrom(laidOut({ campaign, cursor: 0, entries: [] }))
      const journal = []
      for (const [revision, { back, size, rewrite, folds }] of steps.entries()) {
        const seq = Math.max(0, journal.length - back)
        const entries = [...(rewrite !== null && seq ? [noteAt(rewrite % seq, size)] : []), noteAt(seq, size)]
        for (const entry of entries) journal[entry.seq] = entry
        journal.length = seq + 1
        saved.changes.push({ revision: revision + 1, patches: [], entries, cursor: seq + 1, length: seq + 1 })
        if (folds) saved = savedFrom(await fold(saved), saved.held)
      }
      expect(saved.head.pages.filter(({ size, count }) => count > 1 && size > 1_001_000)).toEqual([])
      expect(await entriesOf(saved, 0, Infinity)).toEqual(journal)
      expect((await exported(saved))[0].entries).toEqual(journal)
      const query = { text: 'note 1', about: [], kind: null, before: journal.length, limit: 99 }
      const found = await new JournalSearch().find(saved, query)
      const expected = journal.filter(({ title }) => title.includes('1'))
      expect(found.map(({ seq }) => seq).reverse()).toEqual(expected.map(({ seq }) => seq))
    }),
    { numRuns: 10 },
  )
})

test('pages of the first release, which do not say how many entries they hold, are read and added to', async () => {
  const [archive, later] = played(2 * PAGE + 5, 2 * PAGE + 6)
  const saved = savedFrom(laidOut(archive))
  saved.head.pages = saved.head.pages.map(({ name, size }) => ({ name, size }))
  expect(await exported(saved)).toEqual([archive])

  const entry = later.entries.at(-1)
  const { cursor } = later
  saved.changes.push({ revision: 1, patches: entry.patches, entries: [entry], cursor, length: cursor })
  const folded = savedFrom(await fold(saved), saved.held)
  expect(await entriesOf(folded, 0, Infinity)).toEqual(later.entries)
})

test('a file read by lines, as a very long one is, equals the same file read whole', async () => {
  const packed = await Promise.all(played(0, 3, PAGE + 1).map((one) => pack(savedFrom(laidOut(one)))))
  const file = await backupFile(packed, 0)
  const bytes = await bytesOf(file)
  expect(parseByLines(bytes)).toEqual(JSON.parse(await file.text()))
  expect(() => parseByLines(bytes.subarray(0, -500))).toThrow('cut short')
})
