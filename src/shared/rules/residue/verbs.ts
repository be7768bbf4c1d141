import type { Command } from '../../engine/command'
import type { Campaign } from '../../engine/state'
import { partyPlace, placesOf } from '../../world/board'
import { HOURS, numeric, type Verb } from '../../world/phrase'
import { choosing, type LineReading } from '../../world/reading'
import { readRest } from '../../base/recovery/line'

/** "rest 2h" goes by the recovery rule, "rest 20" is P.P.E., and "meditate 10 isp" names another pool. */
const recovering = (name: string, by: 'rest' | 'meditation'): Verb => ({
  name,
  hint: 'hours, as in 2h; or P.P.E. regained, or isp, hp',
  group: true,
  read(phrase) {
    const timed = readRest(phrase, by)
    if (timed) return timed
    if (phrase.people.length > 1) return { needs: 'Give hours, such as 2h. For points, name one character.' }
    const pool = (['isp', 'hp'] as const).find((word) =>
      phrase.words.join('').replaceAll('.', '').endsWith(word),
    )
    const make = (characterId: string, amount: number): Command => ({
      type: 'recover',
      characterId,
      amount,
      by,
      pool,
    })
    return numeric(name, 'points regained, or hours as in 2h', /^(p\.?p\.?e|i\.?s\.?p|hp)\.?$/, make).read(
      phrase,
    )
  },
})

export const residueVerbs = [
  recovering('rest', 'rest'),
  recovering('meditate', 'meditation'),
  numeric('draw', 'hours on a haze', HOURS, (characterId, hours) => ({
    type: 'drawHaze',
    characterId,
    hours,
  })),
]

/** "[place] unstable N" */
export function readInstability(campaign: Campaign, words: string[]): LineReading | undefined {
  const at = words.findIndex((word) => word.length > 2 && 'unstable'.startsWith(word))
  const percent = /^(-?\d+) ?%?$/.exec(words.slice(at + 1).join(' '))
  if (at < 0 || (!percent && words[at] !== 'unstable')) return undefined
  if (!percent) return { needs: 'How unstable, in percent?' }
  const destabilize = (placeId: string): LineReading => ({
    command: { type: 'destabilize', placeId, percent: Number(percent[1]) },
    completions: [],
  })
  const here = at === 0 && partyPlace(campaign)
  return here
    ? destabilize(here)
    : choosing(
        '',
        words.slice(0, at),
        placesOf(campaign),
        'place',
        ({ id }) => destabilize(id),
        words.slice(at),
      )
}
