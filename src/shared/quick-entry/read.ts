import { looksLikeDice } from '../dice/parse'
import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { attempt } from '../tables/attempt'
import { lookupIn } from '../world/amounts'
import { spellHint } from '../world/cast/hint'
import { AIMS, readCast, readExtras } from '../world/cast/verbs'
import { bookOf, hasMagic, inPlay } from '../world/find'
import { matching, typedWordsOf, wordsOf } from '../world/match'
import { readVerb, verbCalled, verbsOf, type Verb } from '../world/phrase'
import { lineOf, type Completion, type LineReading } from '../world/reading'
import type { Character } from '../world/state'
import { handlesOf, picksFor, readSubjects } from '../world/subjects'
import { formulaValues } from '../world/values'
import { readNewcomer } from './newcomer'
import { readDice, readNight, readRoll, readSpan } from './world'

const KEYWORDS = {
  roll: 'a table or dice',
  night: 'sleep until dawn',
  round: 'advance a round',
  note: 'write in the journal',
  all: 'the whole party',
}

function orNeeds(read: () => LineReading): LineReading {
  const { value, refusal } = attempt(read)
  return refusal ? { needs: refusal.message } : value
}

function spellCompletions(game: Game, campaign: Campaign, character: Character, start: string): Completion[] {
  return bookOf(campaign, character).map((spell) => ({
    label: spell.name,
    hint: spellHint(game, campaign, character, spell),
    line: `${start} cast ${spell.name} `,
  }))
}

function isInBook(campaign: Campaign, character: Character, words: string[]): boolean {
  const { rest } = readExtras(words)
  const at = rest.findLastIndex((word, index) => index > 0 && AIMS.includes(word))
  const book = bookOf(campaign, character)
  return [rest, at < 0 ? [] : rest.slice(0, at)].some(
    (name) => name.length > 0 && matching(name, book).all.length > 0,
  )
}

/** What a character can name in place of a verb, such as their attacks. */
const deedsOf = (game: Game, campaign: Campaign, character: Character) =>
  verbsOf(game, campaign).flatMap(
    ({ instead }) => instead?.names(character).map((deed) => ({ ...deed, instead })) ?? [],
  )

function readPhrase(
  game: Game,
  campaign: Campaign,
  people: Character[],
  start: string,
  [word, ...words]: string[],
  typed: string[],
): LineReading {
  const [character] = people
  if (!character) return {}
  const alone = people.length === 1
  const claims = ({ short, givesWay }: Verb) =>
    givesWay ? -1 : Number(short !== undefined && Boolean(word?.startsWith(short)))
  const offered = game.inForce(campaign).flatMap(({ verbs }) => verbs ?? [])
  const verbs = offered
    .filter(({ name, group }) => (alone || group) && name.startsWith(word ?? ''))
    .filter(({ instead }) => instead?.names(character).length !== 0)
    .sort((one, other) => claims(other) - claims(one))
  const completions = verbs.map(({ name, hint }) => ({ label: name, hint, line: `${start} ${name} ` }))
  const deeds = deedsOf(game, campaign, character)
  if (!word) {
    const spells = alone ? spellCompletions(game, campaign, character, start) : []
    return {
      needs: `What ${alone ? `does ${character.name}` : 'do they'} do?`,
      completions: [
        ...spells,
        ...deeds.map(({ name, hint = '' }) => ({ label: name, hint, line: lineOf(start, name) })),
        ...completions,
      ],
      spells: spells.length,
    }
  }
  if (alone && word === 'roll')
    return readRoll(game, campaign, `${start} roll`, words.join(' '), character.id)

  const exact = verbCalled(verbsOf(game, campaign), word)
  if (exact && !alone && !exact.group) return { needs: `Name one character to ${exact.name}.` }
  const namesSpell = alone && !exact && isInBook(campaign, character, [word, ...words])
  const verb = exact ?? (namesSpell ? undefined : verbs[0])
  const phrase = { game, campaign, character, people, singledOut: start !== 'all', start }
  const [deed] = exact ? [] : matching([word], deeds).all
  const done = deed && orNeeds(() => deed.instead.read({ ...phrase, words: [word, ...words], typed }))
  if (done && (done.command || (!verb && !namesSpell))) return done
  if (!verb && !alone)
    return {
      needs: `Together they can: ${offered.flatMap(({ name, group }) => (group ? name : [])).join(', ')}.`,
    }
  const asSpell = () =>
    readCast({ game, campaign }, `${start} cast`, [word, ...words], {
      type: 'cast',
      characterId: character.id,
    })
  // With no verb, the words are a spell or a level.
  if (!verb) {
    const reading = asSpell()
    if (reading.command || reading.completions?.length || hasMagic(character) || !deeds[0]) return reading
    return {
      needs: `“${word}” is not understood. To attack, type “${start} ${deeds[0].name.toLowerCase()}” and a target.`,
    }
  }
  const spell = verb.givesWay && !exact && alone ? orNeeds(asSpell) : undefined
  if (spell?.command) return spell
  const reading = orNeeds(() =>
    readVerb(
      verb,
      { ...phrase, start: `${start} ${verb.name}` },
      typed.slice(typed.length - words.length).join(' '),
      lookupIn(formulaValues(game, campaign, { characterId: alone ? character.id : null })),
    ),
  )
  // "Heal Wounds" starts with a verb.
  if (
    !reading.command &&
    alone &&
    (words.length > 0 || verb.givesWay) &&
    isInBook(campaign, character, [word, ...words])
  )
    return asSpell()
  return exact || words.length > 0 ? reading : { ...reading, completions }
}

