import { GAME } from '@shared/game'
import { amend } from '@shared/engine/amend'
import { record, redo, undo } from '@shared/engine/ledger'
import { run } from '@shared/engine/run'
import { sampleCampaign } from '@shared/sample'

/** Dice that show these faces in order. They must all be used, and no more asked for. */
function scripted(faces) {
  const left = [...faces]
  const roller = ({ count, sides, label }) => {
    const thrown = left.splice(0, count)
    if (thrown.length < count) throw new Error(`The script has no face for ${label}.`)
    if (thrown.some((face) => face > sides))
      throw new Error(`${thrown} is no face of the d${sides} for ${label}.`)
    return { faces: thrown }
  }
  return { roller, left }
}

export function seededRoller(seed) {
  let state = seed >>> 0
  const face = (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return 1 + Math.floor((state / 2 ** 32) * sides)
  }
  return ({ count, sides }) => ({ faces: Array.from({ length: count }, () => face(sides)) })
}

/** A campaign and its journal in memory, moved by the same functions that the screen uses. */
export class Game {
  journal = []
  changes = []

  constructor(campaign = GAME.newCampaign('test', 'Test'), rules = GAME) {
    // Not enumerable, so that a failed property does not print every rule.
    Object.defineProperty(this, 'rules', { value: rules })
    this.start = campaign
    this.ledger = { campaign, revision: 0, writer: 'test', mark: 'start', cursor: 0, length: 0 }
  }

  static sample() {
    return new Game(sampleCampaign('sample'))
  }

  get campaign() {
    return this.ledger.campaign
  }

  /** The characters by id. */
  get party() {
    return this.campaign.characters
  }

  /** The newest entry's title and lines. */
  get text() {
    const { title, lines } = this.journal[this.ledger.cursor - 1]
    return [title, ...lines.map(({ text }) => text)].join('\n')
  }

  #take({ ledger, change }) {
    this.ledger = ledger
    this.changes.push(change)
    for (const entry of change.entries) this.journal[entry.seq] = entry
    this.journal.length = change.length
    return this
  }

  #record(attempt, dice) {
    const { roller, left } = typeof dice[0] === 'function' ? { roller: dice[0], left: [] } : scripted(dice)
    const result = attempt(roller)
    if (left.length > 0) throw new Error(`The faces ${left} were never rolled.`)
    return this.#take(record(this.ledger, result))
  }

  /** `dice` is the faces in order, or one roller. */
  do(command, ...dice) {
    return this.#record((roller) => run(this.rules, this.campaign, command, roller, this.ledger.cursor), dice)
  }

  /** `correction` may replace the entry's `command` (null voids it) or its `rolls`. */
  amend(seq, correction, ...dice) {
    const history = this.journal.slice(seq, this.ledger.cursor)
    return this.#record(
      (roller) => amend(this.rules, this.campaign, history, { ...history[0], ...correction }, roller),
      dice,
    )
  }

  undo() {
    return this.#take(undo(this.rules, this.ledger, this.journal[this.ledger.cursor - 1], this.journal))
  }

  redo() {
    return this.#take(redo(this.rules, this.ledger, this.journal[this.ledger.cursor], this.journal))
  }

  add(id, sheet = {}, more = {}) {
    return this.do({ type: 'addCharacter', id, sheet: { name: id, ...sheet }, ...more })
  }

  rule(key, value) {
    return this.do({ type: 'setRuling', key, value })
  }
}
