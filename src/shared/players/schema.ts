import * as v from 'valibot'
import { Count, Signed } from '../fields'

const Text = v.string()

const Effect = v.strictObject({ name: Text, detail: Text, text: Text })

const PlayerGauge = v.strictObject({
  label: Text,
  /** Null where the players are told only the stage. */
  value: v.nullable(Signed),
  full: v.nullable(Signed),
  /** It is spent from full, and does not fill up. */
  pool: v.boolean(),
  stage: v.nullable(v.strictObject({ name: Text, effect: Text, alarm: v.boolean() })),
  /** What the value costs them, such as a penalty. */
  note: v.nullable(Text),
})
export type PlayerGauge = v.InferOutput<typeof PlayerGauge>

const Player = v.strictObject({
  name: Text,
  level: Count,
  className: Text,
  place: v.nullable(Text),
  gauges: v.array(PlayerGauge),
  chips: v.array(v.strictObject({ text: Text, warning: v.boolean() })),
  /** Reminders for their printed card. */
  notes: v.array(Text),
  spells: v.array(v.strictObject({ name: Text, level: Count, cost: Text, ready: v.boolean(), does: Text })),
  items: v.array(v.strictObject({ name: Text, hint: Text })),
  effects: v.array(Effect),
})
export type Player = v.InferOutput<typeof Player>

/** Every field that the players may see. It is strict, so that a message with any other is refused. */
export const PlayerView = v.strictObject({
  campaign: Text,
  date: Text,
  time: Count,
  party: v.array(Player),
  /** What the party has as a whole. */
  partyGauges: v.array(PlayerGauge),
  /** Only places where a player character stands. */
  places: v.array(v.strictObject({ name: Text, gauges: v.array(PlayerGauge), effects: v.array(Effect) })),
  fight: v.nullable(
    v.strictObject({
      round: Count,
      order: v.array(
        v.strictObject({
          name: Text,
          foe: v.boolean(),
          up: v.boolean(),
          states: v.array(Text),
          chips: v.array(Text),
        }),
      ),
    }),
  ),
  shown: v.nullable(v.strictObject({ title: Text, lines: v.array(Text) })),
})
export type PlayerView = v.InferOutput<typeof PlayerView>
