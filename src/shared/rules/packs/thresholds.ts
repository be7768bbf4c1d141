import { current, isDraft } from 'immer'
import type { Scene } from '../../engine/scene'
import { asKnown } from '../../engine/veil'
import type { Campaign, Holder } from '../../engine/state'
import { valueOf } from '../../engine/tracks'
import { inPlay, PARTY, partyOf } from '../../world/find'
import { wordOf } from '../../world/names'
import type { Named } from '../../world/values'
import { trackNamed, type Language } from './language'
import { Numbers } from './numbers'
import type { Rule, Rulebook } from './rulebook'

/** Something that is so in truth, and in the players' version. They differ only where there is a secret. */
export interface Versions<Value> {
  truth: Value
  known: Value
}

export function holdersOf(campaign: Campaign, of: Named['of']): Holder[] {
  return of === 'character'
    ? inPlay(campaign)
    : of === 'holder'
      ? Object.values(campaign.places)
      : [partyOf(campaign)]
}

/** Whose a name is. One that the rulebook lacks is a character's pool. */
export const ownerOf = ({ names }: Language, word: string) =>
  names.get(word)?.of ?? (word === 'day' ? 'party' : 'character')

interface Watched {
  marks: [Rule, number][]
  /** By holder. */
  last: Map<string, Versions<number>>
}

/** Finds the numbers that have risen or fallen to a rule's mark by comparing them, so that it does not matter what moved them. */
export class Thresholds {
  /** By name, the rules that watch it and what it last was for each holder. */
  readonly #watched = new Map<string, Watched>()

  constructor(
    private readonly scene: Scene,
    private readonly book: Rulebook,
  ) {
    for (const rule of book.watching) {
      const word = wordOf(rule.when.name)
      const watched: Watched = this.#watched.get(word) ?? { marks: [], last: new Map() }
      this.#watched.set(word, watched)
      watched.marks.push([rule, rule.when.value])
    }
  }

  #read(campaign: Campaign, word: string, holder: Holder): Versions<number> {
    const track = trackNamed(this.book, word)
    // A GM's own track is read from its holder alone, and every action reads it for everyone.
    if (track?.word) {
      const truth = valueOf(campaign, track, holder)
      const seen = holder.secrets && asKnown(isDraft(holder) ? current(holder) : holder)
      return { truth, known: seen ? valueOf(campaign, track, seen) : truth }
    }
    const numbers = new Numbers(this.scene.game, campaign, holder)
    const truth = numbers.lookup(word) ?? 0
    return { truth, known: holder.secrets ? (numbers.known.lookup(word) ?? 0) : truth }
  }

  #isOf({ id }: Holder, of: Named['of']): boolean {
    const { characters, places } = this.scene.campaign
    return of === 'party' ? id === PARTY : id in (of === 'character' ? characters : places)
  }

  /** The rules that have been set off since the last look, in their order. Without `among`, for every holder. */
  crossed(among?: Holder[]): { rule: Rule; holder: Holder; passed: Versions<boolean> }[] {
    if (this.#watched.size === 0) return []
    const { game, campaign, before } = this.scene
    const found: ReturnType<Thresholds['crossed']> = []
    const holders: Partial<Record<Named['of'], Holder[]>> = {}
    for (const [word, { marks, last }] of this.#watched) {
      const of = ownerOf(this.book, word)
      holders[of] ??= among?.filter((one) => this.#isOf(one, of)) ?? holdersOf(campaign, of)
      for (const holder of holders[of]) {
        const now = this.#read(campaign, word, holder)
        const old = last.has(holder.id) ? undefined : game.holder(before, holder.id)?.holder
        const was = last.get(holder.id) ?? (old ? this.#read(before, word, old) : now)
        last.set(holder.id, now)
        for (const [rule, mark] of marks) {
          const passes = (from: number, to: number) =>
            rule.when.event === 'falls' ? from > mark && to <= mark : from < mark && to >= mark
          const truth = passes(was.truth, now.truth)
          // A secret that comes out is no event in the game.
          const known = holder.secrets ? passes(was.known, now.known) : truth
          if (truth || known) found.push({ rule, holder, passed: { truth, known } })
        }
      }
    }
    const { rules } = this.book
    return found.sort((one, other) => rules.indexOf(one.rule) - rules.indexOf(other.rule))
  }
}
