import { isAmong, type Disclosure, type Viewer } from './audience'
import type { Game } from './game'
import type { Values } from './patches'
import { valuesIn, type Campaign, type Holder } from './state'
import { asKnown } from './veil'

type Records = Record<string, Values | undefined>
type Declared = Record<string, Disclosure & { initial?: unknown }>

/** A record's fields as the filter needs them: those that someone may know, and the initial values of all. */
interface Plan {
  open: [string, Disclosure][]
  initial: Values
}

const plansByGame = new WeakMap<Game, Map<object, Plan>>()

/** Gathering declarations costs more than filtering does, so a game does it once for each field that holds records. */
function planFor(game: Game, field: object, declared: () => Declared): Plan {
  const plans = plansByGame.get(game) ?? new Map<object, Plan>()
  let plan = plans.get(field)
  if (!plan) {
    const fields = Object.entries(declared())
    plan = {
      open: fields.filter(([, { audience }]) => audience),
      initial: Object.fromEntries(fields.map(([key, { initial }]) => [key, initial])),
    }
    plansByGame.set(game, plans.set(field, plan))
  }
  return plan
}

/** Reads what the rule sets declare of each field and record. Nothing else decides what the players get. */
class Filter {
  constructor(
    private readonly game: Game,
    private readonly campaign: Campaign,
    private readonly viewer: Viewer,
    private readonly today: Campaign,
  ) {}

  /** The holder with this id, if the viewer knows of it. */
  holder(id: string): Holder | undefined {
    const { game, campaign, today } = this
    const { collection = '', holder } = game.holder(campaign, id) ?? {}
    const isKnown = this.#testOf(game.fields[collection] ?? {})
    return holder && isKnown(holder, id, game.holder(today, id)?.holder, holder) ? holder : undefined
  }

  /** The test that each record of a field must pass. `now` is the record today, and `about` the holder that has it. */
  #testOf({ audience, each: { hidden, within, owner } = {} }: Disclosure) {
    const isWithin = within?.(this.campaign)
    return (record: object, id: string, now: object | undefined, about: Holder | undefined): boolean => {
      if (hidden?.(record as never) || (now && hidden?.(now as never))) return false
      if (isWithin && !isWithin(record as never)) return false
      if (!owner) return isAmong(this.viewer, audience, about)
      const holder = this.holder(owner(record as never, id) ?? '')
      return holder !== undefined && isAmong(this.viewer, audience, holder)
    }
  }

  fields(
    { open, initial }: Plan,
    record: Values,
    now: Values | undefined,
    id: string,
    about?: Holder,
  ): Values {
    const { game, campaign, viewer } = this
    const known: Values = { ...initial, id }
    for (const [key, field] of open) {
      if (!field.each && !isAmong(viewer, field.audience, about)) continue
      const value = field.seenAs ? field.seenAs(record as never, { game, campaign, id }) : record[key]
      known[key] = field.each
        ? this.#records(key, field, value as Records, now?.[key] as Records, about)
        : value
    }
    return known
  }

  #records(
    key: string,
    field: Disclosure,
    records: Records,
    now: Records | undefined,
    outer?: Holder,
  ): Records {
    const { game, campaign } = this
    const { fields, blank } = field.each ?? {}
    const plan = planFor(game, field, () => fields ?? { ...game.details(key), ...game.state(key) })
    const [isKnown, areHolders] = [this.#testOf(field), game.holderCollections.includes(key)]
    const known: Records = {}
    for (const id of Object.keys(records)) {
      const record = records[id]
      const holder = areHolders ? asKnown(record as object as Holder) : undefined
      const about = holder ?? outer
      if (!record || !isKnown(record, id, now?.[id], about)) continue
      const values = this.fields(plan, valuesIn(holder ?? record), now?.[id], id, about)
      known[id] = blank ? { ...blank(campaign), ...values } : values
    }
    return known
  }
}

/**
 * The campaign as this viewer knows it. Everything that the players are given is made from this. For an earlier
 * state of the campaign, give `today` as well: what the GM has hidden since is then hidden here too.
 */
export function seenBy(viewer: Viewer, game: Game, then: Campaign, today = then): Campaign {
  if (viewer === 'gm') return then
  const retroactive = Object.keys(game.fields).filter((key) => game.fields[key]?.retroactive)
  const campaign = { ...then, ...Object.fromEntries(retroactive.map((key) => [key, valuesIn(today)[key]])) }
  const { id, name, time, day, ruleSets, rulings } = campaign
  const filter = new Filter(game, campaign, viewer, today)
  const fields = filter.fields(
    planFor(game, game, () => game.fields),
    valuesIn(campaign),
    valuesIn(today),
    id,
  )
  return { id, name, time, day, ruleSets, rulings, ...fields } as Campaign
}

/** Whether the players know of this holder: whether `seenBy` would keep it. They always know of the campaign itself. */
export const isKnown = (game: Game, campaign: Campaign, { id }: Pick<Holder, 'id'>) =>
  id === campaign.id || new Filter(game, campaign, 'table', campaign).holder(id) !== undefined
