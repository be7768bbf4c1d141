import { isSecret } from '../../engine/audience'
import type { Timer } from '../../engine/clock'
import { defineFact } from '../../engine/facts'
import { isSame } from '../../engine/patches'
import type { Scene } from '../../engine/scene'
import type { Campaign, Holder } from '../../engine/state'
import { remembered } from '../../records'
import { listed, listedBriefly } from '../../words'
import type { Dependent, Gone } from '../../world/dependents'
import { find, holderOf, isInPlay } from '../../world/find'
import type { Due } from '../../world/rule-set'
import { membersUp, positionOf } from '../fight/order'
import { POOLS } from '../pools/named'
import { isImmuneTo, isSameCondition, ruleNamed } from './rules'
import { lengthText } from './span'
import { conditionsOn, leftText, roundsLeft } from './running'
import { knownText, type Condition, type Worded } from './state'

const SEEN = { audience: 'plainToSee', weight: 'consequence' } as const

const wordsOf = ({ text, unnamed, knownAs }: Worded): Worded =>
  unnamed ? { text, unnamed, ...(knownAs && { knownAs }) } : { text }

const began = defineFact<Worded & { lasts: string }>('conditionBegan', {
  ...SEEN,
  words: (name, { text, lasts }) => `${name}: ${text}${lasts && `, ${lasts}`}`,
  players: (name, condition) => `${name}: ${knownText(condition)}`,
})

const ended = defineFact<Worded>('conditionEnded', {
  ...SEEN,
  words: (name, { text }) => `${name}: ${text} ends.`,
  players: (name, condition) => `${name}: ${knownText(condition)} ends.`,
})

function isAway({ characters }: Campaign, id: string): boolean {
  const character = characters[id]
  return character !== undefined && !isInPlay(character)
}

