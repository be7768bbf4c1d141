import { parseFormula } from '../../dice/parse'
import { namesIn } from '../../dice/formula'
import type { CommandOf } from '../../engine/command'
import type { Game } from '../../engine/game'
import type { Campaign, Holder } from '../../engine/state'
import { tracksOf, type Track } from '../../engine/tracks'
import { Refusal } from '../../refusal'
import { slipFor } from '../../tables/nearest'
import { partyPlace, placesOf } from '../../world/board'
import { inPlay, partyOf } from '../../world/find'
import { matching, wordsOf } from '../../world/match'
import { wordOf } from '../../world/names'
import type { LineReading } from '../../world/reading'
import type { Character } from '../../world/state'
import { readSubjects } from '../../world/subjects'
import { readChange, type Change } from './action'
import { spelled } from './language'
import { canMove, refuseTooMuch } from './move'
import { rulebookOf } from './rulebook'

export function changing(
  game: Game,
  campaign: Campaign,
  holders: Holder[],
  track: Track,
  change: Change,
  text: string,
): CommandOf<'moveTrack'> {
  if (!text.trim()) throw new Refusal('By how much? A number or dice.')
  const formula = parseFormula(spelled(text, rulebookOf(game, campaign)))
  refuseTooMuch(formula)
  const isNumber = /^-?\d{1,7}$/.test(formula.text) && namesIn(formula).length === 0
  const holderIds = holders.map(({ id }) => id)
  return {
    type: 'moveTrack',
    holderIds,
    trackId: track.id,
    change,
    amount: isNumber ? Number(formula.text) : formula.text,
  }
}

/** Who has the track, of those whom the words name. With no words, the party or its place. */
function holdersNamed(game: Game, campaign: Campaign, words: string[], track: Track): Holder[] | undefined {
  const { named, people, rest } = readSubjects(campaign, words)
  if (!track.on.includes('characters')) {
    const place = track.on.includes('places') && words.length > 0 && matching(words, placesOf(campaign)).only
    if (place) return [place]
    if (rest.length > 0) return undefined
    if (track.on.includes('parties')) return [partyOf(campaign)]
    const ids = words.length > 0 ? people.map(({ placeId }) => placeId) : [partyPlace(campaign)]
    return [...new Set(ids)].flatMap((id) => campaign.places[id ?? ''] ?? [])
  }
  if (rest.length > 0 || people.length === 0) return undefined
  const has = (one: Character) => tracksOf(game, campaign, one).some(({ id }) => id === track.id)
  return people.filter((one) => named.includes(one) || has(one))
}

/** "mira chaos + 2", "crypt blight = 0" or "doom + 1". A track's name may be cut short, unless that makes it a verb. */
export function readTrackLine(game: Game, campaign: Campaign, line: string): LineReading | undefined {
  if (!/[-+−–=]/.test(line)) return undefined
  const book = rulebookOf(game, campaign)
  const pools = inPlay(campaign).flatMap((one) =>
    game.ruleSets.flatMap(({ ownTracks }) => ownTracks?.(campaign, one) ?? []),
  )
  // A track comes before a pool of the same name, as it does in a rule.
  const tracks = new Map(
    [...pools, ...game.tracksIn(campaign)].filter(canMove).map((track) => [wordOf(track.label), track]),
  )
  const language = { ...book, isName: (word: string) => tracks.has(word) }
  // A range of a group's members, as in "cultist 1-3", is no change.
  const changed = readChange(line.replace(/(?<= \d+)[-–](?=\d+ \p{L})/gu, '~'), language)
  if (!changed) return undefined
  const words = wordsOf(changed.name.replaceAll('~', '-'))
  const last = words.pop() ?? ''
  const isVerb = book.verbs.some(({ name }) => name.startsWith(last))
  const begun =
    last.length < 3 || isVerb || words.length === 0
      ? []
      : [...tracks.keys()].filter((word) => word.startsWith(last))
  const track = tracks.get(last) ?? (begun.length === 1 ? tracks.get(begun[0] ?? '') : undefined)
  if (!track) {
    const meant = !isVerb && slipFor(last, [...tracks.keys()])
    const isOfSomeone = meant && readSubjects(campaign, words).rest.length === 0
    return isOfSomeone &&
      !readSubjects(campaign, [...words, last]).named.some(({ name }) => wordsOf(name).includes(last))
      ? { needs: `There is no track called “${last}”. Did you mean “${tracks.get(meant)?.label}”?` }
      : undefined
  }
  const holders = holdersNamed(
    game,
    campaign,
    words.flatMap((word) => word.split('_')),
    track,
  )
  if (!holders)
    return words.length === 0 && track.word
      ? { needs: `Whose ${track.label}? Start with a name.` }
      : undefined
  if (holders.length === 0)
    return { needs: track.on.includes('places') ? 'Name a place.' : `Nobody there has ${track.label}.` }
  return { command: changing(game, campaign, holders, track, changed.change, changed.amount) }
}
