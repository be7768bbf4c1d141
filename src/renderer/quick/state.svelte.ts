import { GAME } from '@shared/game'
import { readQuickEntry } from '@shared/quick-entry/read'
import { boardOf } from '@shared/world/board'
import type { LineReading } from '@shared/world/reading'
import { handlesOf } from '@shared/world/subjects'
import { Draft } from '../ui/drafts.svelte'
import { newId, session } from '../session/session.svelte'

const LONGEST_LINE = 2000
/** Keys that began by picking a character, and have turned out to be dice: 2d6, 10d100, 3+1d4. */
const DICE = /^\d+ ?(d[\d%f]|[-+*/])/i

/** The quick-entry line, which keys outside it can start and the board follows. */
class Quick {
  /** The line was started by a digit, so the next digit picks a spell and the keys go back to the board afterwards. */
  picked = $state(false)
  /** Every key since that digit. */
  #keys = ''

  readonly #campaignId = $derived(session.ledger?.campaign.id)
  readonly #draft = $derived(this.#campaignId ? new Draft('quick') : { text: '' })

  readonly overlong = $derived(this.text.length > LONGEST_LINE && !/^\s*note\s/i.test(this.text))
  readonly reading: LineReading = $derived.by(() => {
    if (this.overlong) return { needs: 'Only a note can be this long. Start the line with “note”.' }
    return this.text === '' ? {} : readQuickEntry(GAME, session.campaign, this.text, newId())
  })

  get text(): string {
    return this.#draft.text
  }

  set text(text: string) {
    this.#draft.text = text
    if (text === '') this.picked = false
  }

  /** Puts the caret at the end of the line, so that the key being pressed lands there. */
  focus(): void {
    const input = document.querySelector<HTMLInputElement>('#quick-entry')
    if (!input) return
    input.value = this.text
    input.focus()
    input.setSelectionRange(this.text.length, this.text.length)
  }

  /** Starts a line for the row with this number on the board, or with the digit if there is none. */
  pick(digit: string): void {
    const row = boardOf(session.campaign).rows[Number(digit) - 1]
    this.text = row ? `${handlesOf(session.campaign, row.members).join(' ')} ` : digit
    this.picked = row !== undefined
    this.#keys = digit
    this.focus()
  }

  /** Notes a key that follows a pick. If they spell dice it gives them, to stand as the line. */
  diceWith(key: string): string | undefined {
    if (!this.picked || key === 'Shift') return undefined
    this.#keys += key.length === 1 ? key : '\n'
    return DICE.test(this.#keys) ? this.#keys : undefined
  }
}

export const quick = new Quick()
