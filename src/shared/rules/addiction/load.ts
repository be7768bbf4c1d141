import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Rulings } from '../../engine/state'
import { sum, term, type Worked } from '../../engine/working'
import { counted, fromTo } from '../../words'
import type { Character, ItemDetails } from '../../world/state'
import { setAp } from './history'
import { provenanceOf } from './rulings'
import { dailySpellLevel } from './allowance'

const MINOR_RATING = 7

function ratingOf(rulings: Rulings, { rating, ownRating }: ItemDetails) {
  if (ownRating !== null) return term('The item’s own rating', ownRating, 'gm')
  if (rating === 'minor') return term('Minor item', MINOR_RATING)
  const key = `${rating}Rating` as const
  return term(`Rated as ${rating}`, rulings[key], provenanceOf(rulings, key))
}

export function itemLoad(rulings: Rulings, item: ItemDetails, powers = item.powers): Worked {
  return sum(ratingOf(rulings, item), term('Powers after the first', powers - 1))
}

/** Each Spell Level above the allowance is one Addiction Point. */
export function apFrom(rulings: Rulings, { load, level }: Character, spellLevels: number): number {
  return Math.max(0, load + spellLevels - Math.max(load, dailySpellLevel(rulings, level)))
}

/** The players' words for it give AP only where the GM shows them. */
export const apText = ({ from, to }: { from: number; to: number }) =>
  from === to ? [] : [`AP ${fromTo(from, to)}`]

type Charge = {
  levels: number
  load: number
  limit: number
  from: number
  to: number
  forfeited: number
  exact: boolean
}

const chargeText = (name: string, charge: Charge, withAp: boolean) =>
  [
    `${name}: +${charge.levels} SL (${charge.load}/${charge.limit})`,
    ...(withAp ? apText(charge) : []),
    ...(charge.forfeited > 0 ? [`${counted(charge.forfeited, 'clean day')} forfeited`] : []),
  ].join(', ')

const charged = defineFact<Charge>('charged', {
  words: (name, charge) => chargeText(name, charge, true),
  players: (name, charge) => chargeText(name, charge, charge.exact),
})

/** Adds Spell Levels to a character's day, and any AP that come of them. */
export function chargeLoad(scene: Scene, character: Character, levels: number): void {
  const { campaign } = scene
  if (levels === 0) return
  scene.affect(character, (bearer) => {
    // Noted with the rules off too, or switching them on would make this a clean day.
    bearer.usedMagicToday = true
    if (!campaign.ruleSets.addiction) return
    const { rulings, time, exactAp: exact } = campaign
    const { ap: from, cleanDays } = bearer
    const gained = apFrom(rulings, bearer, levels)
    bearer.load += levels
    if (rulings.relapse === 'forfeit') bearer.cleanDays = 0
    if (gained > 0) bearer.recentGains.push({ at: time, ap: gained })
    setAp(campaign, bearer, from + gained)
    const limit = dailySpellLevel(rulings, bearer.level)
    const forfeited = cleanDays - bearer.cleanDays
    scene.record(charged, bearer, { levels, load: bearer.load, limit, from, to: bearer.ap, forfeited, exact })
  })
}

/** What a spell weighs, given the P.P.E. that went into it. A bare level with no cost has nothing spent to count. */
export const spellLoad = ({ ppeLoad }: Rulings, level: number, ppe: number) =>
  (ppeLoad === 'spent' && ppe) || level
