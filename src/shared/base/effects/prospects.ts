import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import type { Prospect } from '../../engine/working'
import { groupedBy } from '../../records'
import { listedBriefly, signed } from '../../words'
import type { Character } from '../../world/state'
import { chanceToReach, neededOn } from '../d20/test'
import { hitProspects } from '../hitting/chance'
import type { Once } from '../hitting/state'
import { measuredParts, partPhrases } from './effect'
import { attackOn, resistanceOf, whyNoDodge } from './resist'
import type { Effect } from './state'

export const onceEach = (prospects: Prospect[]) => [
  ...new Map(prospects.map((one) => [one.text, one])).values(),
]

/** An effect on its way to one target. */
type Aimed = { effect: Effect; target: Character }

/** One target's exact chances. `called` is what the preview calls them. */
function chancesAgainst(
  game: Game,
  campaign: Campaign,
  { effect, target }: Aimed,
  called: string,
  once?: Once,
): Prospect[] {
  const attacking = attackOn(campaign, effect, target, once)
  const hitting = attacking ? hitProspects(game, campaign, attacking, target, called) : []
  const undodged = whyNoDodge(game, campaign, effect, target)
  if (undodged) return [{ text: undodged.replace(target.name, () => called) }]
  const resistance = resistanceOf(game, campaign, effect, target)
  if (!resistance) return hitting
  const { needs, d20, dodge } = resistance
  const chance = `${100 - chanceToReach(d20, needs.value)}% to ${dodge ? 'be hit' : 'fail'}`
  return [
    ...hitting,
    { text: `${called} ${chance}${attacking ? ' the save' : ''}`, working: neededOn(d20, needs) },
  ]
}

const namesOnce = (people: (Character | undefined)[]) =>
  [...new Set(people)].flatMap((one) => one?.name ?? [])

/** The exact chances at each target. Those of a group that are alike are one, and those that differ say whose they are. */
export function chancesOf(game: Game, campaign: Campaign, all: Aimed[], once?: Once): Prospect[] {
  const textsOf = (one: Aimed) => chancesAgainst(game, campaign, one, '', once).map(({ text }) => text)
  const attackersIn = (some: Aimed[]) =>
    namesOnce(some.map(({ effect }) => campaign.characters[effect.casterId ?? '']))
  return [...groupedBy(all, ({ target }) => target.group?.id ?? target.id).values()].flatMap((row) => {
    const kinds = row.length > 1 ? [...groupedBy(row, (one) => textsOf(one).join()).values()] : [row]
    return kinds.flatMap((alike) => {
      const [first] = alike as [Aimed]
      const names = namesOnce(alike.map(({ target }) => target))
      const several =
        kinds.length > 1 ? `each of ${listedBriefly(names)}` : `each ${first.target.group?.name}`
      const chances = chancesAgainst(
        game,
        campaign,
        first,
        names.length > 1 ? several : first.target.name,
        once,
      )
      const [lead, ...rest] = chances
      if (!lead || kinds.length === 1 || attackersIn(row).length === 1) return chances
      return [{ ...lead, text: `${listedBriefly(attackersIn(alike))}: ${lead.text}` }, ...rest]
    })
  })
}

export const doingsOf = (campaign: Campaign, effect: Effect): Prospect[] =>
  measuredParts(effect)
    .flatMap((part) => partPhrases(campaign, part, effect.twists))
    .map((text) => ({ text }))

/** What an effect may come to, for a preview. */
export const prospectsOf = (
  game: Game,
  campaign: Campaign,
  effect: Effect,
  targets: Character[],
): Prospect[] => [
  ...(effect.attack && targets.length === 0 ? [{ text: `${signed(effect.attack.bonus)} to hit` }] : []),
  ...onceEach(
    chancesOf(
      game,
      campaign,
      targets.map((target) => ({ effect, target })),
    ),
  ),
  ...doingsOf(campaign, effect),
]
