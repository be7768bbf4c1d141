import type { CommandOf } from '../../engine/command'
import type { Campaign } from '../../engine/state'
import { listOf } from '../../fields'
import { Refusal } from '../../refusal'
import { boardOf } from '../board'
import { bookOf, ownedBy } from '../find'
import { matching } from '../match'
import { idsOf, type Phrase, type Verb } from '../phrase'
import { choosing, lineOf, type LineReading } from '../reading'
import type { Item } from '../state'
import { readSubjects, rowHandle, whoIsMeant } from '../subjects'
import { spellHint } from './hint'
import { unitOf } from './unit'

type CastCommand = CommandOf<'cast'>

const MOST_OFFERED = 40

const EXTRAS = { times: /^[x×*](\d+)$/, cost: /^(\d+)(?:ppe|hp)$/, points: /^(\d+)pts?$/ }

/** Takes "x2", "12ppe" and "9pts" out of the words, wherever they are. */
export function readExtras(words: string[]): {
  extras: Pick<CastCommand, keyof typeof EXTRAS>
  rest: string[]
  /** The words that were taken out. */
  taken: string[]
  unit?: string
} {
  const extras: Record<string, number> = {}
  const joined = words
    .join(' ')
    .replace(/(\d) (ppe|hp|pts?)\b/g, '$1$2')
    .replace(/(^| )([x×*]) (\d)/g, '$1$2$3')
  const rest = joined.split(' ').filter((word) => {
    const [field, pattern] = Object.entries(EXTRAS).find(([, extra]) => extra.test(word)) ?? []
    if (field && field in extras) throw new Refusal(`“${word}” is given beside another of its kind.`)
    if (field && pattern) extras[field] = Number(pattern.exec(word)?.[1])
    return word !== '' && !field
  })
  const taken = joined.split(' ').filter((word) => word !== '' && !rest.includes(word))
  return { extras, rest, taken, unit: /\d(ppe|hp)\b/.exec(joined)?.[1] }
}

export const AIMS = ['at', 'on']

function namesPeople(campaign: Campaign, words: string[]): boolean {
  const { people, rest } = readSubjects(campaign, words)
  return people.length > 0 && rest.length === 0
}

/** Reads a spell or a bare level, and then any targets: "agony at mira rook". A spell's own name may have "at" in it. */
export function readCast(
  phrase: Pick<Phrase, 'game' | 'campaign'>,
  start: string,
  words: string[],
  cast: CastCommand,
  read = (spell: string[], aimed: CastCommand) => readSpell(phrase, start, spell, aimed),
): LineReading {
  const { campaign } = phrase
  const { rest, taken } = readExtras(words)
  const at = rest.findLastIndex((word, index) => index > 0 && AIMS.includes(word))
  const spells = listOf(campaign.spells)
  if (matching(rest, spells).exact) return read(words, cast)
  if (at < 0) {
    const whole = read(words, cast)
    if (whole.command || whole.completions?.length) return whole
    // As with an attack, the targets may follow the name at once.
    const end = rest.findLastIndex(
      (_, index) =>
        index > 0 &&
        matching(rest.slice(0, index), spells).all.length > 0 &&
        namesPeople(campaign, rest.slice(index)),
    )
    if (end < 0) return whole
    return readCast(phrase, start, [...rest.toSpliced(end, 0, 'at'), ...taken], cast, read)
  }
  const [spell, aim] = [[...rest.slice(0, at), ...taken], rest.slice(at)]
  const { people, rest: unread } = readSubjects(campaign, aim.slice(1))
  if (people.length > 0 && unread.length === 0) {
    const reading = read(spell, { ...cast, targetIds: idsOf(people) })
    return {
      ...reading,
      completions: reading.completions?.map((one) => ({ ...one, line: lineOf(one.line.trim(), ...aim) })),
    }
  }
  const whole = read(words, cast)
  if (whole.command) return whole
  if (unread.length > 0) return whoIsMeant(campaign, [start, ...spell].join(' '), aim, unread)
  return {
    needs: 'At whom?',
    completions: boardOf(campaign).rows.map((row) => ({
      label: row.name,
      hint: 'target',
      line: lineOf(start, ...spell, ...aim, rowHandle(campaign, row)),
    })),
  }
}

