import * as v from 'valibot'
import { byId, Count, Id, Name } from '../fields'
import { groupedBy, mapValues } from '../records'
import type { Table } from '../tables/schema'
import type { CommandDefinition } from './command'
import type { Reaction } from './facts'
import { withInitialValues } from './initial-values'
import type { RuleSet } from './rule-set'
import type { Setting } from './settings'
import { field, valuesIn, type Campaign, type Field, type Fields, type Holder, type Rulings } from './state'
import { HOUR } from './time'
import { trackField, type Track } from './tracks'

const initials = (fields: Fields) => mapValues(fields, ({ initial }) => structuredClone(initial))

export const isOn = ({ ruleSets }: Pick<Campaign, 'ruleSets'>, { id }: RuleSet) => ruleSets[id] !== false

/** A list of rule sets, with what they declare gathered in one place. */
export class Game {
  readonly commands: Record<string, CommandDefinition>
  readonly settings: Record<string, Setting>
  readonly kinds: Record<string, string>
  readonly tables: Record<string, Table>
  readonly tracks: Track[]
  /** The campaign's own fields. */
  readonly fields: Fields
  /** The collections whose records can have tracks. */
  readonly holderCollections: string[]
  readonly #veiled: Record<string, Fields> = {}
  #schema?: v.GenericSchema<unknown, Campaign>

  constructor(readonly ruleSets: RuleSet[]) {
    this.commands = this.gather(({ commands }) => commands)
    this.settings = this.gather(({ settings }) => settings)
    this.kinds = this.gather(({ kinds }) => kinds)
    this.tables = this.gather(({ tables }) => tables)
    this.tracks = ruleSets.flatMap(({ tracks }) => tracks ?? [])
    this.fields = this.state('campaign')
    this.holderCollections = Object.keys(this.fields).filter((key) => this.fields[key]?.holders)
  }

  /** One record from a part of every rule set. Two that use one name would overwrite each other's data. */
  gather<Value>(part: (ruleSet: RuleSet) => Record<string, Value> | undefined): Record<string, Value> {
    const gathered: Record<string, Value> = {}
    for (const ruleSet of this.ruleSets) {
      for (const [key, value] of Object.entries(part(ruleSet) ?? {})) {
        if (key in gathered) throw new Error(`${ruleSet.name} declares “${key}”, which is already taken.`)
        gathered[key] = value
      }
    }
    return gathered
  }

  /** The rule sets that this campaign has on. */
  inForce(campaign: Campaign): RuleSet[] {
    return this.#withAdded(campaign, (ruleSet) => isOn(campaign, ruleSet))
  }

