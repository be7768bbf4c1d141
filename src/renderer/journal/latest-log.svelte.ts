import type { EntryText } from '@shared/engine/entry'
import { GAME } from '@shared/game'
import { isPlay, latestOf, runsOf, type LogItem } from '@shared/journal/log'
import { getAbortSignal, untrack } from 'svelte'
import { attempt } from '../notices/notices.svelte'
import { session } from '../session/session.svelte'
import { steadyEach } from '../ui/steady'
import { EVERYTHING, searchJournal } from './search'

const SHOWN = 6
const BATCH = 200
/** Fewer than the entries that the session keeps to hand, so that none falls between those and the ones read. */
const READ_EVERY = 10

/** One run more than is shown proves that the last one shown is whole. */
const suffice = (entries: EntryText[]) => runsOf(entries).length > SHOWN

async function readPlay(cursor: number): Promise<EntryText[]> {
  const play: EntryText[] = []
  for (let before = cursor; before > 0 && !suffice(play); before -= BATCH)
    play.push(...(await searchJournal(EVERYTHING, before, BATCH)).filter(isPlay))
  return play
}

/** A run keeps this as it grows. */
export const firstSeq = ({ entries }: LogItem) => entries.at(-1)?.seq

/** What Latest lists. It reads further back when set-up or repeats take up the entries that are to hand. */
export class LatestLog {
  #read = $state.raw({ campaignId: '', entries: [] as EntryText[] })

  readonly items = $derived.by(steadyEach(() => this.#items(), firstSeq))

  #items(): LogItem[] {
    const { campaign, latest } = session
    const oldest = latest.at(-1)?.seq ?? 0
    const read = this.#read.campaignId === campaign.id ? this.#read.entries : []
    return latestOf(GAME, campaign, [...latest, ...read.filter(({ seq }) => seq < oldest)], SHOWN)
  }

  /** Changes whenever what was read may have gone stale. It is blank while nothing needs reading. */
  readonly #edition = $derived.by(() => {
    const { ledger, latest } = session
    if (!ledger || !latest.at(-1)?.seq || suffice(latest)) return ''
    const amendments = latest.filter(({ kind }) => kind === 'amendment').map(({ seq }) => seq)
    return [ledger.campaign.id, ledger.writer, Math.floor(ledger.cursor / READ_EVERY), ...amendments].join()
  })

  constructor() {
    $effect(() => {
      const edition = this.#edition
      const ledger = untrack(() => session.ledger)
      if (!edition || !ledger) return
      const signal = getAbortSignal()
      void untrack(() =>
        attempt(async () => {
          const entries = await readPlay(ledger.cursor)
          if (!signal.aborted) this.#read = { campaignId: ledger.campaign.id, entries }
        }),
      )
    })
  }
}
