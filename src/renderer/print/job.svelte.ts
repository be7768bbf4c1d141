import { session } from '../session/session.svelte'
import type { PrintedSheet } from '../slots/printed'

/** One sheet of a job. It remembers what was chosen for each kind, so that looking at another loses nothing. */
interface Choices {
  key: number
  sheetId: string
  chosen: Record<string, string | null>
  withOdds: boolean
}

/** More would stall the preview. */
export const MOST_SHEETS = 30

/** The sheets that are printed together, and the one of them whose choices are on show. */
export class Job {
  #choices = $state<Choices[]>([])
  #made = 0
  at = $state(0)

  constructor(
    readonly offered: PrintedSheet[],
    sheetId?: string,
    chosenId?: string,
  ) {
    this.#add(sheetId, chosenId)
  }

  readonly sheets = $derived.by(() =>
    this.#choices.map(({ key, sheetId, chosen, withOdds }) => {
      const [sheet, campaign] = [this.#kind(sheetId), session.campaign]
      const chosenId = chosen[sheet.id] ?? null
      const title = sheet.title?.(campaign, chosenId) ?? sheet.name
      return { key, sheet, chosenId, withOdds, title, lacking: sheet.lacking?.(campaign, chosenId) }
    }),
  )

  get choices(): Choices {
    return this.#choices[this.at] as Choices
  }

  get current() {
    return this.sheets[this.at] as Job['sheets'][number]
  }

  #kind(sheetId?: string): PrintedSheet {
    return (this.offered.find(({ id }) => id === sheetId) ?? this.offered[0]) as PrintedSheet
  }

  #add(sheetId?: string, chosenId?: string): void {
    const first = ({ id, choice }: PrintedSheet) =>
      (id === sheetId ? chosenId : undefined) ?? choice?.first?.(session.campaign) ?? null
    const chosen = Object.fromEntries(this.offered.map((sheet) => [sheet.id, first(sheet)]))
    this.#choices.push({ key: this.#made++, sheetId: this.#kind(sheetId).id, chosen, withOdds: false })
  }

  /** Starts on the next kind that can be printed and is not in the job yet. */
  addAnother(): void {
    const { campaign } = session
    const from = this.offered.indexOf(this.current.sheet)
    const next = [...this.offered.slice(from), ...this.offered].find(
      (kind) =>
        !this.sheets.some(({ sheet }) => sheet === kind) &&
        !kind.lacking?.(campaign, kind.choice?.first?.(campaign) ?? null),
    )
    this.#add(next?.id)
    this.at = this.#choices.length - 1
  }

  remove(at: number): void {
    this.#choices.splice(at, 1)
    if (this.at > at || this.at === this.#choices.length) this.at -= 1
  }

  moveUp(at: number): void {
    this.#choices.splice(at - 1, 0, ...this.#choices.splice(at, 1))
    this.at = at - 1
  }
}
