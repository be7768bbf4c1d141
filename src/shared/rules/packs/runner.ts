import type { Values } from '../../dice/formula'
import { isSecret } from '../../engine/audience'
import type { Cause, Scene } from '../../engine/scene'
import { TooLarge } from '../../engine/size'
import type { Holder } from '../../engine/state'
import { isVeiled, tracksOf } from '../../engine/tracks'
import { Refusal } from '../../refusal'
import { counted } from '../../words'
import { conditionsOn, heldBy } from '../../base/conditions/running'
import { inPlay } from '../../world/find'
import type { Action } from './action'
import { holds } from './condition'
import { trackNamed } from './language'
import { Lacking } from './mistakes'
import { suppose } from './move'
import { Numbers, twice } from './numbers'
import type { Occasion } from './occasion'
import { movesOf, peopleMeant, perform } from './perform'
import { lineThrower, namingFor, PURPOSES, rowThrower, throwerOf, type Thrower } from './purposes'
import { rulebookOf, type Rule, type Rulebook } from './rulebook'
import { isTold } from './secrecy'
import { Thresholds, type Versions } from './thresholds'
import { Unsaid } from './unsaid'

const MOST_DEEP = 10
/** What one event may take for each character, beyond running every rule once. */
const MOST_STEPS = 1000

/** Refuses the whole action. Any other refusal within a rule only skips its line. */
class Runaway extends TooLarge {}

/** The events that are one character's own doing. The rest come to everyone, so a rule passes quietly over those it cannot fit. */
const DEEDS = ['cast', 'button']

const BOTH = { truth: true, known: true }

/** Runs the GM's rules within one entry. What happens waits in a queue until the built-in rules have finished with it. */
export class Runner {
  protected readonly book: Rulebook
  /** Why any rule or line was skipped. */
  readonly warnings = new Set<string>()
  readonly #thresholds: Thresholds
  readonly #queue: (() => void)[] = []
  /** The rules that are running, each set off by the one before. */
  readonly #chain: string[] = []
  #steps = 0
  /** What the event in hand brought, which the rows that it rolls can use too. */
  #event: Pick<Numbers, 'given' | 'occasion'> = { given: {} }
  #thrower?: Thrower
  readonly #unsaid: Unsaid
  #mostSteps?: number

  constructor(protected readonly scene: Scene) {
    this.book = rulebookOf(scene.game, scene.campaign)
    this.#unsaid = new Unsaid(scene)
    this.#thresholds = new Thresholds(scene, this.book)
  }