  #withAdded(campaign: Campaign, wanted: (ruleSet: RuleSet) => boolean): RuleSet[] {
    const ruleSets = this.ruleSets.filter(wanted)
    for (const ruleSet of this.ruleSets) if (ruleSet.adds) ruleSets.push(...ruleSet.adds(this, campaign))
    return ruleSets
  }

  /** Every rule set, on or off, with those that this campaign adds. */
  ruleSetsIn(campaign: Campaign): RuleSet[] {
    return this.#withAdded(campaign, () => true)
  }

  /** Every track, with those that this campaign adds. */
  tracksIn(campaign: Campaign): Track[] {
    return this.ruleSetsIn(campaign).flatMap(({ tracks }) => tracks ?? [])
  }

  /** The rule sets whose clocks, timers, cast steps and reactions run. */
  running(campaign: Campaign): RuleSet[] {
    return this.#withAdded(campaign, (ruleSet) => ruleSet.runsWhileOff || isOn(campaign, ruleSet))
  }

  /** By the kind of fact that they answer. */
  reactions(campaign: Campaign): Map<string, Reaction[]> {
    const running = this.running(campaign)
    const reactions = this.ruleSets.flatMap(
      (ruleSet) => ruleSet.reactions?.filter(({ whileOff }) => whileOff || running.includes(ruleSet)) ?? [],
    )
    return groupedBy(reactions, ({ kind }) => kind)
  }

  details(collection: string): Fields {
    return this.gather(({ details }) => details?.[collection])
  }

  /** A track that does not say how it is read is a field of its holder. */
  state(collection: string): Fields {
    return this.gather(({ state, tracks = [] }) => {
      const stored = tracks.filter(({ on, read }) => !read && on.includes(collection))
      return {
        ...state?.[collection],
        ...Object.fromEntries(stored.map((track) => [track.id, trackField(track)])),
      }
    })
  }

  veiled(collection: string): Fields {
    return (this.#veiled[collection] ??= Object.fromEntries(
      Object.entries(this.state(collection)).filter(([, { veiled }]) => veiled),
    ))
  }

  entries(fields: Fields): v.ObjectEntries {
    return mapValues(fields, ({ schema }) => schema(this))
  }

  /** A detail that is left out has its initial value, so a stored command still runs once a field is added. */
  detailsSchema<Details>(collection: string) {
    const entries = mapValues(this.details(collection), ({ schema, initial }) =>
      v.exactOptional(schema(this), () => structuredClone(initial)),
    )
    return v.object(entries) as v.GenericSchema as v.GenericSchema<Details>
  }

  /** For a command that changes only the details that it gives. */
  someDetailsSchema<Details>(collection: string) {
    const schema = v.partial(v.object(this.entries(this.details(collection))))
    return schema as v.GenericSchema as v.GenericSchema<Partial<Details>>
  }

  blank<Details>(collection: string): Details {
    return initials(this.details(collection)) as Details
  }

  newRecord<Made>(collection: string, id: string, given: Partial<Made>): Made {
    return { ...initials({ ...this.details(collection), ...this.state(collection) }), ...given, id } as Made
  }

  holders(campaign: Campaign): Holder[] {
    return this.holderCollections.flatMap((key) =>
      Object.values(valuesIn(campaign)[key] as Record<string, Holder>),
    )
  }

  /** The collection that holds this id, and its record there. */
  holder(campaign: Campaign, id: string): { collection: string; holder: Holder } | undefined {
    for (const collection of this.holderCollections) {
      const holder = (valuesIn(campaign)[collection] as Record<string, Holder>)[id]
      if (holder) return { collection, holder }
    }
  }

  get standardRulings(): Rulings {
    return mapValues(this.settings, ({ standard }) => standard) as object as Rulings
  }

  get switches(): Record<string, boolean> {
    return this.gather((ruleSet) => ruleSet.switch && { [ruleSet.id]: true })
  }

  newCampaign(id: string, name: string): Campaign {
    const time = this.standardRulings.dayStartHour * HOUR
    return withInitialValues(this, { id, name, time, day: 1, ruleSets: {}, rulings: {} } as Campaign)
  }

  /** Built on first use, which opening the app does not need. */
  get schema(): v.GenericSchema<unknown, Campaign> {
    return (this.#schema ??= v.object({
      id: Id,
      name: Name,
      time: Count,
      day: Count,
      ruleSets: v.object(mapValues(this.switches, () => v.boolean())),
      rulings: v.object(mapValues(this.settings, ({ schema }) => schema)),
      ...this.entries(this.fields),
    }) as v.GenericSchema as v.GenericSchema<unknown, Campaign>)
  }
}

/** Records by id, each made of the details and state that all rule sets declare under this name. */
export function collection<Made>(
  name: string,
  traits?: Pick<Field, 'large' | 'holders' | 'audience' | 'each'>,
) {
  const schema = (game: Game) => {
    const known = game.entries(game.veiled(name))
    const secrets = v.optional(v.object({ causes: v.array(Id), known: v.object(known) }))
    const entries = game.entries({ ...game.details(name), ...game.state(name) })
    const record = v.object({
      id: Id,
      ...entries,
      ...(Object.keys(known).length > 0 ? { secrets } : {}),
    } as v.ObjectEntries)
    return byId(record) as v.GenericSchema as v.GenericSchema<unknown, Record<string, Made>>
  }
  return field(schema, {}, { ...traits, records: true })
}
