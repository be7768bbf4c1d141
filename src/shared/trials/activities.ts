import type { Command } from '../engine/command'
import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { buttonsOf } from '../rules/packs/buttons'
import { MOST_REST_HOURS } from '../base/recovery/commands'
import { unitOf } from '../world/cast/unit'
import { bookOf, castingOf, ownedBy } from '../world/find'
import type { Character } from '../world/state'

/** A number that goes into a command under `key`. With no `standard` it may be left blank. */
interface Asked {
  key: string
  label: string
  min: number
  max: number
  standard: number | null
}

/** Something that a routine can have a character do. */
export interface Activity {
  id: string
  name: string
  command: Command
  asks: Asked[]
}

/** One line of a routine as the GM fills it in. */
export interface StepDraft {
  activityId: string
  times: number
  numbers: Record<string, number | null>
}

export const BARE_SPELL = 'level'

export function activitiesOf(game: Game, campaign: Campaign, character: Character): Activity[] {
  const characterId = character.id
  const cast = { type: 'cast', characterId } as const
  const unit = castingOf(game, campaign, character) && unitOf(game, character)
  const level = { key: 'level', label: 'Level', min: 1, max: 100, standard: 3 }
  const cost = {
    key: 'cost',
    label: unit ? `Cost in ${unit}` : 'Cost',
    min: 0,
    max: 1_000_000,
    standard: null,
  }
  const minutes = { key: 'minutes', label: 'Minutes', min: 1, max: MOST_REST_HOURS * 60, standard: 60 }
  const resting = (by: 'rest' | 'meditation', name: string): Activity => ({
    id: by,
    name,
    command: { type: 'rest', characterIds: [characterId], by, minutes: minutes.standard },
    asks: [minutes],
  })
  return [
    { id: BARE_SPELL, name: 'Cast any spell', command: cast, asks: [level, cost] },
    ...buttonsOf(game, campaign, character).map(({ name, asks }): Activity => ({
      id: `button ${name}`,
      name,
      command: { type: 'pressButton', characterIds: [characterId], button: name },
      asks: asks ? [{ key: 'amount', label: 'Amount', min: 0, max: 1_000_000, standard: 1 }] : [],
    })),
    ...(campaign.recovery ? [resting('rest', 'Rest'), resting('meditation', 'Meditate')] : []),
    ...bookOf(campaign, character).map(({ id, name, level }) => ({
      id: `spell ${id}`,
      name: `Cast ${name} (level ${level})`,
      command: { ...cast, spellId: id },
      asks: [],
    })),
    ...ownedBy(campaign.items, characterId)
      .filter(({ alwaysOn }) => !alwaysOn)
      .map(({ id, name }) => ({
        id: `item ${id}`,
        name: `Use ${name}`,
        command: { ...cast, itemId: id },
        asks: [],
      })),
  ]
}

export const numberFor = ({ key, standard }: Asked, { numbers }: StepDraft) => numbers[key] ?? standard

export function commandFor({ command, asks }: Activity, step: StepDraft): Command {
  const given = asks.map((asked) => [asked.key, numberFor(asked, step)]).filter(([, value]) => value !== null)
  return { ...command, ...Object.fromEntries(given) }
}
