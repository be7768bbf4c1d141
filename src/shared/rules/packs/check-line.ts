import { namesIn, type Formula } from '../../dice/formula'
import { parseFormula } from '../../dice/parse'
import type { Game } from '../../engine/game'
import { understood } from '../../engine/run'
import type { Campaign } from '../../engine/state'
import { Refusal } from '../../refusal'
import { attempt } from '../../tables/attempt'
import { slipFor, unknownWord } from '../../tables/nearest'
import { listed } from '../../words'
import { wordOf } from '../../world/names'
import { readVerb, type Phrase } from '../../world/phrase'
import type { LineReading } from '../../world/reading'
import type { Character } from '../../world/state'
import { POOLS } from '../../base/pools/named'
import { namesInLine, readAction, readReminder, type Action } from './action'
import { languageOf, spelled, trackNamed, type Language } from './language'
import { canMove, refuseTooMuch } from './move'
import { losesTheSpell } from './occasion'
import { readRolled } from './rolled'
import { EVENTS } from './when'

const STAND_IN = 'stand-in'
const PHRASE = /(?<![\p{L}\p{N}])[\p{L}_'’]+(?: +[\p{L}_'’]+(?![\p{L}\p{N}]))+/u

/** Refuses a formula or a line that could never work in this campaign. `gives` is always what the event brings. */
export class LineChecker {
  readonly language: Language
  /** A verb is tried on someone who has nothing. */
  readonly #phrase: Omit<Phrase, 'words' | 'typed'>

  constructor(
    readonly game: Game,
    readonly campaign: Campaign,
  ) {
    this.language = languageOf(game, campaign)
    const character = game.newRecord<Character>('characters', STAND_IN, { name: 'Someone' })
    const alone = { ...campaign, characters: { [STAND_IN]: character } }
    this.#phrase = { game, campaign: alone, character, people: [character], singledOut: true, start: '' }
  }

  name(word: string, gives: string[]): void {
    const { eventNames } = this.language
    if (eventNames.includes(word) && !gives.includes(word)) {
      const events = Object.entries(EVENTS).filter(([, event]) => (event.gives as string[]).includes(word))
      throw new Refusal(`“${word}” has a value only in rules for ${listed(events.map(([name]) => name))}.`)
    }
    if (this.language.isName(word)) return
    const known = [...this.language.labels.values()].filter((one) => !eventNames.includes(one))
    throw unknownWord(word.replaceAll('_', ' '), 'a track, a pool or any other name', [...known, ...gives])
  }

  formula(formula: Formula | undefined, gives: string[]): void {
    for (const word of formula ? namesIn(formula) : []) this.name(word, gives)
  }

  /** Where the grammar would only say what it expected, this names the usual causes. */
  parsing<Value>(formulas: string, gives: string[], parse: () => Value): Value {
    const { value, refusal } = attempt(parse)
    if (!refusal) return value
    if (/\d\.\d/.test(formulas)) throw new Refusal('Use whole numbers. For a half, divide by 2.')
    const [phrase] = PHRASE.exec(spelled(formulas, this.language).replace(/ (and|or|x) /gi, ' & ')) ?? []
    if (phrase) this.name(phrase, gives)
    throw refusal
  }

  /** A choice that finds nothing, such as a place, may yet find it in play. */
  #reading({ command, needs, completions }: LineReading): void {
    if (command) understood(this.game, command)
    else if (!completions) throw new Refusal(needs ?? 'This line is not complete.')
  }

  #anyValue = (word: string) => (this.language.isName(word) ? 1 : undefined)

  #verb({ verb, rest }: Action & { type: 'verb' }, gives: string[]): void {
    if (verb.instead)
      throw new Refusal('A rule cannot make an attack. Use “save”, “wound” or “is” for what it does.')
    const amount = verb.amount && attempt(() => parseFormula(spelled(rest, this.language))).value
    if (amount) this.formula(amount, gives)
    const { refusal } = attempt(() =>
      this.parsing(verb.amount ? rest : '', gives, () =>
        this.#reading(readVerb(verb, this.#phrase, rest, this.#anyValue)),
      ),
    )
    if (!refusal) return
    // A slip in a length, as in "dazed for Sinn rounds", makes it no time at all.
    const known = [...this.language.labels.values()]
    for (const word of rest.match(/\p{L}+/gu)?.slice(1) ?? [])
      if (slipFor(word, known)) this.name(wordOf(word), gives)
    throw refusal
  }

  #move({ name, amount }: Action & { type: 'move' }, gives: string[]): void {
    this.name(name, gives)
    const isPool = this.language.names.has(name)
      ? name in POOLS
      : name !== 'day' && !this.language.eventNames.includes(name) && !this.language.stats.has(name)
    const track = trackNamed(this.language, name)
    if (!(track ? canMove(track) : isPool))
      throw new Refusal(`A rule can read “${name}” but not change it. Add a track of your own for that.`)
    this.formula(amount, gives)
    refuseTooMuch(amount)
  }

  line(line: string, gives = this.language.eventNames): void {
    const { game, campaign, language } = this
    const action = this.parsing(/[-+−–=].*/.exec(line)?.[0] ?? '', gives, () => readAction(line, language))
    for (const word of namesInLine(action.text, language)) this.name(word, gives)
    if (losesTheSpell(action)) return
    if (action.type === 'verb') this.#verb(action, gives)
    else if (action.type === 'move') this.#move(action, gives)
    else if (action.type === 'roll') {
      const rolled = readRolled(game, campaign, action.rest, language)
      this.formula('dice' in rolled ? rolled.dice : rolled.modifier, gives)
    } else if (action.type === 'remind')
      this.#reading(readReminder(game, campaign, action.rest, this.#anyValue))
  }
}
