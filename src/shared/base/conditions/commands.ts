import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import type { Scene } from '../../engine/scene'
import type { Campaign, Holder } from '../../engine/state'
import { Id, Label, Name, titled } from '../../fields'
import { Refusal } from '../../refusal'
import { capitalized, listedBriefly } from '../../words'
import type { Lookup } from '../../world/amounts'
import { placesOf } from '../../world/board'
import { actorOf, holderOf } from '../../world/find'
import { matching, wordsOf } from '../../world/match'
import { idsOf, type Phrase, type Verb } from '../../world/phrase'
import { choosing, toldApart, type LineReading } from '../../world/reading'
import type { Place } from '../../world/state'
import { readCondition } from './condition-line'
import { addCondition, endCondition } from './conditions'
import { ruleSummary } from './rule-words'
import { isImmuneTo, ruleNamed } from './rules'
import { conditionsOn } from './running'
import { Length, lengthText, rollLength } from './span'
import type { Condition } from './state'
import { secondsUntil } from './until'

const conditionIds = v.pipe(v.array(Id), v.nonEmpty('Choose a condition.'))

function chosen({ campaign }: Scene, ids: string[]): [Condition, ...Condition[]] {
  const [first, ...others] = ids.flatMap((id) => campaign.conditions[id] ?? [])
  if (!first) throw new Refusal('That condition has already ended.')
  return [first, ...others]
}

const namesOf = ({ campaign }: Scene, conditions: Pick<Condition, 'holderId'>[]) =>
  listedBriefly([...new Set(conditions.map(({ holderId }) => holderOf(campaign, holderId).name))])

export const conditionCommands = {
  addCondition: defineCommand(
    'condition',
    {
      holderIds: v.pipe(v.array(Id), v.nonEmpty('Choose who.')),
      text: Name,
      lasts: v.optional(Length),
      /** A dawn, a time of day or a date, in words. It stands in place of `lasts`. */
      until: v.optional(titled('Until', Label)),
      hidden: v.optional(v.boolean(), false),
    },
    (scene, { holderIds, lasts, until, hidden, ...input }) => {
      const { campaign } = scene
      const text = input.text.trim()
      const holders = holderIds.map((id) => campaign.places[id] ?? actorOf(campaign, id))
      const who = `${listedBriefly(holders.map(({ name }) => name))} ${holders.length > 1 ? 'are' : 'is'}`
      scene.headline(`${who} ${text}`, ...holderIds)
      const isImmune = ({ id }: Holder) =>
        campaign.characters[id] && isImmuneTo(campaign, campaign.characters[id], text)
      if (holders.every(isImmune)) throw new Refusal(`${who} immune to being ${text}.`)
      const rule = holderIds.some((id) => campaign.characters[id]) && ruleNamed(campaign, text)
      if (rule) scene.say(`${capitalized(ruleSummary(rule))}.`)
      const [, list, type] = /^(resistant|immune|vulnerable) to (.+)/i.exec(text) ?? []
      if (list && !rule && campaign.conditionRules.length > 0)
        scene.warn(
          `This is a plain condition. For one that acts, type: ${list.replace(/ant$/i, 's')} ${type}`,
        )
      if (hidden) scene.say('It is hidden from the players.')
      const seconds = until ? secondsUntil(campaign, until) : lasts ? rollLength(scene, lasts) : null
      if (seconds === undefined) throw new Refusal(`“${until}” is no dawn, time of day or date.`)
      for (const holder of holders) addCondition(scene, holder, { text, hidden, seconds })
    },
  ),

  endConditions: defineCommand('condition', { conditionIds }, (scene, input) => {
    const conditions = chosen(scene, input.conditionIds)
    scene.headline(`${namesOf(scene, conditions)}: no longer ${conditions[0].text}`)
    for (const condition of conditions) endCondition(scene, condition)
  }),

  /** `longer` adds to its time, or gives an end to one that had none. */
  editConditions: defineCommand(
    'condition',
    { conditionIds, longer: v.optional(Length), hidden: v.optional(v.boolean()) },
    (scene, { conditionIds: ids, longer, hidden }) => {
      const { campaign } = scene
      const conditions = chosen(scene, ids)
      const title = (change: string) =>
        scene.headline(
          `${namesOf(scene, conditions)}: ${conditions[0].text} ${change}`,
          ...conditions.map(({ holderId }) => holderId),
        )
      title(longer ? 'lasts longer' : `is ${hidden ? 'hidden' : 'shown'}`)
      const seconds = longer ? rollLength(scene, longer) : 0
      if (longer) title(`lasts ${lengthText(campaign, seconds)} longer`)
      for (const condition of conditions) {
        condition.hidden = hidden ?? condition.hidden
        if (!longer) continue
        delete condition.endSeen
        if (condition.endsAt === null && campaign.fight) condition.turn = { ...campaign.fight.turn }
        condition.endsAt = (condition.endsAt ?? campaign.time) + seconds
      }
    },
  ),
}

function readEnding(campaign: Campaign, holderIds: string[], start: string, words: string[]): LineReading {
  const present = holderIds.flatMap((id) => conditionsOn(campaign, id))
  const names = [...new Set(present.map(({ text }) => text))].map((name) => ({ name }))
  return choosing(start, words, names, 'condition', ({ name }) => ({
    command: {
      type: 'endConditions',
      conditionIds: present.flatMap(({ id, text }) => (text === name ? id : [])),
    },
  }))
}

/** What follows "is": a condition, or "not" or "no longer" and one that ends. */
export function readState(
  campaign: Campaign,
  holderIds: string[],
  start: string,
  typed: string[],
  lookup: Lookup = () => undefined,
): LineReading {
  const ending = /^(?:not|no longer)(?: |$)(.*)/i.exec(typed.join(' '))
  if (ending) return readEnding(campaign, holderIds, `${start} not`, wordsOf(ending[1] ?? ''))
  if (/^known as /i.test(typed.join(' ')))
    return { needs: 'For the name that the players see, leave out “is”.' }
  return readCondition(campaign, holderIds, typed, lookup)
}

const readIs = ({ campaign, people, start, typed, lookup }: Phrase) =>
  readState(campaign, idsOf(people), start, typed, lookup)

export const conditionVerbs: Verb[] = [
  { name: 'is', hint: 'a condition, and how long', group: true, read: readIs },
  { name: 'are', hint: 'a condition, and how long', group: true, read: readIs },
  {
    name: 'not',
    hint: 'end a condition',
    group: true,
    read: ({ campaign, people, start, words }) => readEnding(campaign, idsOf(people), start, words),
  },
]

/** "crypt is dark 1h", or "crypt not dark". */
export function readPlaceCondition(
  campaign: Campaign,
  words: string[],
  typed: string[],
): LineReading | undefined {
  const at = words.findIndex((word, index) => index > 0 && ['is', 'not'].includes(word))
  const [name, places] = [words.slice(0, at), placesOf(campaign)]
  if (at < 0 || matching(name, toldApart(places)).all.length === 0) return undefined
  const said = typed.slice(words[at] === 'is' ? at + 1 : at)
  const read = (place: Place) => ({ completions: [], ...readState(campaign, [place.id], place.name, said) })
  return choosing('', name, places, 'place', read, typed.slice(at))
}