/** The caster's own book is tried first, unless another spell is named in full. */
function readSpell(
  { game, campaign }: Pick<Phrase, 'game' | 'campaign'>,
  start: string,
  words: string[],
  cast: CastCommand,
): LineReading {
  const { extras, rest, taken, unit } = readExtras(words)
  const caster = campaign.characters[cast.characterId]
  const paidIn = unitOf(game, caster)
  if (unit && unit !== paidIn?.toLowerCase().replaceAll('.', ''))
    return { needs: `That cast is paid in ${paidIn}` }
  const given: CastCommand = { ...cast, ...extras, ...(extras.cost !== undefined && { unit: paidIn }) }
  const level = /^(?:level ?|l)?(-?\d+)$/.exec(rest.join(' '))
  if (level) return { command: { ...given, level: Number(level[1]) } }

  const book = caster ? bookOf(campaign, caster) : []
  if (rest.length === 0 && book.length === 0) return { needs: 'Which spell or level?' }
  const known = matching(rest, book)
  const listed = rest.length === 0 || known.exact ? known : matching(rest, listOf(campaign.spells))
  const { all } = known.all.length === 0 || listed.exact ? listed : known
  const spells = all
    .slice(0, MOST_OFFERED)
    .map((spell) => ({ ...spell, hint: spellHint(game, campaign, caster, spell) }))
  return choosing(
    start,
    rest,
    spells,
    'spell',
    ({ id }) => ({
      command: {
        ...given,
        ...(cast.ritual ? { ritual: { ...cast.ritual, spellIds: [id] } } : { spellId: id }),
      },
    }),
    taken,
  )
}

function readRitual(phrase: Phrase): LineReading {
  const { people, character, singledOut, start, words } = phrase
  // With nobody singled out, the first of them who can cast leads.
  const leader = singledOut ? character : (people.find(({ casting }) => casting !== 'none') ?? character)
  const helperIds = idsOf(people.filter((person) => person !== leader))
  return readCast(phrase, start, words, { type: 'cast', characterId: leader.id, ritual: { helperIds } })
}

/** Two potions that differ in nothing are no choice. */
const oneOfEach = (items: Item[]) =>
  [
    ...new Map(items.toReversed().map((item) => [JSON.stringify({ ...item, id: '' }), item])).values(),
  ].reverse()

function readUse({ campaign, character, start, words }: Phrase): LineReading {
  const { extras, rest, taken } = readExtras(words)
  if (extras.cost !== undefined || extras.points !== undefined)
    return { needs: 'An item takes no cost or points.' }
  return choosing(
    start,
    rest,
    oneOfEach(ownedBy(campaign.items, character.id)),
    'item',
    ({ id, name, alwaysOn, active }) => {
      if (!alwaysOn || active)
        return { command: { type: 'cast', characterId: character.id, itemId: id, ...extras } }
      return taken.length > 0
        ? { needs: `${name} is only switched on, so it takes no “${taken[0]}”.` }
        : { command: { type: 'switchItem', itemId: id, active: true } }
    },
    taken,
  )
}

function readScroll(phrase: Phrase): LineReading {
  const { campaign, character, start, words } = phrase
  const scrolls = new Map(
    ownedBy(campaign.scrolls, character.id).map(({ id, spellId }) => [
      spellId,
      { id, name: campaign.spells[spellId]?.name ?? '' },
    ]),
  )
  return readCast(phrase, start, words, { type: 'cast', characterId: character.id }, (spell, cast) =>
    choosing(start, spell, [...scrolls.values()], 'scroll', ({ id }) => ({
      command: { ...cast, scrollId: id },
    })),
  )
}

export const castVerbs: Verb[] = [
  {
    name: 'cast',
    hint: 'a spell or a level',
    read: (phrase) =>
      readCast(phrase, phrase.start, phrase.words, { type: 'cast', characterId: phrase.character.id }),
  },
  { name: 'use', hint: 'an item', read: readUse },
  { name: 'ritual', hint: 'a spell or a level', group: true, read: readRitual },
  { name: 'read', hint: 'a scroll', read: readScroll },
]
