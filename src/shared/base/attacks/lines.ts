import { Refusal } from '../../refusal'
import { matching } from '../../world/match'
import { idsOf, type Phrase, type Verb } from '../../world/phrase'
import { choosing, lineOf, type LineReading } from '../../world/reading'
import type { Character } from '../../world/state'
import { readSubjects, rowHandle, whoIsMeant } from '../../world/subjects'
import type { Once } from '../hitting/state'
import { marksAmong, rowsToAttack } from './marks'
import { ATTACK_EXAMPLE, attackSummary, readAttack } from './text'

const ONCE: [RegExp, (word: string) => Once][] = [
  [/^(?:dodges?|dodging)$/, () => ({ defence: 'dodge' })],
  [/^(?:parry|parries|parrying)$/, () => ({ defence: 'parry' })],
  [/^undefended$/, () => ({ defence: 'none' })],
  [/^adv(?:antage)?$/, () => ({ edge: 'advantage' })],
  [/^dis(?:adv(?:antage)?)?$/, () => ({ edge: 'disadvantage' })],
  [/^[-+−]\d+$/, (word) => ({ bonus: Number(word.replace('−', '-')) + 0 })],
]

/** Takes "dodge", "adv" and "+2" off the end of a line. */
function readOnce(words: string[]) {
  const once: Once = {}
  let end = words.length
  for (; end > 0; end--) {
    const word = words[end - 1] ?? ''
    const given = ONCE.find(([pattern]) => pattern.test(word))?.[1](word)
    if (!given) break
    if (Object.keys(given).some((key) => key in once))
      throw new Refusal(`“${word}” is given beside another of its kind.`)
    Object.assign(once, given)
  }
  return { once, rest: words.slice(0, end), taken: words.slice(end) }
}

/** `start` is the line before these words, and `after` is any of it that follows them. */
function readTargets(
  phrase: Phrase,
  start: string,
  words: string[],
  given: Once & { name?: string },
  after: string[],
): LineReading {
  const { game, campaign, people } = phrase
  const names = words[0] === 'at' ? words.slice(1) : words
  const { people: named, rest } = readSubjects(campaign, names)
  if (rest.length > 0) return whoIsMeant(campaign, start, [...names, ...after], [...rest, ...after])
  if (named.length > 0) {
    const targets = names.some((word) => /^\d/.test(word)) ? named : marksAmong(game, people, named)
    return { command: { type: 'attack', characterIds: idsOf(people), targetIds: idsOf(targets), ...given } }
  }
  return {
    needs: 'At whom?',
    completions: rowsToAttack(game, campaign, people).map((row) => ({
      label: row.name,
      hint: 'target',
      line: lineOf(start, rowHandle(campaign, row), ...after),
    })),
  }
}

const attacksOf = ({ attacks }: Character) =>
  attacks.map((attack) => ({ name: attack.name, hint: attackSummary(attack) }))

/** Reads "merc 1", "merc 1 with rifle" or "merc 1 dodge +2". */
function readAttackVerb(phrase: Phrase): LineReading {
  const { character, start, words } = phrase
  if (character.attacks.length === 0)
    return { needs: `${character.name} has no attack yet. Give one, as in “has ${ATTACK_EXAMPLE}”.` }
  const { once, rest, taken } = readOnce(words)
  const at = rest.indexOf('with')
  if (at < 0) return readTargets(phrase, start, rest, once, taken)
  const before = [start, ...rest.slice(0, at + 1)].join(' ')
  const aim = ({ name }: { name: string }) =>
    readTargets(phrase, start, rest.slice(0, at), { ...once, name }, ['with', name, ...taken])
  return choosing(before, rest.slice(at + 1), attacksOf(character), 'attack', aim, taken)
}

/** Reads "rifle merc 1". As many words as can be are the attack's name, so long as a target is left. */
function readByName(phrase: Phrase): LineReading {
  const { character, start, words } = phrase
  const { once, rest, taken } = readOnce(words)
  const attacks = attacksOf(character)
  const readings = rest.flatMap((_, at) => {
    const [name, targets] = [rest.slice(0, at + 1), rest.slice(at + 1)]
    if (matching(name, attacks).all.length === 0) return []
    const aim = (one: { name: string }) =>
      readTargets(phrase, `${start} ${one.name}`, targets, { ...once, name: one.name }, taken)
    return choosing(start, name, attacks, 'attack', aim, [...targets, ...taken])
  })
  return readings.findLast(({ command }) => command) ?? readings.at(-1) ?? { needs: 'Which attack?' }
}

function readHas({ people, character, start, words, typed }: Phrase): LineReading {
  const characterIds = idsOf(people)
  if (words[0] === 'no')
    return choosing(`${start} no`, words.slice(1), attacksOf(character), 'attack', ({ name }) => ({
      command: { type: 'removeAttack', characterIds, name },
    }))
  return { command: { type: 'setAttack', characterIds, attack: readAttack(typed.join(' ')) } }
}

export const attacksVerbs: Verb[] = [
  {
    name: 'attack',
    hint: 'a target',
    group: true,
    givesWay: true,
    read: readAttackVerb,
    instead: { names: attacksOf, read: readByName },
  },
  { name: 'has', hint: `an attack: ${ATTACK_EXAMPLE}`, group: true, givesWay: true, read: readHas },
]
