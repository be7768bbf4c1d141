import { distance } from 'fastest-levenshtein'
import { Refusal } from '../refusal'
import { folded } from '../words'

/** Up to this many choices are all named. */
const FEW = 6

const lettersOf = (word: string) => [...word].sort().join('')

/** How many slips of the hand apart two words are. Two letters that changed places are one. */
const slipsBetween = (one: string, other: string) =>
  distance(one, other) / (lettersOf(one) === lettersOf(other) ? 2 : 1)

const digitsOf = (word: string) => word.replace(/\D/g, '')

/**
 * The name that a word is so near to that it is more likely a slip than a new name. A longer name leaves room for
 * two, and "Ward 2" is no slip for "Ward 1".
 */
export function slipFor(word: string, names: string[]): string | undefined {
  const typed = folded(word)
  return names.find((name) => {
    const other = folded(name)
    if (other.length < 3 || other === typed || digitsOf(other) !== digitsOf(typed)) return false
    return slipsBetween(typed, other) <= (other.length < 8 ? 1 : 2)
  })
}

function nearest(word: string, choices: string[]): { name?: string; isClose: boolean } {
  const [typed, plain] = [folded(word).slice(0, 200), choices.map(folded)]
  const begun = typed.length > 2 && plain.find((one) => one.startsWith(typed) || typed.startsWith(`${one} `))
  const slips = plain.map((one) => slipsBetween(typed, one))
  const fewest = slips.reduce((least, count) => Math.min(least, count), Infinity)
  return {
    name: choices[begun ? plain.indexOf(begun) : slips.indexOf(fewest)],
    isClose: Boolean(begun) || fewest <= Math.max(1, typed.length / 2),
  }
}

/** The question to put after a sentence, if one of the choices is close to the word. */
export function didYouMean(word: string, choices: string[]): string {
  const { name, isClose } = nearest(word, choices)
  return isClose ? ` Did you mean “${name}”?` : ''
}

/** That a word is not `what` it should be, with the nearest that is. */
export function unknownWord(word: string, what: string, choices: string[]): Refusal {
  const start = `“${word}” is not ${what}.`
  if (choices.length === 0) return new Refusal(start)
  const otherwise = () =>
    choices.length <= FEW
      ? ` Use one of: ${choices.join(', ')}.`
      : ` The nearest is “${nearest(word, choices).name}”.`
  return new Refusal(start + (didYouMean(word, choices) || otherwise()))
}
