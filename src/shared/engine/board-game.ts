import type { RuleSet } from './rule-set'
import { valuesIn, type Campaign, type Holder } from './state'

type Part<Value> = (ruleSet: RuleSet) => Record<string, Value> | undefined

/** Two rule sets that use one name would overwrite each other's data. */
export function gather<Value>(ruleSets: RuleSet[], part: Part<Value>): Record<string, Value> {
  const gathered: Record<string, Value> = {}
  for (const ruleSet of ruleSets) {
    for (const [key, value] of Object.entries(part(ruleSet) ?? {})) {
      if (key in gathered) throw new Error(`${ruleSet.name} declares “${key}”, which is already taken.`)
      gathered[key] = value
    }
  }
  return gathered
}

export const isOn = ({ ruleSets }: Pick<Campaign, 'ruleSets'>, { id }: RuleSet) => ruleSets[id] !== false

/** The rule sets of one campaign. It is the same object while they are the same, so it can key what is made of them. */
export interface LineUp {
  off: RuleSet[]
  added: RuleSet[]
  inForce: RuleSet[]
}

const areSame = (some: RuleSet[], others: RuleSet[]) =>
  some.length === others.length && some.every((one, at) => one === others[at])

/** As much of a game as can tell a holder's tracks and chips. It needs no schema or command. */
export class BoardGame {
  #lineUp?: LineUp

  constructor(
    readonly ruleSets: RuleSet[],
    /** The collections whose records can have tracks. */
    readonly holderCollections: string[],
  ) {}

  /** One record from a part of every rule set. */
  gather<Value>(part: Part<Value>): Record<string, Value> {
    return gather(this.ruleSets, part)
  }

  /** The rule sets that this campaign has on. */
  inForce(campaign: Campaign): RuleSet[] {
    return this.lineUp(campaign).inForce
  }

  protected lineUp(campaign: Campaign): LineUp {
    const off: RuleSet[] = []
    const added: RuleSet[] = []
    for (const ruleSet of this.ruleSets) {
      if (ruleSet.switch && !isOn(campaign, ruleSet)) off.push(ruleSet)
      if (ruleSet.adds) added.push(...ruleSet.adds(this, campaign))
    }
    const last = this.#lineUp
    if (last && areSame(last.off, off) && areSame(last.added, added)) return last
    const on = this.ruleSets.filter((ruleSet) => !off.includes(ruleSet))
    return (this.#lineUp = { off, added, inForce: [...on, ...added] })
  }

  /** The collection that holds this id, and its record there. */
  holder(campaign: Campaign, id: string): { collection: string; holder: Holder } | undefined {
    for (const collection of this.holderCollections) {
      const holder = (valuesIn(campaign)[collection] as Record<string, Holder>)[id]
      if (holder) return { collection, holder }
    }
  }
}
