import type { JournalFilter } from '@shared/journal/filter'
import type { GameNight } from '@shared/journal/nights'
import { daysOf, type Days } from '@shared/world/calendar/days'
import { dateIn } from '@shared/world/calendar/read'
import { getAbortSignal, untrack } from 'svelte'
import { attempt, orReason } from '../notices/notices.svelte'
import { session } from '../session/session.svelte'
import { gameNights } from './nights'

const ALL_DAYS = { first: 0, last: Number.MAX_SAFE_INTEGER }

/** The days that a typed date covers, or else why it cannot be read. With no year it is the latest so far. */
export function daysIn(text: string, after?: number): Days | string {
  if (text.trim() === '') return ALL_DAYS
  const { campaign } = session
  return orReason(() => {
    const when = dateIn(campaign, text)
    const latest = daysOf(campaign.calendar, when, campaign.day, -1)
    // "To 31 March", typed in the middle of March, is not last year's.
    return after !== undefined && latest.last < after ? daysOf(campaign.calendar, when, after, 1) : latest
  })
}

const unasked = () => ({
  text: '',
  characterId: null as string | null,
  placeId: null as string | null,
  kind: null as string | null,
  /** A game night, by its first entry. */
  nightFrom: null as number | null,
  since: '',
  until: '',
  showSetUp: false,
  /** Set by following an adjustment's link: the list then starts at that entry. */
  newest: null as number | null,
})

/** What the Journal tab is asked to show. The list and the exports both take its one filter. Make it while a component starts. */
export class JournalView {
  asked = $state(unasked())
  nights = $state.raw<GameNight[]>([])

  readonly night = $derived(this.nights.find(({ from }) => from === this.asked.nightFrom))
  readonly since = $derived(daysIn(this.asked.since))
  readonly until = $derived(daysIn(this.asked.until, typeof this.since === 'string' ? 0 : this.since.first))

  readonly filter: JournalFilter = $derived.by(() => {
    const { text, kind, characterId, placeId, showSetUp, newest } = this.asked
    const { from = 0, to = Number.MAX_SAFE_INTEGER } = this.night ?? {}
    // A date that is half typed hides nothing.
    const [since, until] = [this.since, this.until].map((days) => (typeof days === 'string' ? null : days))
    return {
      text,
      kind,
      about: [characterId, placeId].filter((id) => id !== null),
      seqs: { from, to: Math.min(to, (newest ?? Infinity) + 1) },
      days: { first: (since ?? ALL_DAYS).first, last: (until ?? ALL_DAYS).last },
      hideSetUp: !showSetUp && kind !== 'setup',
    }
  })

  constructor() {
    $effect(() => {
      void session.ledger
      const signal = getAbortSignal()
      void untrack(() =>
        attempt(async () => {
          const nights = await gameNights()
          if (!signal.aborted) this.nights = nights
        }),
      )
    })
    $effect.pre(() => {
      const { asked } = this
      if (asked.characterId && !session.campaign.characters[asked.characterId]) asked.characterId = null
      if (asked.placeId && !session.campaign.places[asked.placeId]) asked.placeId = null
      if (!this.night) asked.nightFrom = null
    })
  }

  /** Drops every filter but these. */
  showOnly(asked: Partial<JournalView['asked']>): void {
    this.asked = { ...unasked(), ...asked }
  }
}
