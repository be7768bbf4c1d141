import type { Campaign } from '@shared/engine/state'
import { Refusal } from '@shared/refusal'
import { holdingIn, lengthIn } from '@shared/base/conditions/span'
import { secondsUntil } from '@shared/base/conditions/until'

export const LENGTH_HINT = 'Such as 3r, 10 min or 1h.'

export { lengthIn }

/** As `holdingIn`, but refused if "until" is followed by no time of this campaign. */
export function timeIn(campaign: Campaign, text: string) {
  const holding = holdingIn(text)
  if (holding.until && secondsUntil(campaign, holding.until) === undefined)
    throw new Refusal('Give dawn, a time of day or a date.')
  return holding
}
