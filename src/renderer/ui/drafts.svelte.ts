import { untrack } from 'svelte'
import { on } from 'svelte/events'
import { mergedText } from '../merging/edits'
import { session } from '../session/session.svelte'

/** In characters. More than this was pasted from somewhere that still has it, and would fill `localStorage`. */
const LONGEST = 200_000

// Untracked, or a draft that is made in a derived value would be made again at every action.
const keyOf = (name: string) => `residuum.draft.${untrack(() => session.ledger?.campaign.id)}.${name}`

function keep(storage: Storage, key: string, text: string): void {
  if (text === '' || text.length > LONGEST) storage.removeItem(key)
  else storage.setItem(key, text)
}

/** One key is no loss, and the commonest lines of quick entry are one key and Enter. */
const worthKeeping = (text: string) => (text.length > 1 ? text : '')

/**
 * Text that is not in the campaign yet. It outlasts its view, a reload and a restart. Each tab has its own, and a
 * tab with none starts from the last that any tab wrote.
 */
export class Draft {
  readonly #key: string
  #text: string

  /** `name` tells it from the open campaign's other drafts. */
  constructor(name: string) {
    this.#key = keyOf(name)
    this.#text = $state(sessionStorage.getItem(this.#key) ?? localStorage.getItem(this.#key) ?? '')
  }

  get text(): string {
    return this.#text
  }

  set text(text: string) {
    const [before, now] = [worthKeeping(this.#text), worthKeeping(text)]
    this.#text = text
    if (now !== before) for (const storage of [sessionStorage, localStorage]) keep(storage, this.#key, now)
  }
}

/** A draft that is one text in all tabs. Make it while a component starts. */
export class SharedDraft {
  readonly #key: string
  #text: string
  /** What the storage held when this tab last looked. */
  #known: string

  constructor(name: string) {
    this.#key = keyOf(name)
    this.#known = localStorage.getItem(this.#key) ?? ''
    this.#text = $state(this.#known)
    $effect(() => on(window, 'storage', () => (this.#text = this.#withNews(this.#text))))
  }

  get text(): string {
    return this.#text
  }

  set text(text: string) {
    this.#text = this.#withNews(text)
    keep(localStorage, this.#key, this.#text)
    this.#known = localStorage.getItem(this.#key) ?? ''
  }

  /** The text, with what other tabs have typed since this one last looked. */
  #withNews(text: string): string {
    const known = this.#known
    this.#known = localStorage.getItem(this.#key) ?? ''
    return known === this.#known ? text : mergedText(known, text, this.#known)
  }
}
