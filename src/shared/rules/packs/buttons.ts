import type { Campaign, Holder } from '../../engine/state'
import type { Game } from '../../engine/game'
import { sightOf } from '../../engine/tracks'
import { attempt } from '../../tables/attempt'
import { capitalized, wholeNumberIn } from '../../words'
import { wordsOf } from '../../world/match'
import { wordOf } from '../../world/names'
import { idsOf, type Verb } from '../../world/phrase'
import { choosing } from '../../world/reading'
import { trackNamed } from './language'
import { rulebookOf, type Rule } from './rulebook'
import { hiddenAmong } from './secrecy'
import type { Pack } from './state'
import { readWhen } from './when'

export interface Button {
  name: string
  rules: Rule[]
  /** It asks for a number. */
  asks: boolean
}

/** Rules that name the same button share it. With a character, only those buttons that do something for them. */
export function buttonsOf(game: Game, campaign: Campaign, character?: Holder): Button[] {
  const buttons = new Map<string, Button>()
  for (const rule of rulebookOf(game, campaign).on.button ?? []) {
    if (
      rule.when.event !== 'button' ||
      (character && rule.needs.some((track) => track.heldBy?.(character) === false))
    )
      continue
    const button = buttons.get(wordOf(rule.when.name)) ?? {
      name: capitalized(rule.when.name),
      rules: [],
      asks: false,
    }
    button.rules.push(rule)
    button.asks ||= rule.names.includes('amount')
    buttons.set(wordOf(button.name), button)
  }
  return [...buttons.values()]
}

/** How much of a press the players are told. Its name would give a hidden track away, and its amount one that shows only a stage. */
export function toldOfButton(game: Game, campaign: Campaign, { rules, asks }: Button) {
  const book = rulebookOf(game, campaign)
  const words = rules.flatMap(({ written, names }) => (written.open ? [] : names))
  if (hiddenAmong(words, book).length > 0) return 'nothing'
  const tracks = words.flatMap((word) => trackNamed(book, word) ?? [])
  const staged = tracks.some((track) => sightOf(campaign, track) === 'stage')
  return asks && !staged ? 'amount' : 'name'
}

export const buttonCalled = (game: Game, campaign: Campaign, name: string, character?: Holder) =>
  buttonsOf(game, campaign, character).find((one) => wordOf(one.name) === wordOf(name))

export const verbOfButton = (name: string) => wordsOf(name)[0] ?? ''

/** A button's first word is its verb, and the rest tells it from others that start alike. */
export function buttonVerbs(pack: Pack): Verb[] {
  const words = pack.rules.flatMap((rule) => {
    const when = attempt(() => readWhen(rule.when)).value
    return when?.event === 'button' ? verbOfButton(when.name) : []
  })
  return [...new Set(words)].map((verb) => ({
    name: verb,
    hint: pack.name,
    group: true,
    own: true,
    read({ game, campaign, people, start, words }) {
      const amount = wholeNumberIn(words.at(-1) ?? '')
      const buttons = buttonsOf(game, campaign).filter(({ name }) => verbOfButton(name) === verb)
      const whole = buttons.some(({ name }) => wordOf(name) === wordOf([verb, ...words].join(' ')))
      const given = !whole && !Number.isNaN(amount)
      const named = [verb, ...(given ? words.slice(0, -1) : words)]
      return choosing(start.slice(0, -verb.length).trim(), named, buttons, 'button', ({ name, asks }) => {
        if (asks !== given)
          return { needs: asks ? 'How much? Give a whole number.' : `“${name}” takes no number.` }
        return {
          command: {
            type: 'pressButton',
            characterIds: idsOf(people),
            button: name,
            ...(given && { amount }),
          },
        }
      })
    },
  }))
}
