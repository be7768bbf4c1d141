import * as v from 'valibot'
import { ROLES } from '../engine/tracks'
import { Count, Signed } from '../fields'

const Text = v.string()

const Effect = v.strictObject({ name: Text, detail: Text, text: Text })

const PlayerGauge = v.strictObject({
  label: Text,
  role: v.nullable(v.picklist(ROLES)),
  /** It stands for its role, as the layer that the next hit meets does for health. */
  leads: v.boolean(),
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