/** The start of a verb that gives way is the start of a name first. */
function isVerb(game: Game, campaign: Campaign, word: string): boolean {
  const verbs = verbsOf(game, campaign).filter(({ name }) => name.startsWith(word))
  const startsName = () =>
    inPlay(campaign).some(({ name }) => wordsOf(name).some((part) => part.startsWith(word)))
  return verbs.some(({ name, givesWay }) => !givesWay || name === word) || (verbs.length > 0 && !startsName())
}

function readPeople(game: Game, campaign: Campaign, words: string[], typed: string[]): LineReading {
  const { named, people, rest, candidates } = readSubjects(campaign, words, {
    isVerb: (word) => isVerb(game, campaign, word),
    isSpell: (rest, one) =>
      isInBook(campaign, one, rest) ||
      deedsOf(game, campaign, one).some(({ name }) => wordsOf(name)[0] === rest[0]),
  })
  function whichCharacter(start: string): LineReading {
    const completions = picksFor(campaign, rest, (word) => isVerb(game, campaign, word)).map(
      ({ row, handle, length, hint }) => ({
        label: row.name,
        hint,
        line: lineOf(start, handle, ...typed.slice(typed.length - rest.length + length)),
      }),
    )
    return { completions, needs: candidates.length > 0 ? 'Which character?' : undefined }
  }
  if (people.length === 0) return whichCharacter('')
  const start = [...handlesOf(campaign, named), ...(people.length > named.length ? ['all'] : [])].join(' ')
  const reading = readPhrase(game, campaign, people, start, rest, typed)
  const stuck = !reading.command && !reading.completions?.length && candidates.length > 1
  return { ...(stuck ? whichCharacter(start) : reading), characterIds: people.map(({ id }) => id) }
}

function readLine(game: Game, campaign: Campaign, line: string, newId: string): LineReading {
  const words = wordsOf(line)
  const [first = '', ...rest] = words
  const typed = typedWordsOf(line)
  const after = line.replace(/^\S+\s*/, '')
  if (line.startsWith('+')) return readSpan(campaign, line)
  if (line.startsWith('@')) return readNewcomer(game, campaign, line, newId)
  if (first === 'note') return { command: { type: 'note', text: after } }
  if (first === 'roll') return readRoll(game, campaign, 'roll', after)

  const formed = game.ruleSets.map((ruleSet) => ruleSet.readFirst?.(game, campaign, line)).find(Boolean)
  if (formed) return formed

  const more = game.shown(
    campaign,
    'keywords',
    game.gather(({ keywords }) => keywords),
  )
  const keyed = Object.hasOwn(more, first)
    ? more[first]?.read({ game, campaign, text: after, newId })
    : undefined
  if (keyed?.command) return keyed

  const people = readPeople(game, campaign, words, typed)
  const ofPlace = () =>
    game
      .inForce(campaign)
      .map((ruleSet) => ruleSet.readLine?.(campaign, words, typed))
      .find(Boolean)
  // "hall" is the Hall before it is short for Halle.
  const inName = ({ name }: { name: string }) => wordsOf(name).includes(first)
  const meansPlace = Object.values(campaign.places).some(inName) && !inPlay(campaign).some(inName)
  if (people.command) return (meansPlace && ofPlace()) || people
  if (keyed) return keyed
  const hints = [
    ...Object.entries(KEYWORDS),
    ...Object.entries(more).map(([name, { hint }]) => [name, hint] as const),
  ]
  const keywords = hints.filter(([name]) => name.startsWith(first))
  const keyword =
    keywords.find(([name]) => name === first)?.[0] ??
    (people.characterIds || people.needs ? undefined : keywords[0]?.[0])
  if (keyword === 'roll' && rest.length > 0) return readRoll(game, campaign, 'roll', after)
  if (keyword === 'night' && (first.length > 1 || rest.length > 0)) return readNight(campaign, rest)
  if (keyword === 'round' && rest.length === 0) return { command: { type: 'rounds' } }
  if (!people.characterIds && looksLikeDice(line)) return readDice(campaign, line)

  const completions =
    rest.length > 0
      ? []
      : keywords.flatMap(([name, hint]) => (name === first ? [] : { label: name, hint, line: `${name} ` }))
  return (
    ofPlace() ?? {
      ...people,
      completions: [...(people.completions ?? []), ...completions],
    }
  )
}

/** Reads a line of quick entry into the same command that a button would issue. `newId` is for an NPC that it may add. */
export function readQuickEntry(game: Game, campaign: Campaign, text: string, newId: string): LineReading {
  return text.trim() === '' ? {} : orNeeds(() => readLine(game, campaign, text.trim(), newId))
}
