import type { CommandOf } from '../engine/command'
import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { ruleAt } from '../rules/packs/rulebook'
import { rulesText, trackText } from '../rules/packs/sentences'
import { tellingOf } from '../rules/packs/telling'
import { attempt } from '../tables/attempt'
import { withPack } from './trying'

/** The tracks and rules of a pack that is about to come in, in sentences, and what that would warn of. */
export function previewPack(game: Game, campaign: Campaign, command: CommandOf<'savePack'>) {
  const tried = attempt(() => withPack(game, campaign, command)).value
  const rules = rulesText(game, campaign, command.pack).map((text, at) => {
    const rule = tried && ruleAt(game, tried.campaign, command.id, at)
    const telling = rule && tellingOf(game, tried.campaign, rule)
    return telling?.canOpen ? `${text} ${telling.text}` : text
  })
  return {
    command,
    sentences: [...command.pack.tracks.map(trackText), ...rules],
    warnings: tried?.warnings ?? [],
  }
}
