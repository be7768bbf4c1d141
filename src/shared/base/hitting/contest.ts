// All that is known of one attack at one target before a die is thrown.
import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { sum, term, type Worked } from '../../engine/working'
import { Refusal } from '../../refusal'
import type { Character } from '../../world/state'
import { d20For, plainD20, type D20 } from '../d20/test'
import { preventedBy } from '../fight/able'
import { actionsLeft } from '../fight/actions'
import { whyHelpless } from '../pools/health'
import { checkBonusOf } from '../saves/by-stat'
import { statOf } from '../stats/read'
import { provenanceOf } from './rulings'
import type { Aim, Guard, Once } from './state'

export interface Attacking extends Aim {
  name: string
  /** The spell that it is, if any. */
  sourceId?: string
  /** Undefined if nobody steers it. */
  attacker?: Character
  magic?: boolean
  once?: Once
}

export interface Contest {
  d20: D20
  /** What the total must reach. With none, the GM says whether it hits. */
  needs?: Worked
  guard?: { by: Exclude<Guard, 'none'>; d20: D20 }
  /** Why the target cannot defend as they would, as a sentence without its stop. */
  unguarded?: string
}

export const dodgeTakesAction = ({ rulings, fight }: Campaign) =>
  rulings.dodgeCost === 'action' && fight !== null

const isTooSpentToDodge = (campaign: Campaign, target: Character) =>
  dodgeTakesAction(campaign) && actionsLeft(campaign, target) < 1

export function whyUnguarded(game: Game, campaign: Campaign, target: Character, by: Guard, ranged = false) {
  // Where the GM says what hits, the GM also says whether the fallen can dodge.
  const helpless = campaign.rulings.hitRule === 'gm' ? undefined : whyHelpless(game, target)
  const state = helpless ?? preventedBy(game, campaign, target, 'defence')
  if (state) return `${target.name} is ${state}, and cannot ${by}`
  if (by === 'parry' && ranged) return `${target.name} cannot parry at range`
  if (by === 'dodge' && isTooSpentToDodge(campaign, target))
    return `${target.name} has no action left to dodge`
  return undefined
}

function guardOf(game: Game, campaign: Campaign, attacking: Attacking, target: Character) {
  const { attacker, ranged, once } = attacking
  const by = once?.defence ?? target.usualDefence
  if (campaign.rulings.hitRule !== 'opposed' || by === 'none') return {}
  const unguarded = whyUnguarded(game, campaign, target, by, ranged)
  if (unguarded) return { unguarded }
  const test = { kind: 'defence', who: target, stat: by, other: attacker, ranged } as const
  return { guard: { by, d20: d20For(game, campaign, test, checkBonusOf(game, campaign, target, by)) } }
}

function numberToHit({ rulings }: Campaign, { ranged }: Aim, target: Character): Worked | undefined {
  if (rulings.hitRule === 'opposed') {
    const key = ranged ? 'hitRanged' : 'hitMelee'
    return sum(term(ranged ? 'To hit at range' : 'To hit in melee', rulings[key], provenanceOf(rulings, key)))
  }
  const ac = rulings.hitRule === 'armourClass' ? statOf(target, 'ac') : undefined
  return ac === undefined ? undefined : sum(term('AC', ac, 'gm'))
}

export function contestOf(game: Game, campaign: Campaign, attacking: Attacking, target: Character): Contest {
  const { attacker, ranged, magic, once: { edge, bonus } = {} } = attacking
  const own = term('The attack’s bonus', attacking.bonus, 'gm')
  const given = edge || bonus ? [{ label: 'This once', edge, bonus }] : []
  return {
    d20: attacker
      ? d20For(game, campaign, { kind: 'attack', who: attacker, other: target, ranged, magic }, own, given)
      : plainD20(own, given),
    needs: numberToHit(campaign, attacking, target),
    ...guardOf(game, campaign, attacking, target),
  }
}

/** For a target whom the GM has chosen. One whom chance picks, and who has no AC, is left to the GM's word. */
export function refuseUnfit(game: Game, campaign: Campaign, attacking: Attacking, target: Character): void {
  const { hitRule } = campaign.rulings
  if (hitRule === 'armourClass' && statOf(target, 'ac') === undefined)
    throw new Refusal(`${target.name} has no AC. Put it on their sheet first.`)
  if (!attacking.once?.defence) return
  if (hitRule !== 'opposed') throw new Refusal('By your House rules, nobody parries or dodges an attack.')
  const { unguarded } = guardOf(game, campaign, attacking, target)
  if (unguarded) throw new Refusal(`${unguarded}.`)
}
