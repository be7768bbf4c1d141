import { isSecret } from '../../engine/audience'
import { defineFact } from '../../engine/facts'
import { isKnown } from '../../engine/filter'
import { performWithin } from '../../engine/run'
import type { Scene } from '../../engine/scene'
import type { Campaign, Holder } from '../../engine/state'
import { dayText } from '../../engine/time'
import { tracksOf, type Track } from '../../engine/tracks'
import { Refusal } from '../../refusal'
import { figure } from '../../words'
import { withBracketsWorkedOut } from '../../world/amounts'
import { partyPlace } from '../../world/board'
import { inPlay, PARTY, presentAt } from '../../world/find'
import { typedWordsOf } from '../../world/match'
import { readVerb } from '../../world/phrase'
import type { LineReading } from '../../world/reading'
import type { Character } from '../../world/state'
import { secrecyOf } from '../../world/tables/hidden'
import { actOn, drawFor } from '../../world/tables/roll-commands'
import { poolNamed } from '../../world/values'
import { readState } from '../../base/conditions/commands'
import { isOfMany, readReminder, type Action } from './action'
import { canMove, move, type Move } from './move'
import type { Numbers } from './numbers'
import { losesTheSpell } from './occasion'
import { PURPOSES } from './purposes'
import { ownRollsOf, readRolled } from './rolled'
import { rulebookOf } from './rulebook'
import { isEnding, isPlainToSee } from './secrecy'

type Of<Type> = Action & { type: Type }

type Result = { day: string; what: string; named: boolean; text: string }

const resultText = (name: string, { day, what, named, text }: Result) =>
  `${day}${what}${named ? ` for ${name}` : ''}: ${text}`

export const rolled = defineFact<Result>('ruleRolled', {
  weight: 'consequence',
  memorable: true,
  words: resultText,
  players: resultText,
})

const noted = defineFact<Result>('ruleNoted', {
  weight: 'consequence',
  words: (name, { day, named, text }) => `${day}${named ? `${name}: ` : ''}${text}`,
})

function result({ campaign, unasked }: Scene, { id }: Holder, what: string, text: string): Result {
  return { day: unasked ? `${dayText(campaign, campaign.day)}, ` : '', what, named: id !== PARTY, text }
}

/** What is said of a place is said of everyone there, and what is said of the party, of each of them. */
export function peopleMeant(campaign: Campaign, { of }: Action, { id }: Holder): Character[] {
  const character = campaign.characters[id]
  if (of === 'here' && (character || id === PARTY))
    return presentAt(campaign, character ? character.placeId : (partyPlace(campaign) ?? null))
  if (of === 'all' || id === PARTY) return inPlay(campaign).filter(({ npc }) => !npc)
  return character ? [character] : presentAt(campaign, id)
}

/** The tracks that a line moves, each with the numbers that its amount is read from. */
export function movesOf(scene: Scene, action: Of<'move'>, numbers: Numbers): [Move, Numbers][] {
  const { game, campaign } = scene
  const { name, change, amount } = action
  const named = rulebookOf(game, campaign).names.get(name)
  const shared = named && 'track' in named ? named.track : undefined
  if (shared && named && named.of !== 'character') {
    const holder = numbers.holders[named.of]
    if (!holder) throw new Refusal(`${numbers.subject.name} is in no place.`)
    return [[{ track: shared, holder, change, amount }, numbers]]
  }
  const people = peopleMeant(campaign, action, numbers.subject)
  const moves: [Move, Numbers][] = []
  for (const holder of people) {
    // One who is singled out takes on a track that they did not have.
    const given = shared?.word && holder.id === numbers.subject.id && !action.of
    const has = (track: Track) => given || tracksOf(game, campaign, holder).includes(track)
    const track = shared ? has(shared) && shared : poolNamed(game, campaign, holder, name)
    if (track && canMove(track)) moves.push([{ track, holder, change, amount }, numbers.of(holder)])
  }
  if (moves.length === 0 && people.length === 1 && !action.of && people[0]?.id === numbers.subject.id)
    throw numbers.lacking(name)
  return moves
}

