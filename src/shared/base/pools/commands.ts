import * as v from 'valibot'
import { looksLikeDice, parseFormula } from '../../dice/parse'
import { defineCommand, type Command } from '../../engine/command'
import type { Scene } from '../../engine/scene'
import { sightOf, isAdjustable, tracksOf, valueOf } from '../../engine/tracks'
import { Amount, Id, Label, titled } from '../../fields'
import { Refusal } from '../../refusal'
import { rollTotal } from '../../tables/total'
import { figure, listed } from '../../words'
import { actorOf } from '../../world/find'
import { idsOf, type Verb } from '../../world/phrase'
import type { Character } from '../../world/state'
import { damageText, harm, heal, layersOf, mend, movePool, watchingForFall } from './harm'
import { takeDamageType } from './damage-types'
import { hpOf } from './health'
import { poolKey } from './named'

/** A number, or dice to roll for it. */
export const Points = (title: string) => titled(title, v.union([Amount, Label]))

export const characterIds = v.pipe(v.array(Id), v.nonEmpty('Choose who.'))

/** Dice are rolled once, however many they fall on. */
export function rollPoints(
  scene: Scene,
  given: number | string,
  purpose: string,
  label: string,
  values: Record<string, number> = {},
): number {
  if (typeof given === 'number') return given
  const dice = scene.dice(purpose, `${label}, ${given}`)
  const { total, working } = rollTotal(given, dice, values)
  if (working !== figure(total)) scene.explain(`${label}, ${given}: ${working}`)
  return Math.max(0, total)
}

export const named = (names: string[], verb: string) =>
  `${names.length > 4 ? `${names.length} characters` : listed(names)} ${verb}${names.length > 1 ? '' : 's'}`

export const poolsCommands = {
  wound: defineCommand(
    'harm',
    {
      characterIds,
      amount: Points('Damage'),
      mega: v.optional(v.boolean()),
      damageType: v.optional(titled('Type of damage', Label)),
    },
    (scene, { characterIds, amount, mega, damageType }) => {
      const victims = characterIds.map((id) => actorOf(scene.campaign, id))
      scene.announce(victims, (names) => `${named(names, 'take')} damage`)
      const damage = {
        points: rollPoints(scene, amount, 'damage', 'Damage'),
        mega,
        type: damageType?.trim().toLowerCase(),
      }
      scene.announce(victims, (names) => `${named(names, 'take')} ${damageText(damage)}`)
      for (const victim of victims) harm(scene, victim, damage)
    },
  ),

  heal: defineCommand(
    'harm',
    { characterIds, amount: Points('Healing'), first: v.optional(v.picklist(['wounds', 'drain']), 'wounds') },
    (scene, { characterIds, amount, first }) => {
      const patients = characterIds.map((id) => actorOf(scene.campaign, id))
      scene.announce(patients, (names) => named(names, 'heal'))
      const points = rollPoints(scene, amount, 'healing', 'Healing')
      const regained = patients.map((patient) => heal(scene, patient, points, first))
      const much = patients.length > 1 ? `up to ${points}` : regained[0] || 'nothing'
      scene.announce(patients, (names) => `${named(names, 'heal')} ${much}`)
    },
  ),

  /** Moves the pool whose gauge is `trackId`, past any outside it. Damage that it cannot hold goes on inwards. */
  movePool: defineCommand(
    'harm',
    { characterId: Id, trackId: Label, amount: Points('Points'), gains: v.boolean() },
    (scene, { characterId, trackId, amount, gains }) => {
      const { game, campaign } = scene
      const character = actorOf(campaign, characterId)
      const track = tracksOf(game, campaign, character).find(
        ({ id, pool }) => id === trackId && (pool || id === 'damage'),
      )
      const pool = character.pools.find(({ name }) => poolKey(name) === trackId)
      const isHp = ['hp', 'damage'].includes(trackId)
      if (!track || (!pool && !isHp && !isAdjustable(track)))
        throw new Refusal(`${character.name} has no such pool.`)
      if (gains && trackId === 'tempHp')
        throw new Refusal('Temporary HP are never healed. Give new ones instead.')
      const announce = (deed: string) =>
        scene.secretIf(!sightOf(campaign, track), () =>
          scene.announce([character], ([name]) => `${name} ${deed}`),
        )
      const title = (points: number | string) =>
        announce(`${gains ? 'regains' : 'loses'} ${points} ${isHp ? 'HP' : track.label}`)
      title(amount)
      const points = rollPoints(scene, amount, 'pool', track.label)
      title(points)
      const read = () => (isHp ? hpOf(character) : valueOf(campaign, track, character))
      const from = read()
      const layers = layersOf(scene, character)
      const at = layers.findIndex((layer) => layer.trackId === trackId)
      if (at >= 0 && !gains) {
        const damage = { points, mega: layers[at]?.mega }
        if (points > from) announce(`takes ${damageText(damage)}`)
        return harm(scene, character, damage, layers.slice(at))
      }
      if (isHp && !gains) harm(scene, character, { points }, [])
      else
        watchingForFall(scene, character, () => {
          if (pool) return movePool(scene, character, pool, gains ? points : -points)
          if (isHp) return mend(scene, character, points, 'wounds')
          const room =
            Number(track.full?.(campaign, character) ?? Infinity) - valueOf(campaign, track, character)
          scene.move(track, character, gains ? Math.max(0, Math.min(room, points)) : -points)
        })
      if (read() !== from) return title(Math.abs(read() - from))
      scene.headline(
        `${character.name}: ${track.label} stays at ${figure(valueOf(campaign, track, character))}`,
      )
      scene.told.title = ''
    },
  ),
}

