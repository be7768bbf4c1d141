import { SvelteSet } from 'svelte/reactivity'

/** A field that shows text which the campaign does not hold. */
export interface TypedField {
  /** Its text is waiting for a pause. */
  readonly waiting: boolean
  /** Why its text cannot be saved. */
  readonly refusal: string
  /** Records what is waiting, at once, if this tab may write. */
  settle(): void
  /** Shows the campaign's value again. */
  release(): void
}

/** Every field that is being typed in, so that whatever comes next can come after the typing. */
class Typing {
  readonly fields = new SvelteSet<TypedField>()
  readonly waiting = $derived([...this.fields].some((field) => field.waiting))
  readonly refused = $derived([...this.fields].some((field) => field.refusal))

  settle(): void {
    for (const field of [...this.fields]) field.settle()
  }

  /** The campaign is being read again, so a field whose typing is all saved shows what that holds. */
  follow(): void {
    for (const field of [...this.fields]) if (!field.refusal && !field.waiting) field.release()
  }

  /** For an undo, which must show in the field. Text that was refused stays, as nothing else holds it. */
  release(): void {
    for (const field of [...this.fields]) if (!field.refusal) field.release()
  }
}

export const typing = new Typing()
