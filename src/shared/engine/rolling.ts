import type { Dice } from '../dice/dice'
import type { Roll } from './entry'

export interface RollRequest extends Pick<Roll, 'purpose' | 'label' | 'sides' | 'outcomes'> {
  count: number
  /** Only their sum counts, so real dice may be given as a total. */
  summed?: boolean
  /** It is one of a long string, so it is rolled even at a table that uses real dice. */
  unasked?: boolean
}

export type Thrown = Pick<Roll, 'faces' | 'typed' | 'ruled'>

/** Supplies the faces for a roll, or nothing if the GM must be asked. */
export type Roller = (request: RollRequest) => Thrown | undefined

/** For looking ahead past a roll that changes nothing of what is foreseen: each die shows its middle face. */
export const middling: Roller = ({ count, sides }) => ({ faces: Array(count).fill(Math.ceil(sides / 2)) })

export class RollNeeded extends Error {
  constructor(readonly request: RollRequest) {
    super(request.label)
  }
}

/** A roll that is passed or failed. */
export type Check = Pick<Roll, 'purpose' | 'label' | 'outcomes'>

/** A scene's dice. Each roll is asked of the roller, and kept with its purpose. */
export abstract class Rolling {
  readonly rolls: Roll[] = []
  /** Set while many days pass, when nobody wants to be asked for each roll. */
  unasked = false

  constructor(protected readonly roller: Roller) {}

  /** Notes a ruling of the GM's in the entry. */
  abstract overrule(text: string): void

  dice(purpose: string, label: string, outcomes?: Roll['outcomes'], summed = false): Dice {
    return (count, sides) => {
      const roll = { purpose, label, sides, ...(outcomes && { outcomes }) }
      const request = { ...roll, count, ...(summed && { summed }), ...(this.unasked && { unasked: true }) }
      const thrown = this.roller(request)
      if (!thrown) throw new RollNeeded(request)
      const { faces, typed, ruled } = thrown
      this.rolls.push({
        ...roll,
        faces,
        ...(typed && { typed }),
        ...(outcomes && ruled !== undefined && { ruled }),
      })
      return [...faces]
    }
  }

  /** The sum of `count` dice. */
  roll(purpose: string, label: string, sides: number, count = 1): number {
    return this.dice(purpose, label)(count, sides).reduce((total, face) => total + face, 0)
  }

  /** Every roll that is passed or failed goes through here, so the GM can overrule any of them. */
  checkWith(
    { purpose, label, outcomes = ['success', 'failure'] }: Check,
    roll: (dice: Dice) => number,
    passing: (total: number) => boolean,
  ): { total: number; passes: boolean; outcome: string } {
    const first = this.rolls.length
    const total = roll(this.dice(purpose, label, outcomes))
    const ruled = this.rolls.slice(first).find((thrown) => thrown.ruled !== undefined)?.ruled
    const passes = ruled ?? passing(total)
    const outcome = outcomes[passes ? 0 : 1]
    if (ruled !== undefined) this.overrule(`${label}: ${outcome}, whatever the dice say.`)
    return { total, passes, outcome }
  }

  /** The same, on one die. */
  check(check: Check, sides: number, passing: (face: number) => boolean) {
    return this.checkWith(check, (dice) => Number(dice(1, sides)[0]), passing)
  }
}
