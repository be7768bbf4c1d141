import type { CommandOf } from '../../engine/command'
import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { rulesText, trackText } from '../../rules/packs/sentences'
import { attempt } from '../../tables/attempt'
import { withPack } from './trying'

/** The tracks and rules of a pack that is about to come in, in sentences, and what that would warn of. */
export function previewPack(game: Game, campaign: Campaign, command: CommandOf<'savePack'>) {
  return {
    command,
    sentences: [...command.pack.tracks.map(trackText), ...rulesText(game, campaign, command.pack)],
    warnings: attempt(() => withPack(game, campaign, command)).value?.warnings ?? [],
  }
}
