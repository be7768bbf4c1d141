import type { Track } from '@shared/engine/tracks'
import type { Gauge } from '@shared/views/gauges'
import { session } from '../session/session.svelte'
import { viewsInForce } from './rule-views'

/** What the open campaign's rule sets add to every row. An action leaves it as it is, so the rows do not look again. */
class InForce {
  readonly #switches = $derived(session.campaign.ruleSets)
  readonly #views = $derived(viewsInForce({ ruleSets: this.#switches }))

  readonly harm = $derived(this.#views.find(({ harm }) => harm)?.harm)
  readonly chips = $derived(this.#views.flatMap(({ chips }) => chips ?? []))
  readonly #gaugePrompts = $derived(this.#views.flatMap(({ gaugePrompt }) => gaugePrompt ?? []))

  /** Whether a click on this gauge asks for a number. */
  takesNumber(gauge: Gauge): boolean {
    return Boolean(
      this.gaugePrompt(gauge.track) ?? (this.harm && (gauge.track.pool || this.harm.shows(gauge))),
    )
  }

  gaugePrompt(track: Track) {
    return this.#gaugePrompts.find((promptFor) => promptFor(track))?.(track)
  }
}

export const inForce = new InForce()
