import type { CommandOf } from '../../engine/command'
import type { Campaign } from '../../engine/state'
import { GAME } from '../../game'
import { groupedBy } from '../../records'
import type { Grid } from '../../tables/read/grid'
import { naming } from '../../tables/read/offer'
import { partyPlace } from '../../world/board'
import { BOOK, keyOf } from '../../world/columns'
import { isInPlay } from '../../world/find'
import type { Character, Sheet } from '../../world/state'
import type { Choices, Correction, FigureKind } from '../choices'
import { recordReader, withNoLevel } from '../record'
import { checkBooks, spellsIn, type Named } from '../spell-names'
import { everyoneIn } from './everyone'
import { spellFinder } from './spell-finder'

/** What a list leaves for the GM to choose. */
export interface Questions {
  /** The names that are already in the campaign. */
  namesakes: string[]
  /** Spells that are in neither the campaign nor a list that describes them. */
  unknown: string[]
  /** Those of them that are close to a known spell. */
  misspelt: Correction[]
  /** How a bare number beside a new spell is read, if there is any. */
  figuresAre?: FigureKind
  /** How many spells the spell list gains. */
  gained: number
}

const BRING_SPELLS = 'If you keep a spell list, add it here too. A later import will skip these spells.'

/** "Wizard 5", "Level 5 Wizard" or "5th-level Wizard". Of "Fighter 3 / Rogue 2", neither is the level. */
const CLASS_AND_LEVEL = [
  /^(?<className>\D*?\p{L}\.?),? \(?(?:level |lvl )?(?<level>[1-9]\d?)\)?$/iu,
  /^(?:level|lvl\.?) ?(?<level>[1-9]\d?),? (?<className>.+)$/i,
  /^(?<level>[1-9]\d?)(?:st|nd|rd|th)[ -]level (?<className>.+)$/i,
]

function withLevelApart(sheet: Partial<Sheet>): Partial<Sheet> {
  const { className, level } =
    CLASS_AND_LEVEL.map((form) => form.exec(sheet.className ?? '')).find(Boolean)?.groups ?? {}
  return level && sheet.level === undefined ? { ...sheet, className, level: Number(level) } : sheet
}

/** Gives each name the character in the campaign who has it. Namesakes are taken in order, those in play first. */
function matcher({ characters }: Campaign): (name: string) => Character | undefined {
  const inTurn = Object.values(characters).sort(
    (one, other) => Number(isInPlay(other)) - Number(isInPlay(one)) || one.seat - other.seat,
  )
  const waiting = groupedBy(inTurn, ({ name }) => keyOf(name))
  return (name) => waiting.get(keyOf(name))?.shift()
}

/** The import that these sheets ask for, with whatever could not be placed. `id` is for the records that it adds. */
export function readParty(campaign: Campaign, grids: Grid[], id: string, choices: Choices) {
  const { people, books, everyone, matching, warnings } = everyoneIn(campaign, grids, choices.placed)

  const gives = (id: string) =>
    people.some(({ cells }) => cells.some(({ meaning }) => meaning?.column.id === id))
  const hasCosts = gives('ppe')
  const { figuresAre = hasCosts ? 'cost' : 'level' } = choices
  const finder = spellFinder(campaign, books.spells, choices.corrections, figuresAre)
  const unwanted = new Set(choices.leftOut.map(keyOf))
  const records = recordReader()
  let inBooks = 0
  const match = matcher(campaign)
  const [namesakes, levelless]: [string[], string[]] = [[], []]
  const characters = everyone.flatMap(({ person, known }) => {
    if (unwanted.has(keyOf(person.name))) return []
    const namesake = match(person.name)
    if (namesake) namesakes.push(namesake.name)
    if (namesake && choices.namesakes === 'skip') return []
    const existing = choices.namesakes === 'add' && people.includes(person) ? undefined : namesake
    if (existing && !isInPlay(existing))
      warnings.push(`${existing.name} is ${existing.retired ? 'retired' : 'off stage'}, and stays so.`)
    const { details, values } = records.read(person, existing)
    const sheet = withLevelApart(details)
    if (!existing && !sheet.level) levelless.push(person.name)

    const spells: Record<string, string[]> = {}
    function note(columnId: string, named: Named): void {
      checkBooks(++inBooks)
      const name = finder.meant(named)
      if (choices.addsSpells || !finder.made.has(name)) (spells[columnId] ??= []).push(name)
    }
    for (const { meaning, text } of person.cells)
      for (const named of meaning?.column.kind === 'spells' ? spellsIn(text, finder.isKnown) : [])
        note(meaning?.column.id ?? BOOK, { ...named, level: named.level ?? meaning?.level })
    for (const { spell, cell = '' } of known)
      for (const named of spell ? [{ name: spell }] : spellsIn(cell, finder.isKnown)) note(BOOK, named)

    const casting =
      sheet.casting ??
      ((existing?.casting ?? 'none') === 'none'
        ? GAME.inForce(campaign).findLast(({ casting }) =>
            casting?.fits(sheet, Object.keys(spells).length > 0),
          )?.casting?.id
        : undefined)
    return {
      ...(existing && { characterId: existing.id }),
      sheet: { ...sheet, ...(casting && { casting }) },
      values,
      spells,
    }
  })

  const { listed, made, unlevelled } = finder
  warnings.push(...records.warnings())
  if (gives('level')) warnings.push(...withNoLevel(levelless))
  warnings.push(...books.warnings, ...naming('Nobody is named', [...books.strangers]))
  const free = [...made.values()].flatMap(({ name, cost }) => (hasCosts && cost === 0 ? name : []))
  const guesses = [...withNoLevel([...unlevelled]), ...naming('Free to cast, as no cost is given:', free)]
  if (choices.addsSpells && guesses.length > 0) warnings.push(...guesses, BRING_SPELLS)
  const spells = choices.addsSpells ? [...listed, ...made.values()] : listed
  const placeId = partyPlace(campaign)
  const command: CommandOf<'importCharacters'> = {
    type: 'importCharacters',
    id,
    characters,
    spells,
    ...(placeId && { placeId }),
  }
  const questions: Questions = {
    namesakes,
    unknown: [...made.keys()],
    misspelt: finder.misspelt(),
    figuresAre: finder.figured.size > 0 ? figuresAre : undefined,
    gained: spells.length,
  }
  return { command, matching, questions, warnings }
}
