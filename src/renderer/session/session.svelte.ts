import type { Opened } from '@shared/bridge'
import type { Command } from '@shared/engine/command'
import type { Entry } from '@shared/engine/entry'
import { openLedger, record, redo, undo, upgrade, type Ledger, type Turn } from '@shared/engine/ledger'
import { retype, type Typed } from '@shared/engine/retyping'
import type { Done } from '@shared/engine/run'
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { Refusal } from '@shared/refusal'
import { tick } from 'svelte'
import { SvelteSet } from 'svelte/reactivity'
import { runCommand } from '../jobs/rules'
import { afterPaint } from '../paint/after-paint'
import { Dropped } from '../saving/dropped.svelte'
import { merged, NEARBY, nearbyAfter, stamped } from './entries'
import { keepingNewer } from '../merging/merging'
import { attempt, notices, notify } from '../notices/notices.svelte'
import { OPEN_IN_TAB } from '../preferences/remembered'
import { withDice } from './rolling'
import { SaveQueue } from '../saving/saving.svelte'
import { typing } from './typing.svelte'
import { Writing } from '../saving/writing.svelte'

const GONE = 'Nothing was recorded, because that campaign has been deleted.'

/** A copy that is plain JSON, as the journal will keep it: no proxies and nothing undefined. */
export const plain = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value))

export const newId = () => crypto.randomUUID().replaceAll('-', '').slice(0, 12).replace(/^\d/, 'a')

/** The open campaign. Every change goes through here, one at a time, and is shown at once while it is saved. */
class Session {
  ledger = $state.raw<Ledger | null>(null)
  #nearby = $state.raw<Entry[]>([])
  #turns: Promise<unknown> = Promise.resolve()
  /** Outlives the ledger, for views that are still being taken down. */
  #shown = $state.raw<Campaign | null>(null)

  #tasks = 0
  /** What the dialog that is being submitted was filled in against. */
  #form: { opened: Ledger | null; texts: string[] } | null = null
  readonly #dropped = new Dropped()
  #willFollow = false

  /** Actions that have been asked for, and wait for another tab or for a look at a shared folder. */
  readonly waitingActions = new SvelteSet<symbol>()
  readonly writing = new Writing()
  readonly saving = new SaveQueue({
    onStale: (dropped) => {
      this.#dropped.changes = [...this.#dropped.changes, ...dropped]
      void attempt(() => this.write(() => {}))
    },
    onFailure: () => void this.inTurn(() => this.#skipUndone()),
  })

  /** Something that the GM did has yet to reach the queue of saves. */
  readonly isBehind = $derived(this.waitingActions.size > 0 || this.#isStale)

  /** The newest entries in force, newest first. */
  readonly latest = $derived(this.#nearby.filter(({ seq }) => seq < this.cursor).reverse())

  /** How many entries are in force. */
  get cursor(): number {
    return this.ledger?.cursor ?? 0
  }

  get campaign(): Campaign {
    if (!this.#shown) throw new Refusal('Open a campaign first.')
    return this.#shown
  }

  get #isStale(): boolean {
    return this.#dropped.changes.length > 0
  }

  get isWorking(): boolean {
    return this.#tasks > 0
  }

  /** Whether a change made now would follow on from what is stored. */
  get mayWrite(): boolean {
    const id = this.ledger?.campaign.id
    return !id || (this.writing.holds(id) && !this.writing.isCatchingUp && !this.#isStale)
  }

  /** Runs a command. Rejects with the reason if it is refused; null means that the GM called off a roll. */
  perform(command: Command): Promise<Entry | null> {
    const json = JSON.stringify(command)
    const title = GAME.commands[command.type]?.kind === 'setup' ? 'Adding it to the campaign' : undefined
    const { opened, texts } = this.#form ?? { opened: this.ledger, texts: [] }
    return this.transact(({ campaign, cursor, writer }, earlier) => {
      const seen = opened && opened.writer !== writer ? { campaign: opened.campaign, texts } : undefined
      return withDice(runCommand, { campaign, json, seen, seq: cursor, rolls: earlier?.entry.rolls }, title)
    })
  }

  /** What `submit` performs at once keeps whatever was done elsewhere since the form was filled in. */
  fromForm<Result>(opened: Ledger | null, texts: string[], submit: () => Result): Result {
    this.#form = { opened, texts }
    try {
      return submit()
    } finally {
      this.#form = null
    }
  }

  /** If another tab plays on while `work` waits for dice, it is called again, with what it gave `earlier`. */
  transact(work: (ledger: Ledger, earlier?: Done) => Promise<Done | null>): Promise<Entry | null> {
    const notice = notices.current
    return this.#act(async () => {
      let [ledger, done]: [Ledger | null, Done | null] = [null, null]
      while (this.ledger && this.ledger !== ledger) {
        ledger = this.ledger
        done = await work(ledger, done ?? undefined)
        if (!done) return null
        if (!this.mayWrite) await this.#catchUp()
        if (this.ledger?.campaign.id !== ledger.campaign.id) throw new Refusal(GONE)
      }
      if (!ledger || !done) return null
      this.#take(stamped(record(ledger, done)))
      // One that came up meanwhile has not been read yet.
      if (notices.current === notice) notices.current = null
      notices.announcement = {
        text: [done.entry.title, ...done.entry.lines.map(({ text }) => text)].reduce(
          (said, next) => `${said}${said.endsWith('.') ? '' : '.'} ${next}`,
        ),
      }
      return done.entry
    })
  }

  /** Records a field's typing at once, in place of `last`. Ask `mayWrite` first. */
  retype(last: Typed | null, command: Command | null, texts: string[] = []): Typed | null {
    if (!this.ledger) return null
    const seen = { campaign: this.campaign, texts }
    const { turn, typed } = retype(GAME, this.ledger, last, command)
    const taken = turn && stamped(turn)
    if (taken && command) this.#dropped.typed.set(taken.change, { command, seen })
    if (taken) this.#take(taken)
    return typed
  }

  /** Stores a change that is no part of the journal. Gives whether it was saved. */
  upgrade(change: (campaign: Campaign) => Campaign): Promise<boolean> {
    return this.#act(async () => {
      if (this.ledger) this.#take(upgrade(this.ledger, change(this.campaign)))
      await this.saving.flush()
      return !this.saving.failure && !this.#isStale
    })
  }

