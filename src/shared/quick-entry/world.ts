import { tablesShown } from '../world/tables/shown'
import { looksLikeDice, parseFormula } from '../dice/parse'
import { namesIn } from '../dice/formula'
import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { DAY, MINUTE } from '../engine/time'
import { readLength, secondsOf } from '../base/conditions/span'
import { byName } from '../words'
import { partyPlace, placesOf } from '../world/board'
import { inPlay } from '../world/find'
import { matching, wordsOf } from '../world/match'
import { choosing, type LineReading } from '../world/reading'
import { readSubjects, whoIsMeant } from '../world/subjects'

/** A unit may be cut short, and then the first of these that it starts is meant. */
const UNITS = ['minutes', 'rounds', 'hours', 'days', 'weeks', 'months', 'years']

export function readSpan(campaign: Campaign, line: string): LineReading {
  const text = line.slice(1).trim().toLowerCase()
  const [, number, typed] = /^(\d*) ?([a-z]+)$/.exec(text) ?? []
  const whole = typed && (UNITS.find((unit) => unit.startsWith(typed)) ?? typed)
  const { count, unit } = readLength(whole ? `${number || 1} ${whole}` : text) ?? {}
  if (typeof count !== 'number' || !unit || unit === 'seconds')
    return { needs: 'Give a whole number and a unit: +2r, +10m, +3h, +5d, +1w, +1mo or +1y.' }
  if (unit === 'rounds') return { command: { type: 'rounds', count } }
  const seconds = secondsOf(campaign, count, unit)
  return unit === 'minutes' || unit === 'hours'
    ? { command: { type: 'wait', minutes: seconds / MINUTE } }
    : { command: { type: 'days', count: seconds / DAY } }
}

export function readNight(campaign: Campaign, [but, ...words]: string[]): LineReading {
  if (!but) return { command: { type: 'night' } }
  const { people, rest } = readSubjects(campaign, words)
  if (!['but', 'except'].includes(but) || words.length === 0)
    return { needs: 'To keep someone awake: night but NAME.' }
  return rest.length > 0
    ? whoIsMeant(campaign, 'night but', words, rest)
    : { command: { type: 'night', awake: people.map(({ id }) => id) } }
}

export function readDice(campaign: Campaign, formula: string, characterId?: string): LineReading {
  const local = namesIn(parseFormula(formula)).length > 0 && !characterId
  return {
    command: { type: 'rollDice', formula, characterId, holderId: local ? partyPlace(campaign) : undefined },
  }
}

/** "roll TABLE [place, caster or object] [+N]" */
export function readRoll(
  game: Game,
  campaign: Campaign,
  start: string,
  text: string,
  characterId?: string,
): LineReading {
  const words = wordsOf(text.replace(/([+-]) (\d+)$/, '$1$2'))
  const bonus = /^[+-]\d+$/.test(words.at(-1) ?? '') ? words.splice(-1) : []
  const modifier = Number(bonus[0] ?? 0)
  const ownRolls = game.gather(({ rolls }) => rolls)
  const tables = tablesShown(game, campaign)
    .sort(byName)
    .map(({ id, name }) => ({ id, name: ownRolls[id]?.name ?? name, hint: 'table' }))
  let length = words.length
  while (length > 1 && matching(words.slice(0, length), tables).all.length === 0) length -= 1
  if (looksLikeDice(text) && matching(words, tables).all.length === 0)
    return readDice(campaign, text, characterId)

  function readHolder({ id, name }: { id: string; name: string }): LineReading {
    function rolled(holderId?: string): LineReading {
      const own = ownRolls[id]
      if (own && characterId && holderId && holderId !== characterId)
        return { needs: `${name} is rolled for one place, caster or object.` }
      const rollerId = characterId ?? campaign.characters[holderId ?? '']?.id
      return {
        command: own?.command(holderId ?? characterId, modifier) ?? {
          type: 'rollTable',
          tableId: id,
          holderId,
          characterId: rollerId,
          modifier,
        },
      }
    }
    const where = words
      .slice(length)
      .filter((word, index) => index > 0 || !['at', 'in', 'on', 'for'].includes(word))
    if (where.length === 0) return rolled(characterId ? undefined : partyPlace(campaign))
    const holders = [...placesOf(campaign), ...inPlay(campaign), ...Object.values(campaign.items)]
    return choosing(
      `${start} ${name}`,
      where,
      holders,
      'place, caster or object',
      (holder) => rolled(holder.id),
      bonus,
    )
  }
  return choosing(start, words.slice(0, length), tables, 'table', readHolder, [
    ...words.slice(length),
    ...bonus,
  ])
}
