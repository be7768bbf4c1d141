import * as v from 'valibot'
import type { Dice } from '../../dice/dice'
import { defineCommand } from '../../engine/command'
import type { Scene } from '../../engine/scene'
import { Amount, Id, Label, Level, Name, titled, whole } from '../../fields'
import { Refusal } from '../../refusal'
import { fromTo, grouped, listedBriefly, sameWord, wholeNumberIn } from '../../words'
import type { NumberColumn } from '../../world/columns'
import { spellOf } from '../../world/cast/naming'
import { gainedLevel } from '../../world/facts'
import { actorOf, characterOf, find } from '../../world/find'
import { idsOf, type Verb } from '../../world/phrase'
import { learn } from '../../world/spells'
import type { Character, SpellDetails } from '../../world/state'
import { Aids, learningOf } from './learning'
import { isLocked, projectsOf } from './project'
import { freeSpellWarnings } from './warnings'

const MOST_XP = 1_000_000_000
const Xp = titled('XP', whole(-MOST_XP, MOST_XP))

/** Makes a change to a character, and names the locks that it opens. */
function grow(scene: Scene, character: Character, change: () => void): void {
  const locked = projectsOf(scene.campaign, character.id).filter((project) => isLocked(character, project))
  change()
  for (const project of locked) {
    if (isLocked(character, project)) continue
    scene.concerns(project.id)
    scene.say(`${project.goal.name} is open to another attempt.`)
  }
}

function award(scene: Scene, characterIds: string[], xp: number): void {
  const changeFor = (character: Character) => Math.max(xp, -character.xp)
  const earners = [...new Set(characterIds)]
    .map((id) => characterOf(scene.campaign, id))
    .filter((character) => changeFor(character) !== 0)
  if (earners.length === 0) throw new Refusal('That changes no XP.')
  const amount = grouped(Math.max(...earners.map((one) => Math.abs(changeFor(one)))))
  const verb = xp > 0 ? 'gain' : 'lose'
  scene.announce(earners, (names) =>
    names.length > 1
      ? `${listedBriefly(names)} ${verb} ${amount} XP each`
      : `${names[0]} ${verb}s ${amount} XP`,
  )
  for (const character of earners) {
    const total = character.xp + changeFor(character)
    scene.say(`${character.name}: XP ${grouped(character.xp)} → ${grouped(total)}`)
    grow(scene, character, () => (character.xp = total))
  }
}

/** "all xp 500". Quick entry parts words at a comma, so "1,500" comes as two. */
export const xpVerb: Verb = {
  name: 'xp',
  hint: 'experience that each gains',
  group: true,
  read({ people, words }) {
    const xp = wholeNumberIn(words.join(',').replace(/,?(?:xp)?(?:,each)?$/, ''))
    return Number.isNaN(xp)
      ? { needs: 'Give a whole number: the XP that each gains.' }
      : { command: { type: 'awardXpToEach', characterIds: idsOf(people), xp } }
  },
}

const countColumn = (id: 'xp' | 'developed', heading: string): NumberColumn => ({
  kind: 'number',
  id,
  heading,
  min: 0,
  max: MOST_XP,
  usual: 0,
  get: (_, character) => character[id],
  set: (_, character, count) => void (character[id] = count),
})

export const advancementColumns = {
  own: () => [countColumn('xp', 'XP'), countColumn('developed', 'Spells developed')],
  aliases: { xp: ['Exp', 'Experience', 'Experience points'] },
}