/** Reads "9", "2d6+1" or "4d6 md". */
export function readPoints(words: string[]): { amount: number | string; mega: boolean } {
  const [, text = '', unit = ''] = /^(.*?) ?(hp|s\.?d\.?c?\.?|m\.?d\.?c?\.?)?$/.exec(words.join(' ')) ?? []
  if (!looksLikeDice(text) || text.startsWith('-') || /[a-z]{3}(?![a-z]* ?\()/.test(text))
    throw new Refusal('Give a number or dice, such as 7 or 2d6.')
  return { amount: /^\d+$/.test(text) ? Number(text) : parseFormula(text).text, mega: unit.startsWith('m') }
}

/**
 * Reads "9 fire", "4d6 md" or "2d6 holy damage". `own` are further types that need no "damage" after them, and with
 * true any last word is one.
 */
export function readDamage(
  words: string[],
  own: string[] | true = [],
): ReturnType<typeof readPoints> & { type?: string } {
  const last = words.length > 1 ? (words.at(-1) ?? '') : ''
  const isOwn = last !== 'damage' && (own === true || own.includes(last))
  const { type, rest } = takeDamageType(words.join(' '))
  const found = type || !isOwn ? { type, rest } : takeDamageType(`${rest} damage`)
  return {
    ...readPoints(found.rest.replace(/ damage$/, '').split(' ')),
    ...(found.type && { type: found.type }),
  }
}

/** The command for typed damage. A type that one of them has on their sheet is known by its name alone. */
export function wounding(people: Character[], words: string[]): Command {
  const own = people.flatMap(({ resists, immune, vulnerable }) => [...resists, ...immune, ...vulnerable])
  const { amount, mega, type } = readDamage(words, own)
  return {
    type: 'wound',
    characterIds: idsOf(people),
    amount,
    ...(mega && { mega }),
    ...(type && { damageType: type }),
  }
}

const pointsVerb = (type: 'wound' | 'heal'): Verb => ({
  name: type,
  hint: 'a number or dice',
  amount: true,
  group: true,
  read({ people, words }) {
    if (words.length === 0) return { needs: 'How much? A number or dice.' }
    if (type === 'wound') return { command: wounding(people, words) }
    const { amount, mega } = readPoints(words)
    if (mega) return { needs: 'Healing goes to HP first. For M.D.C. alone, write it like mdc + 4.' }
    return { command: { type, characterIds: idsOf(people), amount } }
  },
})

export const poolsVerbs = [pointsVerb('wound'), pointsVerb('heal')]
