import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { Computer, DAY, HOUR, ID, moveClock, tempFolder } from './support/computer'

const MOVES = {
  play: 6,
  playOffline: 2,
  restart: 3,
  backUp: 1,
  restore: 4,
  keepVersion: 1,
  delete: 1,
  loseStore: 1,
  loseStoreAndCopies: 1,
}
const anyStep = fc.record({
  move: fc.constantFrom(...Object.entries(MOVES).flatMap(([move, weight]) => Array(weight).fill(move))),
  who: fc.nat(1),
  pick: fc.nat(50),
  clock: fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, HOUR, -HOUR, 400 * DAY, -400 * DAY),
})

/** The notes in each dated backup, read from the files without the app's help. */
function backedUp(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.residuum.json'))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).campaigns[0].entries)
    .map((entries) => entries.map(({ command }) => command.text))
}

class Model {
  /** Every note that the store has acknowledged. */
  written = []

  constructor(readonly computers) {}

  async play(computer) {
    if (!computer.ledger) return
    const note = `note ${this.written.length}`
    // The screen opens the campaign again when it is told that its view is stale.
    if ((await computer.commit(note)) === 'stale') {
      await computer.open()
      await computer.play(note)
    }
    this.written.push(note)
    expect((await computer.notes()).at(-1)).toBe(note)
  }

  playOffline(computer) {
    return computer.offline(async () => {
      await this.play(computer)
      await computer.keeper.flush()
    })
  }

  restart = (computer) => computer.restart()

  async backUp(computer) {
    if (computer.ledger) await computer.keeper.backUpNow(ID)
  }

  async restore(computer, pick) {
    const backups = await computer.backups()
    await computer.restore(backups[pick % backups.length])
  }

  async keepVersion(computer) {
    if (computer.status.splits.length > 0) await computer.keeper.keepVersion(ID)
    await computer.open()
  }

  async delete(computer) {
    if (!computer.ledger) return
    await computer.keeper.deleteCampaign(ID)
    await computer.restart()
    expect(await computer.notes()).toBeNull()
  }

  async loseStore(computer) {
    const had = await computer.notes()
    computer.loseStore()
    await computer.restart()
    if (had) expect(await computer.notes()).not.toBeNull()
  }

  async loseStoreAndCopies(computer) {
    // Work that no backup holds would be gone for good, as the docs say.
    for (const one of this.computers) await this.backUp(one)
    const [newest] = await computer.backups()
    const { entries } = await computer.keeper.previewBackup(newest)
    computer.loseStore()
    computer.loseCopies()
    await computer.restart()
    if (newest.reason !== 'delete') expect(await computer.notes()).toHaveLength(entries)
  }

  async expectNothingLost() {
    const folders = [this.computers[0].chosen, ...this.computers.map(({ standard }) => standard)]
    const stored = await Promise.all(this.computers.map((computer) => computer.notes()))
    expect([...stored, ...folders.flatMap(backedUp)].flat()).toEqual(expect.arrayContaining(this.written))
  }

  /** Each looks at the folder, the GM chooses a version on one, and plays on there. */
  async expectBackInStep(chooser, other, pick) {
    for (const computer of [chooser, other, chooser]) await computer.restart()
    // A version that only one computer has ever seen is that one's to ask about.
    if (chooser.status.splits.length < other.status.splits.length) [chooser, other] = [other, chooser]
    await (chooser.ledger && pick % 2 ? this.keepVersion(chooser) : this.restore(chooser, pick))
    await this.play(chooser)
    await chooser.keeper.flush()
    const chosen = await chooser.notes()
    for (const computer of [other, chooser]) {
      await computer.restart()
      expect(await computer.notes()).toEqual(chosen)
      expect(computer.status).toMatchObject({ splits: [], trouble: null })
    }
  }
}

test(
  'on real folders and fake-indexeddb, no work is lost and two computers come back into step',
  { timeout: 600_000 },
  async () => {
    const anyRun = fc.array(anyStep, { minLength: 1, maxLength: 25, size: 'max' })
    await fc.assert(
      fc.asyncProperty(anyRun, async (steps) => {
        vi.setSystemTime(Date.UTC(2027, 0, 2, 12))
        const desk = await Computer.withCampaign(tempFolder())
        const laptop = new Computer(desk.chosen)
        await laptop.restart()
        const model = new Model([desk, laptop])
        for (const { move, who, pick, clock } of steps) {
          moveClock(clock)
          await model[move](model.computers[who], pick)
          await model.computers[who].keeper.flush()
          await model.expectNothingLost()
        }
        const { who, pick } = steps[0]
        await model.expectBackInStep(model.computers[who], model.computers[1 - who], pick)
        await model.expectNothingLost()
      }),
      { numRuns: Number(process.env.RUNS ?? 15) },
    )
  },
)
