import * as v from 'valibot'
import { accepted, defineCommand, type OptionalEntries } from '../engine/command'
import type { Game } from '../engine/game'
import type { Scene } from '../engine/scene'
import type { Campaign } from '../engine/state'
import { Amount, Id, Label, Name, titled, whole } from '../fields'
import { Refusal } from '../refusal'
import { rollTotal } from '../tables/total'
import { sameWord } from '../words'
import { neighboursOf, rowIdOf } from './board'
import { sayChanges } from './edits'
import { added, arrived, departed, edited, removed } from './facts'
import { actorOf, characterOf, claimId, find, inPlay, ownedBy } from './find'
import { sheetWordsIn, statsOf, warnOfNewStats } from './stat-names'
import type { Character, Sheet } from './state'

/** The tracks that a new character may come with. Each rule set adds its own to this interface. */
export interface BroughtIn {}

export function newCharacter(
  game: Game,
  campaign: Campaign,
  id: string,
  given: Partial<Character>,
): Character {
  const seat = Object.values(campaign.characters).reduce((next, other) => Math.max(next, other.seat + 1), 0)
  return game.newRecord<Character>('characters', claimId(campaign, id), { ...given, seat })
}

/** Puts a new character into the campaign, and lets each rule set finish them. */
export function join(scene: Scene, character: Character): Character {
  scene.campaign.characters[character.id] = character
  scene.record(added, character, { from: 'characters' })
  if (!character.offStage) scene.record(arrived, character, {})
  return character
}

const broughtIn = ({ tracks }: Game) =>
  Object.fromEntries(
    tracks.flatMap(({ id, label, broughtIn }) =>
      broughtIn ? [[id, v.optional(titled(label, Amount))]] : [],
    ),
  ) as object as OptionalEntries<BroughtIn>

/** Dice for some numbers of a new sheet, by their words in an `add` line. */
const Rolled = v.record(v.string(), titled('Dice', Label))
type Rolled = v.InferOutput<typeof Rolled>

/** The sheet with those numbers rolled. None comes to less than 1. */
function withRolled<Given extends Partial<Sheet>>(
  scene: Scene,
  id: string,
  sheet: Given,
  rolled: Rolled = {},
): Given {
  const { game } = scene
  for (const [word, formula] of Object.entries(rolled)) {
    const puts = sheetWordsIn(game, scene.before)
    const put = Object.hasOwn(puts, word) ? puts[word] : undefined
    if (!put) throw new Refusal(`A sheet has no “${word}” to roll.`)
    const label = `${sheet.name}’s ${word.length > 3 ? word : word.toUpperCase()}`
    const { total, working } = rollTotal(formula, scene.dice(`${word} ${id}`, label), {})
    scene.say(`${label}, ${formula}: ${working}`)
    sheet = {
      ...sheet,
      ...accepted(game.someDetailsSchema<Sheet>('characters'), put(Math.max(1, total), sheet)),
    }
  }
  return sheet
}

export const MOST_IN_GROUP = 50

/** A long name is cut to leave room for the number. */
export const numbered = (name: string, number: number | string) => `${name.slice(0, 190)} ${number}`

/** Members are numbered. More of a group that is on the board go on from its last number, and take after its sheet. */
function joinAsGroup(
  scene: Scene,
  id: string,
  count: number,
  written: Partial<Character> & { name: string },
  rolled?: Rolled,
): void {
  const { game, campaign, before } = scene
  const model = written.offStage
    ? undefined
    : inPlay(before).find(({ group }) => group && sameWord(group.name, written.name))
  const group = model?.group ?? { id, name: written.name }
  const others = model ? meant(before, model.id, true) : []
  if (others.length + count > MOST_IN_GROUP)
    throw new Refusal(`A group holds up to ${MOST_IN_GROUP}, and ${group.name} has ${others.length}.`)
  const sheet = Object.entries(model ?? {}).filter(([key]) => key in game.blank<object>('characters'))
  const given = {
    ...Object.fromEntries(sheet),
    ...written,
    knownAs: written.knownAs || model?.knownAs.replace(/ \d+$/, ''),
  }
  const last = Math.max(0, ...others.map(({ name }) => Number(/\d+$/.exec(name)?.[0] ?? 0)))
  scene.headline(`${group.name} ×${count} ${count > 1 ? 'join' : 'joins'}`)
  for (let number = last + 1; number <= last + count; number++) {
    const knownAs = given.knownAs ? numbered(given.knownAs, number) : ''
    const member = {
      ...structuredClone(given),
      name: numbered(group.name, number),
      knownAs,
      group: { ...group },
    }
    const memberId = `${id}-${number}`
    // Nobody wants to be asked for each member's dice.
    const { unasked } = scene
    scene.unasked ||= count > 1
    const own = withRolled(scene, memberId, member, rolled)
    scene.unasked = unasked
    scene.concerns(join(scene, newCharacter(game, campaign, memberId, own)).id)
  }
}

/** The command is for all of the character's group, if they have one. */
const wholeGroup = v.optional(v.boolean())

function meant(campaign: Campaign, characterId: string, wholeGroup = false): Character[] {
  const character = characterOf(campaign, characterId)
  return wholeGroup && character.group
    ? Object.values(campaign.characters).filter(({ group }) => group?.id === character.group?.id)
    : [character]
}

