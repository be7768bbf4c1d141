import type { BoardGame } from '../../engine/board-game'
import type { RuleSet } from '../../engine/rule-set'
import type { Pack } from './state'
import { trackOf } from './tracks'

/** A pack as a rule set with only its tracks. */
export const packRow = (game: BoardGame, { id, name, tracks }: Pack): RuleSet => ({
  id: `pack-${id}`,
  name,
  tracks: tracks.map((track) => trackOf(game, track)),
})

/** Gives the function that makes a rule set of each pack that is on, once for each version of the packs. */
export function asRuleSets<Of extends BoardGame>(make: (game: Of, pack: Pack) => RuleSet) {
  const made = new WeakMap<Pack[], RuleSet[]>()
  return (game: Of, packs: Pack[]): RuleSet[] => {
    let ruleSets = made.get(packs)
    if (!ruleSets) made.set(packs, (ruleSets = packs.flatMap((pack) => (pack.on ? make(game, pack) : []))))
    return ruleSets
  }
}

const rowsOf = asRuleSets(packRow)

export const packsRow: RuleSet = {
  id: 'packs',
  name: 'Your own rules',
  adds: (game, { packs }) => rowsOf(game, packs),
}
