import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import { Id } from '../../fields'
import { Refusal } from '../../refusal'
import { listed } from '../../words'
import { actorOf, bookOf, find } from '../../world/find'
import type { Verb } from '../../world/phrase'
import { choosing } from '../../world/reading'
import type { Character } from '../../world/state'
import { spellsLostBy } from './state'

type Named = { spells: string; inBook: boolean }

const lostText = (name: string, spells: string) => `${name} loses ${spells} until they rest.`

const lost = defineFact<Named>('lostSpell', {
  weight: 'consequence',
  warns: () => true,
  words: (name, { spells }) => lostText(name, spells),
  players: (name, { spells, inBook }) => lostText(name, inBook ? spells : 'a spell'),
})

const regained = defineFact<Named>('regainedSpell', {
  words: (name, { spells }) => `${name} can cast ${spells} again.`,
  players: (name, { spells, inBook }) => `${name} can cast ${inBook ? spells : 'what they lost'} again.`,
})

/** The players have the names of the spells in their own books. */
const named = ({ campaign }: Scene, { book }: Character, ids: string[]): Named => ({
  spells: listed(ids.map((id) => find(campaign.spells, id, 'spell').name)),
  inBook: ids.every((id) => book[id]),
})

export function regain(scene: Scene, character: Character, spellId?: string): void {
  const ids = character.lostSpells.filter((id) => id === (spellId ?? id))
  if (ids.length === 0) return
  character.lostSpells = character.lostSpells.filter((id) => !ids.includes(id))
  scene.record(regained, character, named(scene, character, ids))
}

export const lostSpellsCommands = {
  loseSpells: defineCommand(
    'adjustment',
    { characterId: Id, spellIds: v.pipe(v.array(Id), v.nonEmpty('Choose a spell.')) },
    (scene, { characterId, spellIds }) => {
      const character = actorOf(scene.campaign, characterId)
      const ids = [...new Set(spellIds)].filter((id) => !character.lostSpells.includes(id))
      if (ids.length === 0)
        throw new Refusal(`${character.name} has already lost ${named(scene, character, spellIds).spells}.`)
      scene.headline(`${character.name} loses a spell`, characterId, ...ids)
      scene.record(lost, character, named(scene, character, ids))
      character.lostSpells.push(...ids)
    },
  ),

  regainSpells: defineCommand('adjustment', { characterId: Id, spellId: v.optional(Id) }, (scene, input) => {
    const character = actorOf(scene.campaign, input.characterId)
    if (!character.lostSpells.some((id) => id === (input.spellId ?? id)))
      throw new Refusal(`${character.name} has ${input.spellId ? 'not lost that' : 'lost no'} spell.`)
    scene.headline(`${character.name} regains a spell`, character.id)
    regain(scene, character, input.spellId)
  }),
}

const UNTIL_REST = /\s*\buntil (?:(?:a|they|their next|the next) )?rest$/

export const wordsBeforeRest = (words: string[]) =>
  words.join(' ').replace(UNTIL_REST, '').split(' ').filter(Boolean)

export const lostSpellsVerbs: Verb[] = [
  {
    name: 'lose',
    hint: 'a spell, until they rest',
    givesWay: true,
    read: ({ campaign, character, start, words }) =>
      choosing(start, wordsBeforeRest(words), bookOf(campaign, character), 'spell', ({ id }) => ({
        command: { type: 'loseSpells', characterId: character.id, spellIds: [id] },
      })),
  },
  {
    name: 'regain',
    hint: 'the spells that they lost, or one of them',
    givesWay: true,
    read({ campaign, character, start, words }) {
      const command = { type: 'regainSpells', characterId: character.id } as const
      if (words.length === 0) return { command }
      return choosing(start, words, spellsLostBy(campaign, character), 'lost spell', ({ id }) => ({
        command: { ...command, spellId: id },
      }))
    },
  },
]