interface Given extends Worded, Pick<Condition, 'armour' | 'sourceId' | 'heldBy' | 'endSave' | 'onlyTimed'> {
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

/** Whether two on one holder would be one condition. What the players know of one says nothing of the other. */
const isAlike = (campaign: Campaign, one: Condition, other: Condition) =>
  one.hidden === other.hidden &&
  one.unnamed === other.unnamed &&
  one.sourceId === other.sourceId &&
  one.heldBy === other.heldBy &&
  (one.sourceId !== undefined || isSameCondition(campaign, one.text, other.text))

function outlasts({ fight }: Campaign, one: Condition, other: Condition): boolean {
  if (one.endsAt !== other.endsAt) return (one.endsAt ?? Infinity) > (other.endsAt ?? Infinity)
  return Boolean(
    fight && one.turn && other.turn && positionOf(fight, one.turn) > positionOf(fight, other.turn),
  )
}

function stronger({ rulings }: Campaign, one: Condition['armour'], other: Condition['armour']) {
  const worth = (armour: Condition['armour']) => (armour?.left ?? 0) * (armour?.mega ? rulings.sdcPerMd : 1)
  return worth(one) > worth(other) ? one : other
}

/** Who has held up each condition in this entry, ended or not. It is kept, as every timer that rings asks. */
export const heldDuring = remembered(({ before, campaign }: Scene) => {
  const all = [before, campaign].flatMap(({ conditions }) => Object.values(conditions))
  return new Map(all.flatMap(({ id, heldBy }) => (heldBy ? [[id, heldBy]] : [])))
})

/** A condition never stands twice on one holder: the longer time stands, and the stronger armour. */
export function addCondition(
  scene: Scene,
  holder: Holder,
  { seconds, sourceId, heldBy, endSave, onlyTimed, ...given }: Given,
): void {
  const { campaign } = scene
  const { fight } = campaign
  const character = campaign.characters[holder.id]
  if (character && !onlyTimed && isImmuneTo(campaign, character, given.text))
    return scene.say(`${holder.name} is immune to being ${given.text}.`)
  const condition: Condition = {
    id: newIdOn(scene, holder),
    holderId: holder.id,
    ...wordsOf(given),
    endsAt: seconds === null ? null : campaign.time + seconds,
    turn: fight && seconds !== null ? { ...fight.turn } : null,
    hidden: Boolean(given.hidden) || scene.inSecret,
    ...(sourceId && { sourceId }),
    ...(heldBy && { heldBy }),
    ...(endSave && ruleNamed(campaign, given.text)?.endSave && { endSave: { ...endSave } }),
  }
  let time = seconds === null ? '' : lengthText(campaign, seconds)
  const same = conditionsOn(campaign, holder.id).find((other) => isAlike(campaign, other, condition))
  if (same) condition.id = same.id
  if (onlyTimed && (!same || same.onlyTimed)) condition.onlyTimed = true
  if (same && outlasts(campaign, same, condition)) {
    Object.assign(condition, { endsAt: same.endsAt, turn: same.turn && { ...same.turn } })
    time = same.endsAt === null ? 'still with no end' : `still ${leftText(campaign, same)}`
  }
  const armour = stronger(campaign, same?.armour, given.armour)
  if (armour) condition.armour = { ...armour }
  campaign.conditions[condition.id] = condition
  if (heldBy) heldDuring(scene).set(condition.id, heldBy)
  for (const old of Object.values(campaign.endedUnseen))
    if (old.holderId === holder.id && isAlike(campaign, old, condition)) delete campaign.endedUnseen[old.id]
  const lasts = [armour && `${armour.left} ${armour.mega ? POOLS.mdc : POOLS.sdc}`, time].filter(Boolean)
  scene.secretIf(condition.hidden, () =>
    scene.record(began, holder, { ...wordsOf(condition), lasts: lasts.join(', ') }),
  )
}

/** The players hear of an end once, and never of a hidden condition's. */
function tellOfEnd(scene: Scene, condition: Condition): void {
  const holder = scene.game.holder(scene.campaign, condition.holderId)?.holder
  const isUntold = condition.hidden || condition.endSeen
  if (holder) scene.secretIf(isUntold, () => scene.record(ended, holder, wordsOf(condition)))
}

export function endCondition(scene: Scene, condition: Condition): void {
  tellOfEnd(scene, condition)
  delete scene.campaign.conditions[condition.id]
}

function tellOfEndedUnseen(scene: Scene): void {
  for (const condition of Object.values(scene.campaign.endedUnseen)) {
    scene.for('players', () => tellOfEnd(scene, condition))
    delete scene.campaign.endedUnseen[condition.id]
  }
}

/** Ends all whose turn has come in their last round. The players see each end on a turn that they know of. */
export function endOnTurn(scene: Scene): void {
  const { campaign, before } = scene
  const { fight, conditions, endedUnseen, time } = campaign
  if (!fight || Object.keys(conditions).length + Object.keys(endedUnseen).length === 0) return
  const hasCome = ({ endsAt, turn }: Condition, now?: Condition['turn']) =>
    now && turn && endsAt !== null && endsAt <= time && positionOf(fight, turn) <= positionOf(fight, now)
  const early = fight.turnSeen && fight.begunEarly
  const seemsToMove = time !== before.time || (early && !isSame(early, before.fight?.begunEarly))
  const standsStill = !seemsToMove && membersUp(campaign).every(isSecret)
  if (!standsStill) tellOfEndedUnseen(scene)
  for (const condition of Object.values(conditions)) {
    if (hasCome(condition, fight.turn)) {
      if (!standsStill || condition.hidden) endCondition(scene, condition)
      else scene.for('gm', () => endCondition(scene, (endedUnseen[condition.id] = condition)))
    } else if (seemsToMove && hasCome(condition, early)) {
      scene.for('players', () => tellOfEnd(scene, condition))
      condition.endSeen = true
    }
  }
}

/** From now on everything ends by the clock. */
export function dropTurns(scene: Scene): void {
  tellOfEndedUnseen(scene)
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
    const key = JSON.stringify([condition.endsAt, condition.turn, condition.sourceId ?? condition.text])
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

export function* conditionDependents(campaign: Campaign, { from, id, name }: Gone): Generator<Dependent> {
  const held = from === 'characters' || from === 'places' ? conditionsOn(campaign, id) : []
  if (held.length > 0)
    yield [
      `What is on ${name} ends: ${listed(held.map(({ text }) => text))}.`,
      () => held.forEach((condition) => delete campaign.conditions[condition.id]),
    ]
}
