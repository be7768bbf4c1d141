import * as v from 'valibot'
import { defineCommand, type InputsOf } from '../../engine/command'
import type { RuleSet } from '../../engine/rule-set'
import { entryIdOf } from '../../engine/scene'
import { field, type Campaign, type ValuesOf } from '../../engine/state'
import { byId, Position, Prose } from '../../fields'

const campaign = {
  /** The entries that the GM wants in a recap, by their ids. */
  stars: field(byId(v.literal(true)), {}),
  /** What the GM made of a night's draft, by the id of the night's first entry. */
  recaps: field(byId(Prose), {}),
}

export const isStarred = ({ stars }: Campaign, seq: number) => entryIdOf(seq) in stars

export const editedRecap = ({ recaps }: Campaign, night: number) => recaps[entryIdOf(night)]

const commands = {
  star: defineCommand('setup', { seq: Position, starred: v.boolean() }, (scene, { seq, starred }) => {
    const { stars } = scene.campaign
    if (starred) stars[entryIdOf(seq)] = true
    else delete stars[entryIdOf(seq)]
    scene.headline(starred ? 'Starred for the recap' : 'A star is taken off')
  }),

  /** A note that is meant for the players, and so is starred from the start. */
  moment: defineCommand(
    'moment',
    { text: v.pipe(Prose, v.regex(/\S/, 'Write something first.')) },
    (scene, { text }) => {
      scene.announce([], () => text.trim())
      scene.campaign.stars[scene.entryId] = true
    },
  ),

  /** With no text, the night's recap goes back to being drafted. */
  saveRecap: defineCommand(
    'setup',
    { night: Position, text: v.nullable(Prose) },
    (scene, { night, text }) => {
      const { recaps } = scene.campaign
      if (text === null) delete recaps[entryIdOf(night)]
      else recaps[entryIdOf(night)] = text
      scene.headline(text === null ? 'The recap is drafted afresh' : 'The recap is edited')
    },
  ),
}

declare module '../../engine/state' {
  interface Campaign extends ValuesOf<typeof campaign> {}
}
declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof commands> {}
}

/** What the GM keeps for telling the players of a night. `players/recap` drafts it. */
export const recap: RuleSet = {
  id: 'recap',
  name: 'Recaps',
  commands,
  state: { campaign },
  kinds: { moment: 'Moments for the recap' },
}
