// An attack in one line, as it is typed, listed and printed.
import { accepted } from '../../engine/command'
import { Refusal } from '../../refusal'
import { capitalized, signed } from '../../words'
import { typedWordsOf } from '../../world/match'
import { wordOf } from '../../world/names'
import { isNarrated, measureProblem, type Measured } from '../effects/measures'
import { Attack } from './state'

export const ATTACK_EXAMPLE = 'rifle +4 4d6 md ranged'

/** All but its name and its bonus. */
function whatItDoes(attack: Attack): string {
  const { ranged, damage, extra, save, saveDamage, onSave, condition, duration } = attack
  return [
    damage,
    extra && `plus ${extra}`,
    ranged && 'ranged',
    save && `save ${save.stat} ${save.target}`,
    saveDamage && `or ${saveDamage}${onSave === 'halves' ? ' half' : ''}`,
    condition && `${save && !saveDamage ? 'or' : 'and'} ${condition}`,
    condition && duration && `for ${duration}`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** All but its name. */
export const attackSummary = (attack: Attack) => `${signed(attack.bonus)} ${whatItDoes(attack)}`.trim()

/** For reading, where “+4 1d8” would run together. */
export const attackInWords = (attack: Attack) =>
  [`${signed(attack.bonus)} to hit`, withMegaSpelled(whatItDoes(attack))].filter(Boolean).join(', ')

/** “4d6md” is shown as the books write it. */
export const withMegaSpelled = (text: string) => text.replace(/(?<=\d) ?md\b(?!\.)/gi, ' M.D.')

export const attackText = (attack: Attack) => `${attack.name} ${attackSummary(attack)}`

/** Why an attack could not be played as it is written. */
export function attackProblem(attack: Attack): string | undefined {
  const { damage, extra, save, saveDamage, condition, duration } = attack
  const measures: [Measured, string?][] = [
    ['damage', damage],
    ['damage', extra],
    ['damage', saveDamage],
    ['duration', duration],
  ]
  for (const [field, text = ''] of measures) {
    const problem = measureProblem(field, text)
    if (problem) return `${capitalized(field)}: ${problem}`
    if (isNarrated(field, text)) return `${capitalized(field)}: “${text}” has no number or dice.`
  }
  if (save && !saveDamage && !condition) return 'Say what the save is against: damage, a condition or both.'
  if (saveDamage && !save) return 'Damage that needs a save needs its stat and number too.'
  if (duration && !condition) return 'A duration needs a condition.'
  return undefined
}

/** A name may end in a bonus of its own, as "Sword +1" does. */
const WITH_BONUS = /^(.+?) ([+-]\d+)(?: to hit)?(?! [+-]\d)(?= |$)(.*)$/
const WITHOUT_BONUS = /^(.+?)()((?= \d*d\d).*)$/i

/** Parts a text at the first of these words. */
function partedAt(text: string, word: string): [string, string?] {
  const found = new RegExp(`(?:^| )(?:${word})(?: |$)`, 'i').exec(text)
  return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text]
}

/** Reads "con 11 or 2d8 poison half", or "con 10 or paralysed". */
function readSave(text: string) {
  const [, stat, target, rest = ''] = /^(\D+?)(?: dc)? (\d+)(?: or)?(?: (.*))?$/i.exec(text) ?? []
  if (!stat) throw new Refusal('Write a save with its stat and number, such as save con 10 or paralysed.')
  const save = { stat: wordOf(stat), target: Number(target) }
  if (!/^d?\d/i.test(rest)) return { save, lasting: rest }
  const saveDamage = rest.replace(/ half$/i, '')
  return { save, saveDamage, ...(saveDamage !== rest && { onSave: 'halves' }) }
}

/** Parts a condition from its time. A bare number, as in "exhausted 1", is no time. */
function readLasting(text: string): [condition?: string, duration?: string] {
  const [, before, after = ''] = /^(.*) for (.*)$/i.exec(text) ?? []
  if (/\d/.test(after) || (after && !isNarrated('duration', after))) return [before, after]
  const [, condition, duration] = /^(.*?)(?: (?!\d+$)(d?\d.*))?$/i.exec(text) ?? []
  return [condition, duration]
}

/** Reads such as "claws +4 2d4+2 slashing save con 10 or paralysed for 1 minute". Throws a `Refusal`. */
export function readAttack(typed: string): Attack {
  const text = typedWordsOf(typed.replace(/[−–](?=\d)/g, '-')).join(' ')
  const [, name, bonus, after = ''] = WITH_BONUS.exec(text) ?? WITHOUT_BONUS.exec(text) ?? []
  if (!name) throw new Refusal(`Give a name, a bonus and damage, such as ${ATTACK_EXAMPLE}.`)
  const rest = after.replace(/ ranged(?= |$)/i, '')
  const [blow, added] = partedAt(rest.trim(), 'and(?! d?\\d)')
  const [dealt, saving] = partedAt(blow, 'save')
  const [damage, extra] = partedAt(dealt.replace(/ melee$/i, ''), 'plus|and')
  const { lasting = '', ...guarded } = saving === undefined ? {} : readSave(saving)
  const [condition, duration] = readLasting([lasting, added].filter(Boolean).join(' and '))
  const attack = accepted(Attack, {
    name: capitalized(name),
    bonus: Number(bonus) + 0,
    ranged: rest !== after,
    damage,
    ...(extra && { extra }),
    ...guarded,
    ...(condition && { condition }),
    ...(duration && { duration }),
  })
  if (measureProblem('damage', damage) && /[a-z]{2} \d+ \D/i.test(damage))
    throw new Refusal('After the damage, write such as: save con 10 or paralysed, or: plus 1d6 fire.')
  const problem = attackProblem(attack)
  if (problem) throw new Refusal(problem)
  return attack
}
