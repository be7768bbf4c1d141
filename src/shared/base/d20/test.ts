// The one way in which a d20 is rolled for an attack, a defence, a save or a check.
import type { Game } from '../../engine/game'
import { hooksOf } from '../../engine/hooks'
import type { Check } from '../../engine/rolling'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { sum, term, type Provenance, type Term, type Worked } from '../../engine/working'
import { signed } from '../../words'
import type { Character } from '../../world/state'

export interface Test {
  kind: 'attack' | 'defence' | 'save' | 'check'
  who: Character
  /** The stat that it is rolled with, as formulas name it: "con", "parry". */
  stat?: string
  /** The target of an attack, or the attacker whom a defence meets. */
  other?: Character
  ranged?: boolean
  /** It is a save against magic. */
  magic?: boolean
}

/** Something that helps or hinders a roll. */
export interface Sway {
  label: string
  bonus?: number
  edge?: 'advantage' | 'disadvantage'
  provenance?: Provenance
}

declare module '../../engine/rule-set' {
  interface RuleSet {
    /** How it helps or hinders this roll. */
    sways?(campaign: Campaign, test: Test): Sway[]
  }
}

/** A d20 that is ready to roll. */
export interface D20 {
  /** All that is added. Its terms also name each advantage and disadvantage. */
  bonus: Worked
  /** The better or the worse of two dice. One of each cancels, however many there are of the other. */
  edge?: Sway['edge']
  sways: Sway[]
}

/** For someone whom no rule set knows, such as a victim who is not on the board. */
export function plainD20(own: Term, sways: Sway[] = []): D20 {
  const edges = new Set(sways.flatMap(({ edge }) => edge ?? []))
  const terms = sways.flatMap(({ label, bonus = 0, edge, provenance = 'gm' }) => [
    term(label, bonus, provenance),
    ...(edge ? [term(label, edge, provenance)] : []),
  ])
  return { bonus: sum(own, ...terms), edge: edges.size === 1 ? [...edges][0] : undefined, sways }
}

/** `own` is the roller's bonus, and `once` is what the GM gives for this roll alone. */
export const d20For = (game: Game, campaign: Campaign, test: Test, own: Term, once: Sway[] = []): D20 =>
  plainD20(own, [
    ...hooksOf(game.inForce(campaign), 'sways').flatMap((sways) => sways(campaign, test)),
    ...once,
  ])

/** Of the 400 ways in which two dice can fall, how many give this natural roll. */
export const waysTo = ({ edge }: D20, natural: number) =>
  edge ? 2 * (edge === 'advantage' ? natural : 21 - natural) - 1 : 20

export const NATURALS = Array.from({ length: 20 }, (_, at) => at + 1)

/** How many of those 400 give a natural roll that passes. */
export const waysThat = (d20: D20, passing: (natural: number) => boolean) =>
  NATURALS.reduce((ways, natural) => ways + (passing(natural) ? waysTo(d20, natural) : 0), 0)

/** The exact percentage of rolls whose total reaches a number. */
export const chanceToReach = (d20: D20, target: number) =>
  waysThat(d20, (natural) => natural + d20.bonus.value >= target) / 4

/** The working of a target number, less all that the roller adds. */
export const neededOn = ({ bonus }: D20, target: Worked): Worked =>
  sum(
    ...target.terms,
    ...bonus.terms.map((one) => (typeof one.value === 'number' ? { ...one, value: 0 - one.value } : one)),
  )

const swayText = ({ label, bonus, edge }: Sway) =>
  `${label}: ${[bonus && signed(bonus), edge].filter(Boolean).join(' and ')}`

export interface Rolled {
  natural: number
  total: number
  passes: boolean
  /** Such as "14+3", or "14+5 (blessed: +2; prone: disadvantage; rolled 14 and 17)". */
  working: string
}

/** The GM can overrule it, as any check. */
export function rollD20(scene: Scene, d20: D20, check: Check, passing: (natural: number) => boolean): Rolled {
  const { bonus, edge, sways } = d20
  let faces: number[] = []
  const { total: natural, passes } = scene.checkWith(
    edge ? { ...check, label: `${check.label}, with ${edge}` } : check,
    (dice) => Math[edge === 'advantage' ? 'max' : 'min'](...(faces = dice(edge ? 2 : 1, 20))),
    passing,
  )
  const notes = [...sways.map(swayText), ...(edge ? [`rolled ${faces.join(' and ')}`] : [])].join('; ')
  const working = `${natural}${bonus.value ? signed(bonus.value) : ''}${notes && ` (${notes})`}`
  return { natural, total: natural + bonus.value, passes, working }
}
