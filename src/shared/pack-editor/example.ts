import type { Command } from '../engine/command'
import { produce } from '../engine/copy'
import type { Game } from '../engine/game'
import { preview } from '../engine/preview'
import type { Campaign, Holder } from '../engine/state'
import { setValue } from '../engine/tracks'
import type { Preview } from '../engine/working'
import { ruleAt, rulebookOf, type Rule } from '../rules/packs/rulebook'
import { inPlay, partyOf } from '../world/find'
import { wordOf } from '../world/names'
import type { Character } from '../world/state'
import { poolsByWord } from '../world/values'
import { withStandIn } from '../trials/stand-in'

/** Something that sets a rule off, and the campaign in which it does. */
export interface Example {
  campaign: Campaign
  command: Command
}

/** The number stands one short of its mark, and then moves to it. */
function crossing(game: Game, campaign: Campaign, character: Character, { when }: Rule): Example | undefined {
  if (!('value' in when)) return undefined
  const named = rulebookOf(game, campaign).names.get(wordOf(when.name))
  const track =
    named && 'track' in named ? named.track : poolsByWord(game, campaign, character).get(wordOf(when.name))
  const holderId = { character: character.id, holder: character.placeId, party: partyOf(campaign).id }[
    named?.of ?? 'character'
  ]
  if (!track || !holderId) return undefined
  const before = produce(campaign, (draft) => {
    const holder = game.holder(draft, holderId)?.holder as Holder
    if (track.word) setValue(draft, track, holder, when.value + (when.event === 'falls' ? 1 : -1))
  })
  return {
    campaign: before,
    command: { type: 'moveTrack', holderIds: [holderId], trackId: track.id, change: '=', amount: when.value },
  }
}

function commandFor({ id }: Character, { when }: Rule, number: number): Command | undefined {
  const characterIds = [id]
  switch (when.event) {
    case 'cast':
      return { type: 'cast', characterId: id, level: number }
    case 'wound':
      return { type: 'wound', characterIds, amount: number }
    case 'save':
      return { type: 'save', saveKind: 'spell', characterIds }
    case 'button':
      return { type: 'pressButton', characterIds, button: when.name, amount: number }
    case 'round':
      return { type: 'rounds' }
    case 'sleep':
      return { type: 'sleep', characterIds }
    case 'dawn':
      return { type: 'night' }
  }
}

/** One for a pack's rule. `number` is a spell's level or an amount. If nobody fits the rule, a stand-in does. */
export function exampleFor(
  game: Game,
  given: Campaign,
  packId: string,
  at: number,
  number: number,
): Example | undefined {
  const rule = ruleAt(game, given, packId, at)
  if (!rule) return undefined
  const fits = (one: Character) =>
    rule.needs.every((track) => (track.on.includes('places') ? one.placeId : (track.heldBy?.(one) ?? true)))
  const campaign = inPlay(given).some(fits)
    ? given
    : withStandIn(game, { ...given, characters: {}, fight: null })
  const poolsNamed = (one: Character) =>
    rule.about.filter((word) => poolsByWord(game, campaign, one).has(word)).length
  const [character = inPlay(campaign)[0]] = inPlay(campaign)
    .filter(fits)
    .sort((one, other) => poolsNamed(other) - poolsNamed(one))
  if (!character) return undefined
  const command = commandFor(character, rule, number)
  return command ? { campaign, command } : crossing(game, campaign, character, rule)
}

/** What the example would do. Setting a number is only the way in, so it is not the heading. */
export function previewOf(game: Game, { campaign, command }: Example): Preview {
  const foreseen = preview(game, campaign, command)
  const [first, ...prospects] = foreseen.prospects
  return command.type === 'moveTrack' && first ? { ...foreseen, title: first.text, prospects } : foreseen
}