function roll(scene: Scene, rest: string, numbers: Numbers, open: boolean): void {
  const { game, campaign, before } = scene
  const { subject, holders, given } = numbers
  const purpose = PURPOSES.roll(subject)
  const what = readRolled(game, before, rest, rulebookOf(game, campaign))
  const tell = (name: string, text: string, secret: boolean) =>
    scene.secretIf(secret, () => scene.record(rolled, subject, result(scene, subject, name, text)))
  if ('dice' in what) {
    const { total } = numbers.roll(what.dice, scene.dice(purpose, rest))
    // A total would give away whatever the formula names.
    return tell(rest, figure(total), Object.keys(numbers.valuesFor(what.dice)).length > 0)
  }
  const { table } = what
  const modifier = what.modifier ? numbers.roll(what.modifier, scene.dice(purpose, rest)).total : 0
  const own = ownRollsOf(game)[table.id]
  if (own) return performWithin(scene, own.command((holders.holder ?? holders.character)?.id, modifier))
  const rolledFor = { characterId: holders.character?.id, holderId: holders.holder?.id }
  const draw = drawFor(scene, rolledFor, given)
  const results = draw.results(table, modifier)
  const { rows, totals } = secrecyOf(scene, draw, rolledFor)
  const secret = rows && !open
  for (const text of results) if (text) tell(table.name, text, secret || totals)
  for (const warning of draw.warnings) scene.warn(warning)
  scene.explain(`Rolled ${draw.workings.join(' · ')}`)
  scene.concerns(table.id)
  scene.secretIf(secret, () => actOn(scene, draw, subject))
}

function obey(scene: Scene, { command, needs }: LineReading): void {
  if (!command) throw new Refusal(needs ?? 'It does not apply.')
  performWithin(scene, command)
}

/** There is nothing wrong in ending a condition that someone does not have. A secret ends none that the players see. */
function end(scene: Scene, { command }: LineReading, holder: Holder): void {
  if (command?.type !== 'endConditions') return
  const { campaign } = scene
  const isSeen = scene.inSecret && isKnown(scene.game, campaign, holder)
  const conditionIds = command.conditionIds.filter((id) => !isSeen || campaign.conditions[id]?.hidden)
  if (conditionIds.length > 0) performWithin(scene, { ...command, conditionIds })
  else
    scene.warn(
      `${holder.name} stays ${campaign.conditions[command.conditionIds[0] ?? '']?.text}. Its end is secret, and the players would see it.`,
    )
}

function say(scene: Scene, action: Of<'verb'>, numbers: Numbers): void {
  const { game, campaign } = scene
  const { verb, rest } = action
  const carryOut = isEnding(action) ? end : obey
  const { holder: place } = numbers.holders
  const isOfPlace = action.of === 'place' || (!action.of && numbers.subject.id === place?.id)
  if (isOfPlace && ['is', 'not'].includes(verb.name)) {
    if (!place) throw new Refusal(`${numbers.subject.name} is in no place.`)
    const typed = typedWordsOf(
      `${verb.name === 'not' ? 'not ' : ''}${withBracketsWorkedOut(rest, numbers.lookup)}`,
    )
    return carryOut(scene, readState(campaign, [place.id], '', typed, numbers.lookup), place)
  }
  const people = peopleMeant(campaign, action, numbers.subject)
  if (scene.inSecret && isPlainToSee(action) && !people.every(isSecret))
    throw new Refusal('Its cause is secret, and the players would see it.')
  for (const character of people) {
    if (losesTheSpell(action)) {
      const spellIds = numbers.occasion?.spellIds ?? []
      if (spellIds.length === 0) throw new Refusal('There is no named spell to lose.')
      performWithin(scene, { type: 'loseSpells', characterId: character.id, spellIds })
      continue
    }
    const phrase = { game, campaign, character, people: [character], singledOut: true, start: '' }
    carryOut(scene, readVerb(verb, phrase, rest, numbers.of(character).lookup), character)
  }
}

/** Does one line, of a rule that the GM may have ticked `open`. Throws a `Refusal` if it cannot apply. */
export function perform(scene: Scene, action: Action, numbers: Numbers, open: boolean): void {
  const { game, campaign } = scene
  const { subject, lookup } = numbers
  switch (action.type) {
    case 'move':
      for (const [made, read] of movesOf(scene, action, numbers))
        move(scene, made, read, PURPOSES.move(made.track.id, made.holder))
      break
    case 'verb':
      say(scene, action, numbers)
      break
    case 'roll':
      for (const one of isOfMany(action)
        ? peopleMeant(campaign, action, subject)
        : [(action.of && numbers.holders.holder) || subject])
        scene.secretIf(action.secretly, () => roll(scene, action.rest, numbers.of(one), open))
      break
    case 'note':
      scene.record(noted, subject, result(scene, subject, '', withBracketsWorkedOut(action.rest, lookup)))
      break
    case 'remind':
      obey(scene, readReminder(game, campaign, action.rest, lookup))
  }
}
