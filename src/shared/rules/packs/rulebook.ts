import { hasDice, namesIn } from '../../dice/formula'
import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import type { Track } from '../../engine/tracks'
import { remembered, rememberedByText } from '../../records'
import { attempt } from '../../tables/attempt'
import { wordOf } from '../../world/names'
import { statsInUse } from '../../world/stat-names'
import { isOfMany, namesInLine, readAction, type Action } from './action'
import { formulasIn, parseCondition, wordTestsIn, type IfClause } from './condition'
import { languageOf, poolsOnSheets, spelled, trackNamed, type Language } from './language'
import { losesTheSpell } from './occasion'
import { givesAway, hiddenAmong, movesHidden } from './secrecy'
import { lineText } from './sentences'
import { packsIn, type OwnRule, type Pack } from './state'
import { readWhen, ROLL_NAMES, type Event, type When } from './when'

/** A rule, read and ready to run. */
export interface Rule {
  pack: Pack
  written: OwnRule
  /** What the GM is told that it is. */
  title: string
  /** Tells it from every other rule in the campaign, wherever it stands and however it is worded. */
  key: string
  when: When
  condition?: IfClause
  rolls: boolean
  do: Action[]
  else: Action[]
  /** The names that it watches or tests. */
  tested: string[]
  /** Every name that it reads or moves. */
  names: string[]
  /** Those of them that say whom it is for. */
  about: string[]
  /** Those of them that a d20 brings, without which it is passed over. */
  ofRoll: string[]
  /** It tests the event's spell, or takes it away. */
  ofSpell: boolean
  /** It tests its subject's conditions. */
  ofConditions: boolean
  /** The GM's own tracks among those, which whoever sets it off must have. */
  needs: Track[]
  /** The lines that the players are not told of, because they would give a hidden track away. */
  secret: Set<Action>
  /** Why it cannot run, as when another pack that it leans on is gone. */
  flaw?: string
}

type Watching = Rule & { when: Extract<When, { value: number }> }

/** The rules of the packs that are on, and the words that they may use. */
export interface Rulebook extends Language {
  rules: Rule[]
  on: Partial<Record<Event, Rule[]>>
  /** The rules that wait for a number to rise or fall, in their order. */
  watching: Watching[]
  /** The tracks that anyone takes on at their first cast. */
  forCasters: Track[]
  /** A line under a rule or in a table's row. Throws a `Refusal` if it cannot be read. */
  line(text: string): { action: Action; sentence: string; givesAway: boolean }
}

function readRule(pack: Pack, written: OwnRule, at: number, book: Language): Rule[] {
  const when = attempt(() => readWhen(written.when)).value
  if (!when) return []
  const { value: read, refusal } = attempt(() => ({
    condition: written.if.trim() ? parseCondition(spelled(written.if, book)) : undefined,
    do: written.do.map((line) => readAction(line, book)),
    else: written.else.map((line) => readAction(line, book)),
  }))
  const formulas = read?.condition ? formulasIn(read.condition) : []
  const actions = read ? [...read.do, ...read.else] : []
  const tested = [...('value' in when ? [wordOf(when.name)] : []), ...formulas.flatMap(namesIn)]
  const namesOf = (lines: Action[]) => [
    ...new Set([...tested, ...lines.flatMap(({ text }) => namesInLine(text, book))]),
  ]
  // A line for several reads each one's own numbers, which say nothing of who can set the rule off.
  const own = namesOf(actions.filter((action) => !isOfMany(action)))
  const about = namesOf(actions).filter((word) => own.includes(word) || book.names.get(word)?.of === 'holder')
  const needs = about.flatMap((word) => trackNamed(book, word) ?? []).filter(({ word }) => word)
  const inWords = read?.condition ? wordTestsIn(read.condition).map(({ of }) => of) : []
  return [
    {
      pack,
      written,
      title: `${pack.name}, rule ${at + 1}`,
      key: `${pack.id}-${written.id}`,
      when,
      do: [],
      else: [],
      ...read,
      rolls: formulas.some(({ root }) => hasDice(root)),
      tested,
      names: namesOf(actions),
      about,
      ofRoll: namesOf(actions).filter((word) => ROLL_NAMES.includes(word) && book.eventNames.includes(word)),
      ofSpell: inWords.some((of) => of !== 'they') || actions.some(losesTheSpell),
      ofConditions: inWords.includes('they'),
      needs,
      secret: new Set(written.open ? [] : actions.filter((action) => givesAway(action, book, tested))),
      flaw: refusal?.message,
    },
  ]
}

/** The amount of a button that names a hidden track is kept from the players, so what is made of it must be too. */
function hideAmounts(buttonRules: Rule[], book: Language): void {
  const closed = buttonRules.filter(({ written }) => !written.open)
  const buttonOf = ({ when }: Rule) => 'name' in when && wordOf(when.name)
  const hidden = new Set(closed.filter(({ names }) => hiddenAmong(names, book).length > 0).map(buttonOf))
  for (const rule of closed.filter((one) => hidden.has(buttonOf(one))))
    for (const action of [...rule.do, ...rule.else])
      if (
        !movesHidden(action, book) &&
        [...rule.tested, ...namesInLine(action.text, book)].includes('amount')
      )
        rule.secret.add(action)
}

const asText = remembered((names: string[]) => names.join('\n'))

const books = new WeakMap<Pack[], Rulebook & { pools: string; statNames: string }>()

export function rulebookOf(game: Game, campaign: Campaign): Rulebook {
  const [packs, pools] = [packsIn(campaign), poolsOnSheets(campaign)]
  const statNames = asText(statsInUse(game, campaign))
  const kept = books.get(packs)
  if (kept?.pools === pools && kept.statNames === statNames) return kept
  const language = languageOf(game, campaign)
  const rules = packs.flatMap((pack) =>
    pack.on ? pack.rules.flatMap((rule, at) => readRule(pack, rule, at, language)) : [],
  )
  const on: Rulebook['on'] = {}
  for (const rule of rules) (on[rule.when.event] ??= []).push(rule)
  hideAmounts(on.button ?? [], language)
  const watching = rules.filter((rule): rule is Watching => 'value' in rule.when)
  const casterIds = packs.flatMap(({ tracks }) =>
    tracks.flatMap((one) => (one.for === 'casters' ? one.id : [])),
  )
  const forCasters = game.tracksIn(campaign).filter(({ id }) => casterIds.includes(id))
  const line = rememberedByText((text) => {
    const action = readAction(text, language)
    return { action, sentence: lineText(text, language), givesAway: givesAway(action, language) }
  })
  const book = { ...language, rules, on, watching, forCasters, line, pools, statNames }
  books.set(packs, book)
  return book
}

export const ruleAt = (game: Game, campaign: Campaign, packId: string, at: number) =>
  rulebookOf(game, campaign).rules.find(
    ({ pack, written }) => pack.id === packId && pack.rules[at] === written,
  )
