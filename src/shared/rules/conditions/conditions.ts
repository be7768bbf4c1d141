import type { Timer } from '../../engine/clock'
import { defineFact, openFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Campaign, Holder } from '../../engine/state'
import type { Track } from '../../engine/tracks'
import { listedBriefly, sameWord } from '../../words'
import { find, holderOf, isInPlay, presentAt } from '../../world/find'
import type { Chip, Due } from '../../world/rule-set'
import type { Character } from '../../world/state'
import { positionOf } from '../fight/order'
import type { Layer } from '../pools/harm'
import { POOLS } from '../pools/state'
import { leftText, lengthText, roundsLeft } from './span'
import type { Condition } from './state'

const SEEN = { plainToSee: true }

const began = defineFact<{ text: string; lasts: string }>('conditionBegan', {
  ...SEEN,
  weight: 'consequence',
  words: (name, { text, lasts }) => `${name}: ${text}${lasts && `, ${lasts}`}`,
  players: (name, { text }) => `${name}: ${text}`,
})

const ended = openFact<{ text: string }>('conditionEnded', (name, { text }) => `${name}: ${text} ends.`, {
  ...SEEN,
  weight: 'consequence',
})

export const conditionsOn = ({ conditions }: Campaign, id: string) =>
  Object.values(conditions).filter(({ holderId }) => holderId === id)

function isAway({ characters }: Campaign, id: string): boolean {
  const character = characters[id]
  return character !== undefined && !isInPlay(character)
}

/** Whatever is said of a hidden condition stays with the GM, as does what happens off the board or in a place with none of the party. */
function about(scene: Scene, { id, hidden, holderId }: Condition, tell: (holder: Holder) => void): void {
  const { campaign } = scene
  const unseen = campaign.places[holderId]
    ? presentAt(campaign, holderId).every(({ npc }) => npc)
    : isAway(campaign, holderId)
  scene.because({ id, secret: hidden || unseen }, () => tell(holderOf(campaign, holderId)))
}

interface Given extends Pick<Condition, 'text' | 'armour'> {
  /** Null for one with no end. */
  seconds: number | null
  hidden?: boolean
}

/** It names its holder, so that amending an entry's targets cannot point a later ending at someone else. */
function newIdOn({ campaign, entryId }: Scene, { id }: Holder): string {
  const start = `${entryId}-${id.slice(-45)}`
  let number = 0
  while (campaign.conditions[`${start}-${number}`]) number++
  return `${start}-${number}`
}

/** The same words on the same holder start afresh, rather than standing twice. A hidden one leaves an open one alone. */
export function addCondition(scene: Scene, holder: Holder, { text, seconds, ...given }: Given): void {
  const { campaign } = scene
  const { fight } = campaign
  const hidden = Boolean(given.hidden) || scene.inSecret
  const same = conditionsOn(campaign, holder.id).find(
    (other) => sameWord(other.text, text) && other.hidden === hidden,
  )
  const id = same?.id ?? newIdOn(scene, holder)
  const armour = given.armour ?? (same?.armour && { ...same.armour })
  const condition = (campaign.conditions[id] = {
    id,
    holderId: holder.id,
    text,
    endsAt: seconds === null ? null : campaign.time + seconds,
    turn: fight && seconds !== null ? { ...fight.turn } : null,
    hidden,
    ...(armour && { armour }),
  })
  const lasts = [
    armour && `${armour.left} ${armour.mega ? POOLS.mdc : POOLS.sdc}`,
    seconds !== null && lengthText(campaign, seconds),
  ]
  about(scene, condition, () =>
    scene.record(began, holder, { text, lasts: lasts.filter(Boolean).join(', ') }),
  )
}

export function endCondition(scene: Scene, condition: Condition): void {
  about(scene, condition, (holder) => scene.record(ended, holder, { text: condition.text }))
  delete scene.campaign.conditions[condition.id]
}

