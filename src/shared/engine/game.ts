import * as v from 'valibot'
import { byId, Count, Id, Label, Name, Signed, whole } from '../fields'
import { groupedBy, mapValues, remembered } from '../records'
import type { Table } from '../tables/schema'
import { BoardGame, gather, type LineUp } from './board-game'
import type { CommandDefinition } from './command'
import type { Reaction } from './facts'
import { withInitialValues } from './initial-values'
import type { RuleSet } from './rule-set'
import type { Setting } from './settings'
import { field, valuesIn, type Campaign, type Field, type Fields, type Holder, type Rulings } from './state'
import { HOUR } from './time'
import { valueSeen, type Track } from './tracks'

const initials = (fields: Fields) => mapValues(fields, ({ initial }) => structuredClone(initial))

export function settingSchema(setting: Setting): v.GenericSchema<string | number> {
  if (setting.kind === 'choice') return v.picklist(Object.keys(setting.choices))
  return setting.kind === 'number' ? whole(setting.min, setting.max) : Label
}

/** A list of rule sets, with what they declare gathered in one place. */
export class Game extends BoardGame {
  readonly commands: Record<string, CommandDefinition>
  readonly settings: Record<string, Setting>
  readonly kinds: Record<string, string>
  readonly tables: Record<string, Table>
  readonly tracks: Track[]
  /** The campaign's own fields. */
  readonly fields: Fields
  readonly standardRulings: Rulings
  readonly switches: Record<string, boolean>
  readonly #details: Record<string, Fields> = {}
  readonly #state: Record<string, Fields> = {}
  readonly #veiled: Record<string, Fields> = {}
  #schema?: v.GenericSchema<unknown, Campaign>

  constructor(ruleSets: RuleSet[]) {
    const fields = gather(ruleSets, ({ state }) => state?.campaign)
    super(
      ruleSets,
      Object.keys(fields).filter((key) => fields[key]?.holders),
    )
    this.commands = this.gather(({ commands }) => commands)
    this.settings = this.gather(({ settings }) => settings)
    this.kinds = this.gather(({ kinds }) => kinds)
    this.tables = this.gather(({ tables }) => tables)
    this.tracks = ruleSets.flatMap(({ tracks }) => tracks ?? [])
    this.fields = fields
    this.standardRulings = mapValues(this.settings, ({ standard }) => standard) as object as Rulings
    this.switches = this.gather((ruleSet) => ruleSet.switch && { [ruleSet.id]: true })
  }

  readonly #madeOf = remembered(({ off, added }: LineUp) => {
    const all = [...this.ruleSets, ...added]
    const running = all.filter((ruleSet) => ruleSet.runsWhileOff || !off.includes(ruleSet))
    const reactions = this.ruleSets.flatMap(
      (ruleSet) => ruleSet.reactions?.filter(({ whileOff }) => whileOff || running.includes(ruleSet)) ?? [],
    )
    const tracks = all.flatMap(({ tracks }) => tracks ?? [])
    return { all, running, tracks, reactions: groupedBy(reactions, ({ kind }) => kind) }
  })

  /** Every rule set, on or off, with those that this campaign adds. */
  ruleSetsIn(campaign: Campaign): RuleSet[] {
    return this.#madeOf(this.lineUp(campaign)).all
  }

  /** Of these, all but the ones that a rule set which is off declares in that part. Whatever offers them asks here. */
  shown<Value>(campaign: Campaign, part: keyof RuleSet, all: Record<string, Value>): Record<string, Value> {
    const hidden = new Set(this.lineUp(campaign).off.flatMap((ruleSet) => Object.keys(ruleSet[part] ?? {})))
    return Object.fromEntries(Object.entries(all).filter(([key]) => !hidden.has(key)))
  }

  /** The house rules that this campaign has a use for. */
  settingsIn(campaign: Campaign): Record<string, Setting> {
    const shown = Object.entries(this.shown(campaign, 'settings', this.settings))
    return Object.fromEntries(shown.filter(([, { needs }]) => needs?.(campaign) ?? true))
  }

  /** Every track, with those that this campaign adds. */
  tracksIn(campaign: Campaign): Track[] {
    return this.#madeOf(this.lineUp(campaign)).tracks
  }

  /** The rule sets whose clocks, timers, cast steps and reactions run. */
  running(campaign: Campaign): RuleSet[] {
    return this.#madeOf(this.lineUp(campaign)).running
  }

  /** By the kind of fact that they answer. */
  reactions(campaign: Campaign): Map<string, Reaction[]> {
    return this.#madeOf(this.lineUp(campaign)).reactions
  }

  details(collection: string): Fields {
    return (this.#details[collection] ??= this.gather(({ details }) => details?.[collection]))
  }

  /** A track that does not say how it is read is a field of its holder. */
  state(collection: string): Fields {
    return (this.#state[collection] ??= this.gather(({ state, tracks = [] }) => {
      const stored = tracks.filter(({ on, read }) => !read && on.includes(collection))
      return {
        ...state?.[collection],
        ...Object.fromEntries(stored.map((track) => [track.id, trackField(track)])),
      }
    }))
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
      rulings: v.object(mapValues(this.settings, settingSchema)),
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

/** The field that holds a track which does not say how it is read. */
const trackField = (track: Track) =>
  field((track.min ?? 0) < 0 ? Signed : Count, track.start ?? 0, {
    veiled: !track.felt,
    audience: track.plainToSee ? 'plainToSee' : 'table',
    seenAs: (holder: Holder, { campaign }) => valueSeen(campaign, track, holder),
  })