/** A change to a group's sheet as one member takes it: they keep their number after both names. */
function asMember(member: Character, id: string, sheet: Partial<Sheet>): Partial<Character> {
  const number = / \d+$/.exec(member.name)?.[0]
  return {
    ...structuredClone(sheet),
    ...(sheet.name && { name: number ? sheet.name + number : member.name, group: { id, name: sheet.name } }),
    ...(sheet.knownAs && { knownAs: sheet.knownAs + (number ?? '') }),
  }
}

export const characterCommands = {
  addCharacter: defineCommand(
    'setup',
    (game) => ({
      id: Id,
      sheet: game.someDetailsSchema<Sheet>('characters'),
      placeId: v.optional(Id),
      /** Adds a group of this many, or this many more to the group of that name. */
      count: v.optional(titled('How many', whole(1, MOST_IN_GROUP))),
      offStage: v.optional(v.boolean(), false),
      rolled: v.optional(Rolled),
      ...broughtIn(game),
    }),
    (scene, { id, sheet, placeId, count, offStage, rolled, ...tracks }) => {
      const { game, campaign } = scene
      const name = accepted(Name, sheet.name ?? '')
      const place = placeId ? find(campaign.places, placeId, 'place') : undefined
      const given = { ...sheet, ...tracks, name, offStage, placeId: place?.id ?? null }
      warnOfNewStats(scene, statsOf(game)?.namesOn(sheet) ?? [])
      if (count) return joinAsGroup(scene, id, count, given, rolled)
      scene.headline(`${name} ${offStage ? 'waits off stage' : 'joins'}`, id)
      if (inPlay(campaign).some((other) => sameWord(other.group?.name ?? other.name, name)))
        scene.warn(`Someone else on the board is called ${name}.`)
      join(scene, newCharacter(game, campaign, id, withRolled(scene, id, given, rolled)))
    },
  ),

  editCharacter: defineCommand(
    'setup',
    (game) => ({ characterId: Id, sheet: game.someDetailsSchema<Sheet>('characters'), wholeGroup }),
    (scene, { characterId, sheet, wholeGroup }) => {
      const before = characterOf(scene.before, characterId)
      const group = wholeGroup ? before.group : null
      const members = meant(scene.campaign, characterId, wholeGroup)
      const { name } = group ?? before
      scene.headline(`${name}’s sheet is edited`, ...members.map(({ id }) => id))
      for (const member of members) Object.assign(member, group ? asMember(member, group.id, sheet) : sheet)
      if (sheet.name !== undefined && sheet.name !== name) scene.say(`Now called ${sheet.name}.`)
      sayChanges(scene, 'characters', before, characterOf(scene.campaign, characterId))
      for (const member of members) scene.record(edited, member, { from: 'characters' })
    },
  ),

  /** Puts a character's row where the other's is now. The rows between them shift by one. */
  moveRow: defineCommand('setup', { characterId: Id, toCharacterId: Id }, (scene, input) => {
    const { campaign } = scene
    const [mover, other] = [actorOf(campaign, input.characterId), actorOf(campaign, input.toCharacterId)]
    const rows = neighboursOf(campaign, mover)
    const indexOf = (character: Character) => rows.findIndex(({ id }) => id === rowIdOf(character))
    const [from, to] = [indexOf(mover), indexOf(other)]
    if (to < 0) throw new Refusal('A row moves only among those in its place, and NPCs come last.')
    if (to === from) throw new Refusal('The row is there already.')
    const side = to < from ? 'above' : 'below'
    scene.headline(`${rows[from]?.name} now comes ${side} ${rows[to]?.name}`, mover.id)
    rows.splice(to, 0, ...rows.splice(from, 1))
    const seated = rows.flatMap(({ members }) => members)
    const seats = seated.map(({ seat }) => seat).sort((one, next) => one - next)
    for (const [at, character] of seated.entries()) character.seat = Number(seats[at])
  }),

  retire: defineCommand(
    'setup',
    { characterId: Id, retired: v.boolean() },
    (scene, { characterId, retired }) => {
      const character = characterOf(scene.campaign, characterId)
      character.retired = retired
      scene.headline(`${character.name} ${retired ? 'retires' : 'returns'}`, characterId)
      if (!character.offStage) scene.record(retired ? departed : arrived, character, {})
    },
  ),

  removeCharacter: defineCommand(
    'setup',
    { characterId: Id, wholeGroup },
    (scene, { characterId, wholeGroup }) => {
      const { name, group } = characterOf(scene.before, characterId)
      const gone = meant(scene.before, characterId, wholeGroup)
      scene.headline(`${wholeGroup && group ? group.name : name} is deleted`, ...gone.map(({ id }) => id))
      removeCharacters(scene, gone)
    },
  ),
}

/** Their spells stay on the spell list, and what they carried stays with nobody. */
export function removeCharacters(scene: Scene, gone: Character[]): void {
  const { characters, items, scrolls } = scene.campaign
  const carried = gone.flatMap(({ id }) => [...ownedBy(items, id), ...ownedBy(scrolls, id)])
  for (const thing of carried) thing.ownerId = null
  if (carried.length > 0) scene.say('Their items and scrolls are kept, carried by nobody.')
  for (const character of gone) {
    scene.record(removed, character, { from: 'characters' })
    delete characters[character.id]
  }
  for (const character of gone) scene.record(departed, character, {})
}
