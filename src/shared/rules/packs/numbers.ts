import type { Dice } from '../../dice/dice'
import { namesIn, type Formula, type Values } from '../../dice/formula'
import { rollFormula } from '../../dice/roll'
import { dayNumber } from '../../engine/calendar'
import type { Game } from '../../engine/game'
import type { Cause } from '../../engine/scene'
import { asKnown } from '../../engine/veil'
import type { Campaign, Holder } from '../../engine/state'
import { valueOf } from '../../engine/tracks'
import { Refusal } from '../../refusal'
import { partyPlace } from '../../world/board'
import { partyOf } from '../../world/find'
import { numberOn, poolNamed, valueNamed, type Holders } from '../../world/values'
import type { WordTest } from './condition'
import { Lacking } from './mistakes'
import { isSo, type Occasion } from './occasion'
import { rulebookOf } from './rulebook'

/** Whose numbers are meant when a rule is about this character, place or party. */
function holdersOf(campaign: Campaign, { id }: Holder): Holders {
  const party = partyOf(campaign)
  const character = campaign.characters[id]
  const placeId = character ? character.placeId : id === party.id ? partyPlace(campaign) : id
  return { character, holder: campaign.places[placeId ?? ''], party }
}

/** The numbers that a rule reads for one subject, as they stand at each moment. */
export class Numbers {
  constructor(
    private readonly game: Game,
    private readonly campaign: Campaign,
    readonly subject: Holder,
    /** What the event brought. */
    readonly given: Values = {},
    readonly occasion?: Occasion,
    private readonly isKnown = false,
  ) {}

  get holders(): Holders {
    const holders = holdersOf(this.campaign, this.subject)
    if (!this.isKnown) return holders
    const { character, holder, party } = holders
    return {
      character: character && asKnown(character),
      holder: holder && asKnown(holder),
      party: asKnown(party),
    }
  }

  /** What makes the players' version of these numbers differ, if anything does. */
  get secret(): Cause | undefined {
    const { character, holder, party } = holdersOf(this.campaign, this.subject)
    const id = (character?.secrets ?? holder?.secrets ?? party.secrets)?.causes[0]
    return id ? { id, secret: true } : undefined
  }

  /** These numbers as the players know them. */
  get known(): Numbers {
    return new Numbers(this.game, this.campaign, this.subject, this.given, this.occasion, true)
  }

  of(subject: Holder): Numbers {
    if (subject === this.subject) return this
    return new Numbers(this.game, this.campaign, subject, this.given, this.occasion, this.isKnown)
  }

  readonly lookup = (word: string): number | undefined => {
    const { game, campaign, given } = this
    if (Object.hasOwn(given, word)) return given[word]
    if (word === 'day') return dayNumber(campaign.calendar, campaign.day)
    const named = rulebookOf(game, campaign).names.get(word)
    const { holders } = this
    if (named) return valueNamed(game, campaign, named, holders)
    const pool = holders.character && poolNamed(game, campaign, holders.character, word)
    if (pool) return valueOf(campaign, pool, holders.character as Holder)
    return holders.character && numberOn(game, holders.character, word)
  }

  isSo(test: WordTest): boolean {
    return isSo(this.campaign, this.subject, this.occasion, test, this.isKnown)
  }

  lacking(word: string): Refusal {
    const { eventNames, labels } = rulebookOf(this.game, this.campaign)
    if (eventNames.includes(word)) return new Refusal(`There is no ${word} here.`)
    const label = labels.get(word)
    const text = `${this.subject.name} has no ${label?.replace(/\.$/, '') ?? `“${word}”`}.`
    return label ? new Lacking(text) : new Refusal(text)
  }

  valuesFor(formula: Formula): Values {
    const values: Values = {}
    for (const word of namesIn(formula)) {
      const value = this.lookup(word)
      if (value === undefined) throw this.lacking(word)
      values[word] = value
    }
    return values
  }

  roll(formula: Formula, dice: Dice) {
    return rollFormula(formula, dice, this.valuesFor(formula))
  }
}

/** Dice whose faces can be read a second time, for the players' version. One that was never thrown shows its middle. */
export function twice(dice: Dice): { first: Dice; again: Dice } {
  const faces: number[] = []
  return {
    first(count, sides, summed) {
      const thrown = dice(count, sides, summed)
      for (const face of thrown) faces.push(face)
      return thrown
    },
    again: (count, sides) =>
      Array.from({ length: count }, () => Math.min(sides, faces.shift() ?? Math.ceil(sides / 2))),
  }
}
