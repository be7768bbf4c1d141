import type { CommandOf } from '../engine/command'
import type { Game } from '../engine/game'
import { run, type Done } from '../engine/run'
import { middling } from '../engine/rolling'
import type { Campaign } from '../engine/state'

/** The campaign as it would be with this pack saved and on, and what saving would warn of. Throws the reason if it would be refused. */
export function withPack(game: Game, before: Campaign, command: CommandOf<'savePack'>) {
  const { campaign, entry } = run(game, before, command, middling) as Done
  const packs = campaign.packs.map((pack) => (pack.id === command.id ? { ...pack, on: true } : pack))
  return {
    campaign: { ...campaign, packs },
    warnings: entry.lines.flatMap(({ tone, text }) => (tone === 'warning' ? text : [])),
  }
}