  undo = () => this.#retrace(-1, undo, 'Undone')
  redo = () => this.#retrace(0, redo, 'Redone')

  #retrace(offset: number, move: typeof undo, verb: string): Promise<unknown> {
    return attempt(() =>
      this.#act(async () => {
        await tick()
        typing.release()
        const ledger = this.ledger
        const seq = (ledger?.cursor ?? 0) + offset
        if (!ledger || seq < 0 || seq >= ledger.length) return
        const near = (wanted: number) => this.#nearby.find((entry) => entry.seq === wanted)
        if (!near(seq) || (!near(Math.max(0, seq - 5)) && !this.saving.failure))
          this.#nearby = await this.entries(seq - NEARBY, seq + NEARBY)
        const entry = near(seq)
        if (!entry) throw new Refusal('That entry is missing from the journal.')
        const rewritten = entry.rewrote?.map((change) => change.seq) ?? []
        const earlier = rewritten.length > 0 ? await this.entries(Math.min(...rewritten), seq) : []
        this.#take(move(GAME, ledger, entry, earlier))
        notify(`${verb}: ${entry.title}`)
      }),
    )
  }

  /** Entries with `from <= seq < to`, including any that are not saved yet. */
  async entries(from: number, to: number): Promise<Entry[]> {
    await this.saving.flush()
    const [first, end] = [Math.max(0, from), Math.min(to, this.ledger?.length ?? 0)]
    const unsaved = this.saving.unsaved.flatMap(({ entries }) => entries)
    return merged(await window.bridge.readEntries(this.campaign.id, first, end), unsaved, first, end)
  }

  /** Switches to whatever `load` gives, once nothing of the open campaign is left unsaved. */
  open(load: () => Promise<Opened | null>): Promise<void> {
    return this.inTurn(async () => {
      // Another tab that cannot save must not keep this one from leaving, unless it has typing of its own.
      await this.#catchUp().catch((failure) => typing.waiting && Promise.reject(failure))
      typing.settle()
      await this.saving.flush()
      if (this.saving.failure)
        throw new Refusal(
          'This campaign has changes that are not saved. Retry first; if that keeps failing, export it and restart.',
        )
      this.#show(await this.writing.catchingUp(load))
      void afterPaint().then(() => document.hasFocus() && this.turnTo())
    })
  }

  /** Shows what another tab, another computer or a restore has made of the campaign. */
  follow = () => {
    if (this.#willFollow) return
    this.#willFollow = true
    void this.inTurn(async () => {
      this.#willFollow = false
      await attempt(() => this.writing.catchingUp(() => this.#read()))
    })
  }

  /** Takes the campaign over, ahead of whatever the GM is about to do. That will say why, if it cannot be done. */
  turnTo(): void {
    if (!this.mayWrite && !this.writing.isCatchingUp) this.write(() => {}).catch(() => {})
  }

  /** Runs `task` in its turn, with this tab as the writer of the newest campaign. */
  write<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      await this.#catchUp()
      return task()
    })
  }

  /** Runs an action in its turn. It comes after any typing and belongs to the campaign that was on the screen. */
  #act<Result>(task: () => Promise<Result>): Promise<Result> {
    const id = this.ledger?.campaign.id
    const waiting = Symbol()
    if (!this.mayWrite || (id && this.writing.mustCatchUp(id))) this.waitingActions.add(waiting)
    return this.write(() => {
      this.waitingActions.delete(waiting)
      if (id && id !== this.ledger?.campaign.id) throw new Refusal(GONE)
      typing.settle()
      return task()
    }).finally(() => this.waitingActions.delete(waiting))
  }

  async #catchUp(): Promise<void> {
    const id = this.ledger?.campaign.id
    if (!id || (!this.#isStale && !this.writing.mustCatchUp(id))) return
    await this.writing.catchingUp(async () => {
      await this.saving.flush()
      const revision = await this.writing.takeOver(id)
      if (this.#isStale || (revision !== undefined && revision !== this.ledger?.revision)) await this.#read()
    })
    this.#rescueTyping()
    // The campaign may have gone, and another have taken its place.
    if (!this.mayWrite) await this.#catchUp()
    typing.settle()
  }

  #rescueTyping(): void {
    const isMerged = this.#dropped.rescue(this.ledger?.campaign.id, (command, seen) =>
      this.retype(null, keepingNewer(command, seen, this.campaign), seen.texts),
    )
    if (!isMerged || !this.ledger) return
    // A new writer tells the fields that what they were typed against is outdated.
    typing.follow()
    this.ledger = { ...this.ledger, writer: newId() }
  }

  /** Reads the open campaign again; if it has gone, another. */
  async #read(): Promise<void> {
    await this.saving.flush()
    if (this.saving.failure) return
    const opened = await openOrAnother(this.ledger?.campaign.id)
    const position = (ledger?: Ledger | null) => [ledger?.campaign.id, ledger?.revision, ledger?.mark].join()
    if (position(opened?.ledger) !== position(this.ledger)) this.#show(opened)
  }

  #show(opened: Opened | null): void {
    if (this.ledger && opened?.ledger.campaign.id !== this.ledger.campaign.id) {
      // They speak of a campaign that is no longer the open one. Only the GM lifts the curtain.
      for (const dialog of document.querySelectorAll('dialog')) if (dialog.id !== 'curtain') dialog.close()
      typing.release()
    }
    if (opened) sessionStorage.setItem(OPEN_IN_TAB, opened.ledger.campaign.id)
    typing.follow()
    this.ledger = opened && openLedger(GAME, opened.ledger)
    this.#shown = this.ledger?.campaign ?? this.#shown
    this.#nearby = opened?.latest ?? []
  }

  async #skipUndone(): Promise<void> {
    const { ledger } = this
    if (!ledger || !this.saving.failure) return
    this.ledger = (await this.writing.catchingUp(() => this.saving.skipUndone(ledger))) ?? ledger
  }

  #take(turn: Turn): void {
    if (this.ledger) this.saving.add(turn.change, this.ledger)
    this.ledger = turn.ledger
    this.#shown = turn.ledger.campaign
    this.#nearby = nearbyAfter(this.#nearby, turn)
  }

  /** Runs `task` once all that was asked for before it is done. */
  inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    this.#tasks += 1
    const result = this.#turns.then(task).finally(() => (this.#tasks -= 1))
    this.#turns = result.catch(() => undefined)
    return result
  }
}

export const openOrAnother = async (id?: string) =>
  (await window.bridge.openCampaign(id)) ?? (id ? window.bridge.openCampaign() : null)

export const session = new Session()

/** Runs a command from a button, and shows the reason if it is refused. */
export const act = (command: Command) => attempt(() => session.perform(command))
