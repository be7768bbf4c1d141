import type { Command } from '../engine/command'
import { groupedBy } from '../records'
import { folded } from '../words'
import { matching } from './match'

export interface Completion {
  label: string
  hint: string
  /** The whole line once this is accepted. */
  line: string
}

/** What a line of quick entry means so far. */
export interface LineReading {
  command?: Command
  /** What is still missing, when there is no command. */
  needs?: string
  completions?: Completion[]
  /** The line names one character and nothing else, and this many completions at the start are their spells. */
  spells?: number
  characterIds?: string[]
}

export interface Choice {
  name: string
  hint?: string
}

/** A line that is ready for its next word. */
export const lineOf = (...parts: string[]) => `${parts.join(' ')} `.trimStart()

/** Options of one name are numbered, as in "Guard (2)", so that a line can tell them apart. */
export function toldApart<Option extends Choice>(options: Option[]) {
  const alike = groupedBy(options, ({ name }) => folded(name))
  return options.map((option) => {
    const same: Option[] = alike.get(folded(option.name)) ?? []
    return { option, name: same.length > 1 ? `${option.name} (${same.indexOf(option) + 1})` : option.name }
  })
}

/**
 * Reads `words` as one of `options`, and `then` reads on from the choice.
 * `start` is the line up to them and `after` the rest of it, both of which a completion keeps.
 */
export function choosing<Option extends Choice>(
  start: string,
  words: string[],
  options: Option[],
  what: string,
  then: (option: Option) => LineReading,
  after: string[] = [],
): LineReading {
  const { all, only } = matching(words, toldApart(options))
  const completions = all.map(({ name, option: { hint = '' } }) => ({
    label: name,
    hint,
    line: lineOf(start, name, ...after),
  }))
  if (only) return { completions, ...then(only.option) }
  return {
    completions,
    needs:
      all.length > 0
        ? `Which ${what}?`
        : `There is no ${what}${words.length > 0 ? ` like “${words.join(' ')}”` : ' to choose'}.`,
  }
}
