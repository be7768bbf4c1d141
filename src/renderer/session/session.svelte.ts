import type { Opened } from '@shared/bridge'
import type { Command } from '@shared/engine/command'
import type { Entry } from '@shared/engine/entry'
import { record, redo, undo, type Change, type Ledger, type Turn } from '@shared/engine/ledger'
import { retype, type Typed } from '@shared/engine/retyping'
import type { Done } from '@shared/engine/run'
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { Refusal } from '@shared/refusal'
import { isHeavy } from '@shared/weight'
import { tick } from 'svelte'
import { closeAllDialogs } from './dialogs'
import { attempt, messageOf, notices, notify } from './notices.svelte'
import { overtaken } from './overtaken'
import { withDice } from './rolling'
import { SaveQueue } from './saving.svelte'
import { typing } from './typing.svelte'

/** How many entries on each side of the cursor are kept to hand. */
const NEARBY = 20

/** Where `sessionStorage` has the id of the campaign that this tab shows. */
export const OPEN_IN_TAB = 'residuum.campaign'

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

  readonly saving = new SaveQueue((dropped) => void this.#catchUp(dropped))
  /** Above zero while actions that another tab overtook are being run again. */
  catchingUp = $state(0)

  /** The newest entries in force, newest first. */
  readonly latest = $derived(this.#nearby.filter(({ seq }) => seq < (this.ledger?.cursor ?? 0)).reverse())

  get campaign(): Campaign {
    if (!this.#shown) throw new Refusal('Open a campaign first.')
    return this.#shown
  }

  /** Runs a command. Rejects with the reason if it is refused; null means that the GM called off a roll. */
  perform(command: Command): Promise<Entry | null> {
    // A heavy one is copied as it is handed to a worker.
    const given = isHeavy(command) ? command : plain(command)
    return this.transact(({ campaign, cursor }) => withDice(campaign, { command: given, seq: cursor }))
  }

  transact(work: (ledger: Ledger) => Promise<Done | null>): Promise<Entry | null> {
    return this.inTurn(async () => {
      typing.settle()
      const ledger = this.ledger
      const done = ledger && (await work(ledger))
      if (!done) return null
      this.#take(stamped(record(ledger, done)))
      notices.current = null
      notices.announcement = {
        text: [done.entry.title, ...done.entry.lines.map(({ text }) => text)].join('. '),
      }
      return done.entry
    })
  }

  /** Records a field's typing at once, in place of `last`. */
  retype(last: Typed | null, command: Command | null): Typed | null {
    if (!this.ledger) return null
    const { turn, typed } = retype(GAME, this.ledger, last, command)
    if (turn) this.#take(stamped(turn))
    return typed
  }

  undo = () => this.#retrace(-1, undo, 'Undone')
  redo = () => this.#retrace(0, redo, 'Redone')

  #retrace(offset: number, move: typeof undo, verb: string): Promise<unknown> {
    return attempt(() =>
      this.inTurn(async () => {
        typing.settle()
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
      typing.settle()
      await this.saving.flush()
      if (this.saving.failure)
        throw new Refusal(
          'This campaign has changes that are not saved. Retry first; if that keeps failing, export it and restart.',
        )
      const opened = await load()
      if (this.ledger && opened?.ledger.campaign.id !== this.ledger.campaign.id) {
        closeAllDialogs()
        typing.release()
      }
      if (opened) sessionStorage.setItem(OPEN_IN_TAB, opened.ledger.campaign.id)
      this.ledger = opened && { ...opened.ledger, campaign: GAME.withAllSettings(opened.ledger.campaign) }
      this.#shown = this.ledger?.campaign ?? this.#shown
      this.#nearby = opened?.latest ?? []
    })
  }

  reload = () => this.reopen(this.ledger?.campaign.id)

  /** Reads this campaign; if it has gone, another. */
  reopen(id: string | undefined): Promise<unknown> {
    const open = (wanted?: string) => window.bridge.openCampaign(wanted)
    return attempt(() => this.open(async () => (await open(id)) ?? (id ? open() : null)))
  }

  /** Runs on the newer campaign, with the same dice, what another tab's work kept from being saved. */
  async #catchUp(dropped: Change[]): Promise<void> {
    this.catchingUp += 1
    const { again, lost } = overtaken(dropped)
    await this.reload()
    for (const { command, rolls, title } of again) {
      const entry = await this.transact(async ({ campaign, cursor }) =>
        campaign.id === dropped[0]?.campaignId ? withDice(campaign, { command, seq: cursor, rolls }) : null,
      ).catch(messageOf)
      if (entry === null || typeof entry === 'string') lost.push(entry ? `${title} (${entry})` : title)
    }
    this.catchingUp -= 1
    if (lost.length === 0) return
    notices.show({
      text: `This campaign was changed elsewhere first, so this was not recorded: ${lost.join('; ')}.`,
      failed: true,
    })
  }

  #take({ ledger, change }: Turn): void {
    this.saving.add(change)
    this.ledger = ledger
    this.#shown = ledger.campaign
    this.#nearby = merged(
      this.#nearby,
      change.entries,
      ledger.cursor - NEARBY,
      Math.min(ledger.length, ledger.cursor + NEARBY),
    )
  }

  /** Runs `task` once all that was asked for before it is done. */
  inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#turns.then(task)
    this.#turns = result.catch(() => undefined)
    return result
  }
}

/** Gives a new entry the real time, from which game nights follow. */
function stamped({ ledger, change }: Turn): Turn {
  const entries = change.entries.map((entry) =>
    entry.seq === change.cursor - 1 ? { ...entry, recordedAt: Date.now() } : entry,
  )
  return { ledger, change: { ...change, entries } }
}

function merged(older: Entry[], newer: Entry[], from: number, to: number): Entry[] {
  const bySeq = Object.fromEntries([...older, ...newer].map((entry) => [entry.seq, entry]))
  return Object.values(bySeq).filter(({ seq }) => seq >= from && seq < to)
}

export const session = new Session()

/** Runs a command from a button, and shows the reason if it is refused. */
export const act = (command: Command) => attempt(() => session.perform(command))