/** Ends all whose turn has come in their last round. */
export function endOnTurn(scene: Scene): void {
  const { fight, conditions, time } = scene.campaign
  for (const condition of Object.values(conditions)) {
    const { endsAt, turn } = condition
    if (
      fight &&
      turn &&
      endsAt !== null &&
      endsAt <= time &&
      positionOf(fight, turn) <= positionOf(fight, fight.turn)
    )
      endCondition(scene, condition)
  }
}

/** From now on everything ends by the clock. */
export function dropTurns(scene: Scene): void {
  for (const condition of Object.values(scene.campaign.conditions)) {
    condition.turn = null
    if (condition.endsAt !== null && condition.endsAt <= scene.campaign.time) endCondition(scene, condition)
  }
}

export const conditionTimer: Timer = {
  subjects: ({ conditions }) => Object.keys(conditions),
  at({ conditions, rulings }, id) {
    const { endsAt = null, turn } = conditions[id] ?? {}
    // One that waits for a turn ends with that round at the latest.
    return endsAt === null ? null : endsAt + (turn ? rulings.roundSeconds : 0)
  },
  ring: (scene, id) => endCondition(scene, find(scene.campaign.conditions, id, 'condition')),
}

/** One spell on several is one line. */
export function conditionsDue(campaign: Campaign): Due[] {
  const groups = new Map<string, [Condition, ...Condition[]]>()
  for (const condition of Object.values(campaign.conditions)) {
    if (isAway(campaign, condition.holderId)) continue
    const key = JSON.stringify([condition.endsAt, condition.turn, condition.text])
    if (!groups.get(key)?.push(condition)) groups.set(key, [condition])
  }
  return [...groups.values()].flatMap((alike): Due | [] => {
    const [first] = alike
    const { endsAt, turn } = first
    if (endsAt === null) return []
    // One that waits for a turn is listed by the rounds that it shows, not by when its timer rings.
    const at = turn
      ? campaign.time + roundsLeft(campaign, endsAt, turn) * campaign.rulings.roundSeconds
      : endsAt
    const names = alike.map(({ holderId }) => holderOf(campaign, holderId).name)
    return {
      key: `condition ${first.id}`,
      at,
      when: leftText(campaign, first),
      title: `${listedBriefly(names)}: ${first.text} ends`,
      actions: [
        { label: 'End', command: { type: 'endConditions', conditionIds: alike.map(({ id }) => id) } },
      ],
    }
  })
}

export const conditionChips = (campaign: Campaign, holder: Holder): Chip[] =>
  conditionsOn(campaign, holder.id).map((condition) => ({
    text: [condition.text, leftText(campaign, condition).replace(/ rounds?$/, 'r')].filter(Boolean).join(' '),
    secret: condition.hidden,
    question: { about: 'condition', id: condition.id },
  }))

/** The newest is outermost. */
export const conjuredArmour = (scene: Scene, { id }: Character): Layer[] =>
  conditionsOn(scene.campaign, id)
    .reverse()
    .flatMap((condition) => {
      const { armour, text, hidden } = condition
      if (!armour) return []
      const take = (points: number) => (armour.left -= points) === 0 && endCondition(scene, condition)
      return {
        trackId: `armour-${condition.id}`,
        label: text,
        left: armour.left,
        mega: armour.mega,
        hidden,
        take,
      }
    })

export const armourTracks = (campaign: Campaign, { id }: Holder): Track[] =>
  conditionsOn(campaign, id).flatMap(({ id: conditionId, armour }) =>
    armour
      ? {
          id: `armour-${conditionId}`,
          label: 'Armour',
          on: ['characters'],
          pool: true,
          players: 'number',
          read: ({ conditions }) => conditions[conditionId]?.armour?.left ?? 0,
          write({ conditions }, _, left) {
            Object.assign(conditions[conditionId]?.armour ?? {}, { left })
          },
          full: () => armour.max,
        }
      : [],
  )
