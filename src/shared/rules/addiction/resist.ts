import type { Dice } from '../../dice/dice'
import { chanceWithin, oddsOf } from '../../dice/odds'
import { parseFormula } from '../../dice/parse'
import { namesIn } from '../../dice/formula'
import { rollFormula } from '../../dice/roll'
import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import { asKnown } from '../../engine/veil'
import type { Campaign, Rulings } from '../../engine/state'
import { term, type Worked } from '../../engine/working'
import { figure } from '../../words'
import type { Character } from '../../world/state'
import type { Sway, Test } from '../../base/d20/test'
import { provenanceOf } from './rulings'
import { d20Penalty, isCompelled } from './stages'
import { Refusal } from '../../refusal'

const TARGET = 100

type Resister = Pick<Character, 'will' | 'ap' | 'level'>
const valuesOf = ({ will, ap, level }: Resister) => ({ will, ap, level })

export function resistChance(rulings: Rulings, resister: Resister): Worked {
  const odds = oddsOf(parseFormula(rulings.resistFormula), valuesOf(resister))
  return {
    value: chanceWithin(odds, TARGET, null),
    terms: [
      term('Roll', rulings.resistFormula, provenanceOf(rulings, 'resistFormula')),
      term('Will', figure(resister.will)),
      term('AP', `${resister.ap}`),
      term('Total needed', `${TARGET}`),
    ],
  }
}

const resistText = (name: string, { resists }: { resists: boolean }) =>
  `${name} ${resists ? 'resists the craving' : 'can do nothing but magic'}.`

const triedToResist = defineFact<{ resists: boolean; working: string }>('resisted', {
  words: (name, data) => data.working + resistText(name, data),
  players: resistText,
})

/** The players hear of it only if they know the character to be compelled. */
export const asCraving = <Result>(scene: Scene, character: Character, happen: () => Result) =>
  scene.secretIf(!isCompelled(asKnown(character).ap), happen)

export function rollToResist(scene: Scene, character: Character, ruled?: boolean): boolean {
  const parsed = parseFormula(scene.campaign.rulings.resistFormula)
  const check = { purpose: 'resist', label: `${character.name}’s roll to resist` }
  const total = (dice: Dice) => rollFormula(parsed, dice, valuesOf(character)).total
  const roll = ruled === undefined ? scene.checkWith(check, total, (sum) => sum >= TARGET) : undefined
  const resists = roll?.passes ?? Boolean(ruled)
  if (!roll) scene.overrule(`${resists ? 'resists' : 'gives in'}, with no roll.`)
  const working = roll ? `${figure(roll.total)} against ${TARGET}: ` : ''
  asCraving(scene, character, () => scene.record(triedToResist, character, { resists, working }))
  return resists
}

/** What addiction takes off a skill that earns no SL; null if the character cannot bring themselves to try. */
export function cravingPenalty(scene: Scene, character: Character, magic: boolean): number | null {
  if (magic || character.ap === 0) return 0
  if (isCompelled(character.ap) && !rollToResist(scene, character)) return null
  const onD20 = d20Penalty(scene.campaign.rulings, character.ap)
  scene.warn(`Addiction: −${character.ap}%${onD20 ? `, or −${onD20} on a d20` : ''}.`)
  return character.ap
}

/** The same on a d20. A save is no skill or manoeuvre, and an attack with a spell earns SL. */
export function cravingSways({ rulings }: Campaign, { kind, who, magic }: Test): Sway[] {
  const takes = kind === 'defence' ? rulings.penaltyOnDefence === 'applied' : kind !== 'save' && !magic
  const size = takes ? d20Penalty(rulings, who.ap) : 0
  return size > 0
    ? [{ label: 'addiction', bonus: -size, provenance: provenanceOf(rulings, 'apPerD20Penalty') }]
    : []
}

/** Refuses a formula that could not be rolled or given odds. */
export function checkResistFormula(text: string): void {
  const parsed = parseFormula(text)
  const values = { will: 10, ap: 50, level: 1 }
  const unknown = namesIn(parsed).find((name) => !Object.hasOwn(values, name))
  if (unknown) throw new Refusal(`The roll to resist can name will, ap and level, but not “${unknown}”.`)
  oddsOf(parsed, values)
}
