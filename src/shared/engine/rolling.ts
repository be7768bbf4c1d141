import type { Dice } from '../dice/dice'
import { groupedBy } from '../records'
import type { Roll } from './entry'
import { refuseTooMany } from './size'

export interface RollRequest extends Pick<Roll, 'purpose' | 'label' | 'sides' | 'outcomes'> {
  count: number
  /** Only their sum counts, so real dice may be given as a total. */
  summed?: boolean
  /** It is one of a long string, so it is rolled even at a table that uses real dice. */
  unasked?: boolean
  /** The purpose under which format 3 kept this die. Its label is tried first, as that purpose could shift. */
  formerly?: string
}

export type Thrown = Pick<Roll, 'faces' | 'typed' | 'ruled'>

/** Supplies the faces for a roll, or nothing if the GM must be asked. */
export type Roller = (request: RollRequest) => Thrown | undefined

/** For looking ahead past a roll that changes nothing of what is foreseen: each die shows its middle face. */
export const middling: Roller = ({ count, sides }) => ({ faces: Array(count).fill(Math.ceil(sides / 2)) })

const keyOf = ({ purpose, sides }: Pick<Roll, 'purpose' | 'sides'>) => `${sides} ${purpose}`

/** Hands each recorded roll back to its purpose, and leaves any other to `roller`. */
export function replaying(recorded: Roll[], roller: Roller): Roller {
  /** How many of each roll's faces have been handed back. */
  const used = new Map<Roll, number>()
  const isSpent = (roll: Roll) => (roll.bulk ? Number(used.get(roll)) >= roll.faces.length : used.has(roll))
  /** Gives a way to find the first roll with a key that still has faces. */
  function findingBy(keyOf: (roll: Roll) => string) {
    const lists = groupedBy(recorded.toReversed(), keyOf)
    return (key: string) => {
      const list = lists.get(key) ?? []
      while (list.length > 0 && isSpent(list.at(-1) as Roll)) list.pop()
      return list.at(-1)
    }
  }
  const byPurpose = findingBy(keyOf)
  const byLabel = findingBy(({ purpose, label, sides }) => (purpose.includes('/') ? '' : `${sides} ${label}`))

  return (request) => {
    const { formerly, label, sides, count } = request
    const roll =
      byPurpose(keyOf(request)) ??
      (formerly && (byLabel(`${sides} ${label}`) ?? byPurpose(keyOf({ purpose: formerly, sides }))))
    if (!roll) return roller(request)
    const from = used.get(roll) ?? 0
    used.set(roll, from + count)
    const faces = roll.faces.slice(from, from + count)
    const more = faces.length < count ? roller({ ...request, count: count - faces.length }) : { faces: [] }
    return more && { faces: [...faces, ...more.faces], typed: roll.typed, ruled: roll.ruled }
  }
}

/** An entry keeps this many rolls one by one. After those, it keeps one list of faces for each purpose. */
const SINGLY = 200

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
  /** Set while one of the GM's rules runs, so that its dice are told from any other's. Its purposes hold a slash. */
  naming?: (purpose: string) => Pick<RollRequest, 'purpose' | 'formerly'>
  #thrown = 0
  readonly #bulk = new Map<string, number[]>()

  constructor(
    private readonly roller: Roller,
    /** False for a trial's scene, which changes the campaign as any other does but keeps no words, facts or dice. */
    protected readonly keepsRecord: boolean,
  ) {}

  /** Notes a ruling of the GM's in the entry. */
  abstract overrule(text: string): void

  dice(purpose: string, label: string, outcomes?: Roll['outcomes']): Dice {
    return (count, sides, summed) => {
      if (this.keepsRecord) refuseTooMany('dice', (this.#thrown += count))
      const request: RollRequest = { purpose, label, sides, count }
      if (this.naming) Object.assign(request, this.naming(purpose))
      if (outcomes) request.outcomes = outcomes
      if (summed) request.summed = true
      if (this.unasked) request.unasked = true
      const thrown = this.roller(request)
      if (!thrown) throw new RollNeeded(request)
      if (this.keepsRecord) this.#keep(request, thrown)
      return [...thrown.faces]
    }
  }

  #keep({ purpose, label, sides, outcomes }: RollRequest, { faces, typed, ruled }: Thrown): void {
    const key = keyOf({ purpose, sides })
    if (this.rolls.length < SINGLY || typed || ruled !== undefined) {
      this.#bulk.delete(key)
      const given = { ...(typed && { typed }), ...(outcomes && ruled !== undefined && { ruled }) }
      this.rolls.push({ purpose, label, sides, ...(outcomes && { outcomes }), faces, ...given })
    } else if (!this.#bulk.get(key)?.push(...faces)) {
      const roll = { purpose, label, sides, faces: [...faces], bulk: true }
      this.#bulk.set(key, roll.faces)
      this.rolls.push(roll)
    }
  }

  /** The sum of `count` dice. */
  roll(purpose: string, label: string, sides: number, count = 1): number {
    return this.dice(purpose, label)(count, sides, true).reduce((total, face) => total + face, 0)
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

  /** Makes a check that is passed or failed on one die. */
  check(check: Check, sides: number, passing: (face: number) => boolean) {
    return this.checkWith(check, (dice) => Number(dice(1, sides)[0]), passing)
  }
}