export const advancementCommands = {
  /** A negative amount takes XP away. */
  awardXp: defineCommand('advancement', { characterId: Id, xp: Xp }, (scene, { characterId, xp }) =>
    award(scene, [characterId], xp),
  ),

  /** Each of them gets the whole amount. */
  awardXpToEach: defineCommand(
    'advancement',
    { characterIds: v.pipe(v.array(Id), v.nonEmpty('Choose who.')), xp: Xp },
    (scene, { characterIds, xp }) => award(scene, characterIds, xp),
  ),

  levelUp: defineCommand(
    'advancement',
    {
      characterId: Id,
      /** The free spells. */
      spellIds: v.optional(v.array(Id), []),
      /** The speciality in whose class the level is taken, if not their own. */
      inClass: v.optional(Label, ''),
    },
    (scene, { characterId, spellIds, inClass }) => {
      const { campaign } = scene
      const character = actorOf(campaign, characterId)
      const { name, level } = character
      if (!v.is(Level, level + 1)) throw new Refusal(`${name} is at the highest level.`)
      scene.announce([character], ([who]) => `${who} reaches level ${level + 1}`)
      scene.concerns(...spellIds)
      grow(scene, character, () => (character.level += 1))
      scene.record(gainedLevel, character, {})
      if (
        inClass.trim() &&
        ![character.discipline, ...character.otherClasses].some((one) => sameWord(one, inClass))
      ) {
        character.otherClasses.push(inClass.trim())
        scene.say(`With a level in its class, ${name} may invent spells of ${inClass.trim()}.`)
      }
      for (const spellId of spellIds) {
        const spell = find(campaign.spells, spellId, 'spell')
        if (character.book[spellId]) continue
        scene.say(`${spell.name} goes into the book.`)
        for (const warning of freeSpellWarnings(campaign, character, spell)) scene.warn(warning)
        learn(scene, character, spellId)
      }
    },
  ),

  /** For research done before the campaign began. */
  setDeveloped: defineCommand(
    'research',
    { characterId: Id, developed: titled('Spells developed', Amount) },
    (scene, input) => {
      const character = characterOf(scene.campaign, input.characterId)
      scene.headline(`${character.name}’s past research is set`, character.id)
      scene.overrule(`spells developed ${fromTo(character.developed, input.developed)}.`)
      character.developed = input.developed
    },
  ),

  /** A fatigue caster's roll to learn one of the campaign's spells, or one that is new to it. */
  learnSpell: defineCommand(
    'research',
    {
      characterId: Id,
      spellId: Id,
      newSpell: v.optional(v.object({ name: Name, level: Level })),
      ...Aids.entries,
      succeeds: v.optional(v.boolean()),
    },
    (scene, { characterId, spellId, newSpell, succeeds, ...aids }) => {
      const { campaign } = scene
      const student = actorOf(campaign, characterId)
      if (newSpell)
        campaign.spells[spellId] ??= { ...scene.game.blank<SpellDetails>('spells'), ...newSpell, id: spellId }
      const { name, level } = find(campaign.spells, spellId, 'spell')
      const { target, die, helping, gold } = learningOf(campaign.rulings, {
        ...aids,
        int: student.int,
        level,
      })
      scene.headline(`${student.name} tries to learn ${name}`, characterId, spellId)
      if (student.book[spellId]) scene.warn(`${student.name} already knows ${name}.`)
      if (student.casting !== 'fatigue')
        scene.warn(`This roll is for fatigue casters, and ${student.name} is not one.`)
      if (gold.value > 0) scene.say(`The assistants cost ${gold.value} gp.`)
      if (succeeds === undefined) {
        const parts: number[] = []
        const rollWithAids = (dice: Dice) => {
          parts.push(
            ...dice(1, 20),
            ...(die ? [scene.roll('library', 'The library', die)] : []),
            ...(helping ? [helping] : []),
          )
          return parts.reduce((all, part) => all + part)
        }
        const check = { purpose: 'learn', label: `${student.name}’s roll to learn` }
        const { total, passes } = scene.checkWith(check, rollWithAids, (sum) => sum >= target.value)
        scene.say(`${parts.length > 1 ? `${parts.join(' + ')} = ` : ''}${total} against ${target.value}.`)
        succeeds = passes
      } else scene.overrule(`${succeeds ? 'success' : 'failure'}, with no roll.`)
      scene.announce(
        [student],
        ([who], [spell]) => `${who} ${succeeds ? 'learns' : 'fails to learn'} ${spell}`,
        spellOf(student, name),
      )
      if (succeeds) learn(scene, student, spellId, { offList: aids.offList })
    },
  ),
}
