import type { Command } from '@shared/engine/command'
import type { Ledger } from '@shared/engine/ledger'
import type { Typed } from '@shared/engine/retyping'
import type { Campaign } from '@shared/engine/state'
import { tick, untrack } from 'svelte'
import { on } from 'svelte/events'
import { keepingNewer, movedCaret } from '../merging/merging'
import { messageOf, notices, notify, orReason } from '../notices/notices.svelte'
import { plain, session } from '../session/session.svelte'
import { typing, type TypedField } from '../session/typing.svelte'

const SAVE_AFTER_MS = 600

type TextBox = HTMLInputElement | HTMLTextAreaElement

/**
 * The command that gives a field this value, or a thrown `Refusal`. Each pause takes the place of the one
 * before, so the command runs on `before`, the campaign as it was when the typing began.
 */
export type Save<Value> = (value: Value, before: Campaign) => Command

/** Saves one field as its typing pauses and when it is left, as one journal entry. */
export class Autosave implements TypedField {
  /** What was typed. It is shown in place of the saved value, which may be tidier, until the field is left. */
  text = $state<string | null>(null)
  refusal = $state('')
  #next = $state.raw<Command | string | null>(null)
  #saved: { typed: Typed | null; ledger: Ledger | null } | null = null
  /** The campaign that `text` was typed against. */
  #seen: Ledger | null = null
  #box: TextBox | undefined
  #timer: ReturnType<typeof setTimeout> | undefined
  #left = true

  /** `onrefused` is told when the field is left with text that cannot be saved. */
  constructor(private readonly onrefused?: (reason: string) => void) {}

  get waiting(): boolean {
    return this.#next !== null
  }

  /** This field's entry, while nothing else has happened since. */
  get #last(): Typed | null {
    return this.#saved?.ledger === session.ledger ? this.#saved.typed : null
  }

  /** The campaign has been read again since the text was typed. */
  get #isOutdated(): boolean {
    return this.#seen?.writer !== session.ledger?.writer
  }

  /** The command is made now, since the view may be showing another record by the time it is saved. */
  type(text: string, command: (before: Campaign) => Command): void {
    if (this.text === null) this.#seen = session.ledger
    this.text = text
    this.refusal = ''
    this.#left = false
    const shown = this.#isOutdated ? this.#seen?.campaign : this.#last?.before
    this.#next = orReason(() => plain(command(shown ?? session.campaign)))
    typing.fields.add(this)
    session.turnTo()
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => this.#write(() => this.settle()), SAVE_AFTER_MS)
  }

  settle(): void {
    const next = this.#next
    if (next === null || !session.mayWrite) return
    this.#next = null
    const isOutdated = this.#isOutdated
    const outcome = typeof next === 'string' ? next : orReason(() => this.#record(next))
    this.refusal = typeof outcome === 'string' ? outcome : ''
    // What was saved now holds the other tab's words too.
    if (isOutdated && !this.refusal) this.release()
  }

  release(): void {
    this.#keepCaret()
    this.text = this.#next = this.#saved = null
    this.refusal = ''
    typing.fields.delete(this)
  }

  /** The saved value changed, which outdates any refused text that was left behind. */
  follow(): void {
    if (this.#left) untrack(() => this.release())
  }

  /** Attach this to the field's element. */
  watch = (box: TextBox) => {
    this.#box = box
    const leave = () => this.#write(() => this.#leave(box))
    const stops = [
      // Looking at another window is only a pause.
      on(box, 'blur', () => (document.activeElement === box ? this.#write(() => this.settle()) : leave())),
      on(box as HTMLElement, 'keydown', ({ key }) => key === 'Enter' && box.type === 'text' && leave()),
    ]
    return () => {
      for (const stop of stops) stop()
      if (this.text !== null) void leave().then(() => this.#close())
    }
  }

  /** The field is gone, and with it the refusal that stood beside it. */
  #close(): void {
    if (this.refusal && !this.onrefused)
      notices.show({ text: `What you last typed was not saved. ${this.refusal}`, failed: true })
    this.release()
  }

  /** Takes the campaign over only if there is something to save, since the GM may be in another tab by now. */
  async #write(task: () => unknown): Promise<void> {
    try {
      await (this.waiting ? session.write(task) : session.inTurn(task))
    } catch (failure) {
      this.refusal = messageOf(failure)
    }
  }

  #record(typed: Command | null) {
    const texts = [this.text ?? '']
    const seen = this.#isOutdated && this.#seen
    const command = typed && seen ? keepingNewer(typed, { ...seen, texts }, session.campaign) : typed
    this.#saved = { typed: session.retype(this.#last, command, texts), ledger: session.ledger }
    this.#seen = session.ledger
    return this.#saved
  }

  /** A box that is given another value puts its caret at the end. */
  #keepCaret(): void {
    const box = this.#box
    if (!box || box !== document.activeElement || this.text === null) return
    const { value, selectionEnd } = box
    void tick().then(() => {
      if (box.value === value || this.text !== null) return
      const caret = movedCaret(selectionEnd ?? value.length, value, box.value)
      box.setSelectionRange(caret, caret)
    })
  }

  async #leave(box: TextBox): Promise<void> {
    if (this.#left) return
    this.settle()
    if (this.refusal) {
      // The start of a refused name or number was never meant. The start of a long text was.
      if (box.type === 'text' && this.#last && session.mayWrite) this.#record(null)
      this.onrefused?.(this.refusal)
      await tick()
    } else {
      const warnings = this.#last?.entry.lines.filter(({ tone }) => tone === 'warning') ?? []
      if (warnings.length > 0) notify(warnings.map(({ text }) => text).join(' '))
      this.release()
    }
    this.#left = true
  }
}

/**
 * Makes a bare `input` or `textarea` save itself, as `TextField` does with `save`:
 * `{@attach autosave(() => cell, (text) => ({ type: 'editTable', … }))}`. It sets the element's value too.
 * A refusal is shown as a notice. An `input` then goes back to its saved value, and a `textarea` keeps its text.
 */
export const autosave = (saved: () => string | number, save: Save<string>) => (box: TextBox) => {
  const field = new Autosave((text) => {
    notices.show({ text, failed: true })
    if (box.type === 'text') field.release()
  })
  const value = $derived(String(saved()))
  $effect(() => {
    void value
    field.follow()
  })
  $effect(() => {
    const shown = field.text ?? value
    if (box.value !== shown) box.value = shown
    box.ariaInvalid = field.refusal ? 'true' : null
  })
  $effect(() => on(box, 'input', () => field.type(box.value, (before) => save(box.value, before))))
  return field.watch(box)
}