  /** Whatever a hidden foe sets off is as secret as the foe. */
  #later(subject: Holder, job: () => void): void {
    const cause = isSecret(subject) && !this.scene.inSecret ? subject : this.scene.cause
    this.#queue.push(() => this.scene.because(cause, job))
  }

  /** One event, and the rules that answer it. */
  raise(rules: Rule[], subject: Holder, given: Values = {}, occasion?: Occasion, passed = BOTH): void {
    const numbers = new Numbers(this.scene.game, this.scene.campaign, subject, given, occasion)
    this.#later(subject, () => rules.forEach((rule) => this.#fire(rule, numbers, passed)))
  }

  raiseRow(line: string, subject: Holder): void {
    const { given, occasion } = this.#event
    const numbers = new Numbers(this.scene.game, this.scene.campaign, subject, given, occasion)
    const title = `the row’s “${line}”`
    const thrower = rowThrower(this.#thrower, subject)
    const read = () => this.book.line(line).action
    this.#later(subject, () =>
      this.#within(title, undefined, numbers, () => this.#do([read()], numbers, thrower)),
    )
  }

  /** What the GM has set outright sets nothing off. */
  overlook(holder: Holder): void {
    this.#thresholds.crossed([holder])
  }

  /** Runs all that waits, and all that it sets off. With `among`, only those holders can have changed. */
  settle(among?: Holder[]): void {
    for (let pass = 0; ; pass++) {
      const crossed = this.#thresholds.crossed(among)
      for (const { rule, holder, passed } of crossed) this.raise([rule], holder, {}, undefined, passed)
      if (this.#queue.length === 0) return
      if (pass > MOST_DEEP) throw this.#runaway(crossed.map(({ rule }) => rule.title))
      for (const job of this.#queue.splice(0)) {
        if (this.#chain.length === 0) this.#steps = 0
        job()
      }
    }
  }

  #runaway(chain: string[], limit = `Rules can set one another off ${MOST_DEEP} deep.`): Runaway {
    const start = chain.lastIndexOf(chain.at(-1) ?? '', -2)
    const how = start < 0 ? 'these rules run on too long' : 'these rules go round in a loop'
    return new Runaway(
      `Nothing was changed, because ${how}: ${chain.slice(Math.max(0, start)).join(' → ')}. ${limit}`,
    )
  }

  #step(): void {
    if (++this.#steps <= MOST_STEPS) return
    const { rules } = this.book
    this.#mostSteps ??=
      rules.reduce((steps, rule) => steps + 1 + rule.do.length + rule.else.length, MOST_STEPS) *
      Math.max(1, inPlay(this.scene.campaign).length)
    if (this.#steps > this.#mostSteps)
      throw this.#runaway(
        this.#chain,
        `On this board, one event can take ${counted(this.#mostSteps, 'step')}.`,
      )
  }

  #throwing<Result>(thrower: Thrower, work: () => Result): Result {
    const { scene } = this
    const outer = [this.#thrower, scene.naming] as const
    ;[this.#thrower, scene.naming] = [thrower, namingFor(thrower)]
    try {
      return work()
    } finally {
      ;[this.#thrower, scene.naming] = outer
    }
  }

  /** A rule that cannot apply must not stop the cast that set it off. */
  #orWarn(what: string, rule: Rule | undefined, work: () => void): void {
    try {
      work()
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof TooLarge) throw error
      if (error instanceof Lacking && rule && !DEEDS.includes(rule.when.event)) return
      this.#warn(`${what.replace(/^the row/, 'The row')} was skipped. ${error.message}`)
    }
  }

  #warn(text: string): void {
    if (!this.warnings.has(text)) this.scene.warn(text)
    this.warnings.add(text)
  }

  #within(title: string, rule: Rule | undefined, numbers: Numbers, work: () => void): void {
    const outer = this.#event
    this.#event = numbers
    if (this.#chain.push(title) > MOST_DEEP) throw this.#runaway(this.#chain)
    this.#orWarn(title, rule, work)
    this.#chain.pop()
    this.#event = outer
  }

  /** A rule is only for those who have the tracks that it names, and for events that bring the die or spell that it names. */
  applies({ needs, when, ofRoll, ofSpell }: Rule, numbers: Numbers): boolean {
    const { subject, given, occasion, holders } = numbers
    const { character, holder } = holders
    if ((ofSpell && !occasion) || !ofRoll.every((word) => word in given)) return false
    if (character && !needs.every((track) => track.heldBy?.(character) ?? true)) return false
    const ofPlace = holder ? undefined : needs.find(({ on }) => on.includes('places'))
    if (ofPlace && DEEDS.includes(when.event))
      this.#warn(`${subject.name} is in no place, so nowhere has ${ofPlace.label} to count.`)
    return !ofPlace
  }

  /** What could make the players' version of this rule go another way. */
  #secretOf({ ofConditions }: Rule, { secret, subject }: Numbers): Cause | undefined {
    const { campaign } = this.scene
    const hides =
      ofConditions &&
      [...conditionsOn(campaign, subject.id), ...heldBy(campaign, subject)].some(({ hidden }) => hidden)
    return secret ?? (hides ? { id: campaign.id, secret: true } : undefined)
  }

  #fire(rule: Rule, numbers: Numbers, passed: Versions<boolean>): void {
    if (!this.applies(rule, numbers)) return
    const { scene } = this
    this.#within(rule.title, rule, numbers, () => {
      if (rule.flaw) throw new Refusal(rule.flaw)
      this.#step()
      const thrower = throwerOf(rule, numbers.subject)
      const met = this.#throwing(thrower, () => this.decide(rule, numbers, passed.truth))
      const linesOf = (version: keyof typeof passed) =>
        met && passed[version] ? rule[met[version] ? 'do' : 'else'] : undefined
      const [truth, known] = [linesOf('truth'), linesOf('known')]
      // What happens only because of a secret is secret too, and the players' version goes its own way.
      const cause = truth === known ? { id: rule.pack.id } : this.#secretOf(rule, numbers)
      scene.because(cause, () => this.#do(truth ?? [], numbers, thrower, rule))
      if (truth === known || scene.inSecret) return
      for (const action of known ?? []) if (!rule.secret.has(action)) this.#suppose(rule, action, numbers)
    })
  }

  /** Does a line for the players alone. Only a veiled number can move so, and the GM is told of all else that they may expect. */
  #suppose(rule: Rule, action: Action, numbers: Numbers): void {
    const moves = action.type === 'move' ? movesOf(this.scene, action, numbers) : []
    const veiled = moves.filter(([{ track }]) => isVeiled(track))
    for (const [move, read] of veiled) suppose(this.scene, move, read)
    if (moves.length > 0) this.settle(moves.map(([{ holder }]) => holder))
    if (action.type === 'move' ? veiled.length < moves.length : isTold(action))
      this.#warn(`${rule.title}: “${action.text}” was skipped. Only the players’ numbers call for it.`)
  }

  /** Whether the rule's condition is met. Dice are thrown only for what is `real`. */
  protected decide(rule: Rule, numbers: Numbers, real: boolean): Versions<boolean> | undefined {
    const { scene } = this
    const { condition, written, pack } = rule
    if (!condition) return BOTH
    const label = `${pack.name} for ${numbers.subject.name}: ${written.if}`
    const compared: string[] = []
    let { again } = twice(() => [])
    const [rolls, check] = [scene.rolls.length, { purpose: PURPOSES.test, label, outcomes: OUTCOMES }]
    const truth =
      real &&
      scene.checkWith(
        check,
        (dice) => {
          const thrown = twice(dice)
          again = thrown.again
          return Number(holds(condition, numbers, thrown.first, (text) => compared.push(text)))
        },
        Boolean,
      ).passes
    const thrown = scene.rolls.slice(rolls)
    if (thrown.length > 0) scene.explain(`${label}: ${compared.join(', ')}, ${OUTCOMES[truth ? 0 : 1]}.`)
    if (!this.#secretOf(rule, numbers) || thrown.some(({ ruled }) => ruled !== undefined))
      return { truth, known: truth }
    return { truth, known: holds(condition, numbers.known, again) }
  }

  protected perform(action: Action, numbers: Numbers, open: boolean): void {
    perform(this.scene, action, numbers, open)
  }

  #do(actions: Action[], numbers: Numbers, thrower: Thrower, rule?: Rule): void {
    const { scene, book } = this
    actions.forEach((action, at) => {
      const secret = rule ? rule.secret.has(action) : book.line(action.text).givesAway
      scene.secretIf(secret, () =>
        this.#throwing(lineThrower(thrower, action, at), () => this.#doLine(action, numbers, rule)),
      )
    })
  }

  #doLine(action: Action, numbers: Numbers, rule?: Rule): void {
    const { scene } = this
    const { game, campaign } = scene
    const title = rule?.title ?? 'A row'
    this.#step()
    const people = peopleMeant(campaign, action, numbers.subject)
    // A track or a table names its own cause, but damage or a condition would come from nowhere.
    if (rule && rule.when.event !== 'button' && action.type === 'verb' && !scene.isQuiet)
      scene.explain(`${title}: ${this.book.line(action.text).sentence}`)
    this.#orWarn(`${title}: “${action.text}”`, rule, () => {
      const written = scene.lines.length
      this.perform(action, numbers, Boolean(rule?.written.open))
      if (scene.isQuiet && scene.lines.length === written) this.#unsaid.note(title, action, people, numbers)
    })
    // At dawn a wound has no line of its own, so the entry ends with what it came to.
    if (scene.isQuiet && mayMoveSheetPool(action, this.book))
      for (const one of people)
        for (const { id, pool } of tracksOf(game, campaign, one)) if (pool) scene.summed.add(id)
    if (this.book.watching.length === 0) return this.settle()
    const { holder, party } = numbers.holders
    this.settle([...people, ...(holder ? [holder] : []), party])
  }
}

const mayMoveSheetPool = (action: Action, book: Rulebook) =>
  action.type === 'verb' || (action.type === 'move' && !trackNamed(book, action.name)?.word)

const OUTCOMES: [string, string] = ['met', 'not met']

export const runners = new WeakMap<Scene, Runner>()

export function runnerOf(scene: Scene): Runner {
  let runner = runners.get(scene)
  if (!runner) runners.set(scene, (runner = new Runner(scene)))
  return runner
}
