import type { Campaign } from '../../engine/state'
import { dayInText } from '../../engine/time'
import { counted, sentence } from '../../words'
import type { DowntimeRule, Span, Trap } from '../../world/downtime/rule'
import { holderOf } from '../../world/find'
import { HAZE_PER_WEEK } from './modifier'

const rollText = (campaign: Campaign, id: string) =>
  `The weekly residue roll for ${holderOf(campaign, id).name} is`

/** Six-hourly saves can wait, and are not stops. */
function watch(campaign: Campaign): () => string[] {
  const reminded = Object.entries(campaign.rulings.weeklyReminder === 'on' ? campaign.residues : {})
  const watched = reminded.map(([id, residue]) => ({ id, residue, weekEndsAt: residue.weekEndsAt }))
  return () =>
    watched.flatMap((one) => {
      if (one.residue.weekEndsAt === one.weekEndsAt) return []
      // Each week's end counts, whether or not the last week's roll was made.
      one.weekEndsAt = one.residue.weekEndsAt
      return one.residue.ppe > 0 ? `${rollText(campaign, one.id)} due` : []
    })
}

function traps({ now, then, courses }: Span): Trap[] {
  const coming = [
    ...courses.flatMap(({ character: { id, name, savesOwed } }) =>
      savesOwed > Number(now.characters[id]?.savesOwed)
        ? `${name} will owe ${counted(savesOwed, 'six-hourly save')}`
        : [],
    ),
    ...Object.entries(then.residues).flatMap(([id, { hazeWeeks }]) =>
      hazeWeeks > Number(now.residues[id]?.hazeWeeks)
        ? `The haze of ${holderOf(then, id).name} will grow to +${hazeWeeks * HAZE_PER_WEEK}`
        : [],
    ),
  ]
  const waiting = Object.keys(now.residues).filter((id) => now.residues[id]?.rollDue)
  const warning = (day: number, text: string): Trap => ({ tone: 'warning', day, text })
  return [
    ...coming.map((text) => warning(then.day, sentence(`${text} by ${dayInText(then, then.day)}`))),
    ...waiting.map((id) => warning(now.day, `${rollText(now, id)} already due.`)),
  ]
}

export const residueDowntime: DowntimeRule = {
  watch,
  traps,
  report:
    () =>
    ({ savesOwed }) =>
      savesOwed > 0 ? [`Owes ${counted(savesOwed, 'six-hourly save')}.`] : [],
  brings: ['rollResidue', 'waiveResidueRoll', 'psychicSaves'],
}
