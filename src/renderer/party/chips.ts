import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { chipsOf } from '@shared/views/gauges'
import type { Chip } from '@shared/world/rule-set'
import type { Character } from '@shared/world/state'
import { memberNumbers } from './columns'

/** What several of a group have is one chip, unless it acts on one of them. */
const isAlike = (one: Chip, other: Chip) =>
  one === other || (!one.command && one.text === other.text && one.secret === other.secret)

/** The plain chips of a character or a group. */
export function rowChips(campaign: Campaign, members: Character[]) {
  const held = members.flatMap((member) => chipsOf(GAME, campaign, member).map((chip) => ({ chip, member })))
  return held.flatMap(({ chip, member }) => {
    const sharing = held.filter((other) => isAlike(chip, other.chip))
    if (sharing[0]?.chip !== chip) return []
    return {
      chip,
      owner: sharing.length > 1 ? (member.group?.name ?? member.name) : member.name,
      alike: sharing.slice(1).map((other) => other.chip),
      which: sharing.length < members.length ? memberNumbers(sharing.map((one) => one.member)) : undefined,
    }
  })
}
