import { isSecret } from '../../engine/audience'
import type { Scene } from '../../engine/scene'
import { asKnown } from '../../engine/veil'
import { sightOf, valueOf } from '../../engine/tracks'
import type { Draw } from '../../tables/draw'
import { partyOf } from '../find'
import { formulaNames, type Named, type Subject } from '../values'

/** Whether the players see nothing of what a name stands for. What is on a sheet, they know. */
export const isHidden = (named: Named | undefined) =>
  named !== undefined && ('track' in named ? !named.track.players : named.of !== 'character')

interface Secrecy {
  /** A secret chose its rows, so all that follows from them is secret. */
  rows: boolean
  /** Its words hold a total that would give away a number which the players lack. */
  totals: boolean
}

/** What the players must not learn of a finished draw, because of the numbers that it read. */
export function secrecyOf({ game, campaign }: Scene, draw: Draw, subject: Subject): Secrecy {
  const character = campaign.characters[subject.characterId ?? '']
  const holder = game.holder(campaign, subject.holderId ?? character?.placeId ?? '')?.holder
  const ofSecret = holder !== undefined && !(holder.id in campaign.characters) && isSecret(holder)
  if (draw.namedInDice.size + draw.namedInTotals.size === 0) return { rows: ofSecret, totals: false }
  const names = formulaNames(game, campaign)
  function isUnknown(named: Named | undefined): boolean {
    if (!named || !('track' in named)) return isHidden(named)
    const owner = { character, holder, party: partyOf(campaign) }[named.of]
    return (
      owner !== undefined &&
      (sightOf(campaign, named.track) !== 'number' ||
        valueOf(campaign, named.track, owner) !== valueOf(campaign, named.track, asKnown(owner)))
    )
  }
  return {
    rows: ofSecret || [...draw.namedInDice].some((word) => isHidden(names.get(word))),
    totals: [...draw.namedInTotals].some((word) => isUnknown(names.get(word))),
  }
}
