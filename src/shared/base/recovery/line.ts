import { idsOf, type Phrase } from '../../world/phrase'
import type { LineReading } from '../../world/reading'
import { MOST_REST_HOURS } from './commands'
import type { Manner } from './state'

const SPAN =
  /^(?:for )?(?:(\d*\.?\d+|an|one) ?h(?:rs?|ours?)?)? ?(?:(\d+) ?m(?:ins?|inutes?)?|(?<=h ?)([0-5]\d))?$/

/** Reads the "2h", "1.5 hours" or "1h30" of a rest. Other words give nothing. */
export function readRest({ people, words }: Phrase, by: Manner): LineReading | undefined {
  const [, hours, named, bare] = SPAN.exec(words.join(' ').replace('half an hour', '30m')) ?? []
  const more = named ?? bare
  if (!hours && !more) return undefined
  const minutes = Math.round((/^[ao]/.test(hours ?? '') ? 1 : Number(hours ?? 0)) * 60) + Number(more ?? 0)
  return minutes > 0 && minutes <= MOST_REST_HOURS * 60
    ? { command: { type: 'rest', characterIds: idsOf(people), minutes, by } }
    : { needs: `Give up to ${MOST_REST_HOURS} hours. For longer, let days pass.` }
}
