// What a type of damage comes to for one character.
import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import type { Campaign } from '../../engine/state'
import { Id, Name, titled } from '../../fields'
import { Refusal } from '../../refusal'
import { fromTo, listed, listedBriefly, sameWord, wordsListed } from '../../words'
import { actorOf } from '../../world/find'
import { idsOf, verbsOf, type Phrase, type Verb } from '../../world/phrase'
import type { LineReading } from '../../world/reading'
import type { Character, Sheet } from '../../world/state'
import { takeDamageType } from './damage-types'
import type { Damage } from './harm'
import { RESISTANCE_LISTS, RESISTANCES, type Resistance } from './state'

const among = (words: string[], word: string) => words.some((one) => sameWord(one, word))

/** A save halves it, then resistance halves it, then vulnerability doubles it. `steps` is the working of the last two. */
export function damageTaken({ rulings }: Campaign, who: Character, { points, share = 1, type }: Damage) {
  const rounded = rulings.damageRounding === 'up' ? Math.ceil : Math.floor
  const taken = { points: rounded(points * share), steps: [] as string[] }
  function step(how: string, to: number): void {
    taken.steps.push(`${who.name} ${how} ${type}: ${fromTo(taken.points, to)}`)
    taken.points = to
  }
  if (!type) return taken
  if (among(who.immune, type)) step('is immune to', 0)
  else {
    if (among(who.resists, type)) step('resists', rounded(taken.points / 2))
    if (among(who.vulnerable, type)) step('is vulnerable to', taken.points * 2)
  }
  return taken
}

/** Each list that is not empty, under its title. */
export const resistanceLines = (sheet: Sheet) =>
  RESISTANCE_LISTS.flatMap((list) =>
    sheet[list].length > 0 ? `${RESISTANCES[list]}: ${sheet[list].join(', ')}` : [],
  )

const STATES = {
  resists: 'resistant to',
  immune: 'immune to',
  vulnerable: 'vulnerable to',
  conditionImmune: 'immune to being',
}

export const resistanceCommands = {
  setResistance: defineCommand(
    'setup',
    {
      characterIds: v.pipe(v.array(Id), v.nonEmpty('Choose who.')),
      list: titled('Kind', v.picklist(RESISTANCE_LISTS)),
      words: v.pipe(v.array(titled('To', Name)), v.nonEmpty('Say to what.')),
      ends: v.optional(titled('No longer', v.boolean())),
    },
    (scene, { characterIds, list, words, ends }) => {
      const people = characterIds.map((id) => actorOf(scene.campaign, id))
      const who = `${listedBriefly(people.map(({ name }) => name))} ${people.length > 1 ? 'are' : 'is'}`
      const state = `${STATES[list]} ${listed(words)}`
      if (people.every((one) => words.every((word) => among(one[list], word) === !ends)))
        throw new Refusal(`${who} ${ends ? 'not' : 'already'} ${state}.`)
      scene.headline(`${who} ${ends ? 'no longer ' : ''}${state}`, ...characterIds)
      for (const one of people)
        one[list] = [...one[list].filter((word) => !among(words, word)), ...(ends ? [] : words)]
    },
  ),
}

const isUsualType = (word: string) => takeDamageType(word).type === word

function readResistance(given: Resistance, { people, words: said }: Phrase): LineReading {
  const [, no, text = ''] = /^(no longer |not? )?(?:to )?(.*)$/.exec(said.join(' ')) ?? []
  // Quick entry keeps no commas, so each word stands alone.
  const words = wordsListed(text.replace(/ damage\b/g, '').replaceAll(' ', ','))
  if (words.length === 0 || words.some((word) => !/^\p{L}[\p{L} '-]*$/u.test(word)))
    return { needs: 'To what? Give a type of damage, such as fire.' }
  const isType = (word: string) =>
    isUsualType(word) || text.includes(' damage') || people.some((one) => among(one.immune, word))
  if (given === 'immune' && words.some(isType) && !words.every(isType))
    return { needs: 'Give types of damage on one line, and conditions on another.' }
  const list = given === 'immune' && !words.some(isType) ? 'conditionImmune' : given
  return {
    command: { type: 'setResistance', characterIds: idsOf(people), list, words, ...(no && { ends: true }) },
  }
}

/** With nothing after it, "resists" is another rule set's "resist". */
function readResists(phrase: Phrase): LineReading {
  const { game, campaign, people, words } = phrase
  const other =
    words.length === 0 && people.length === 1 && verbsOf(game, campaign).find(({ name }) => name === 'resist')
  return other ? other.read(phrase) : readResistance('resists', phrase)
}

const listVerb = (name: Resistance, hint: string): Verb => ({
  name,
  hint,
  group: true,
  givesWay: true,
  read: (phrase) => readResistance(name, phrase),
})

export const resistanceVerbs: Verb[] = [
  { name: 'resists', hint: 'a type of damage', group: true, givesWay: true, read: readResists },
  listVerb('immune', 'to a type of damage, or a condition'),
  listVerb('vulnerable', 'to a type of damage'),
]
