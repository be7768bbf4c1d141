import type { Command } from './command'
import { produce } from './copy'
import type { Game } from './game'
import { run, understood } from './run'
import { middling } from './rolling'
import { Scene } from './scene'
import type { Campaign } from './state'
import type { Preview } from './working'

/** What a command would do, as far as is known without dice. Throws the `Refusal` that running it would. */
export function preview(game: Game, campaign: Campaign, command: Command): Preview {
  const { definition, input } = understood(game, command)
  const noDice = () => undefined
  if (definition.preview) {
    let foreseen!: Preview
    // On a draft, so that not even a careless rule can change the campaign.
    produce(campaign, (draft) => {
      foreseen = definition.preview?.(new Scene(game, draft, campaign, middling), input) ?? foreseen
    })
    return foreseen
  }
  const result = run(game, campaign, command, noDice)
  const { title, lines } = result.status === 'done' ? result.entry : result
  const prospects = lines.filter(({ tone }) => tone !== 'warning').map(({ text }) => ({ text }))
  if (result.status === 'waiting') {
    // What lies beyond the first roll may be refused too. A long command is too slow to try twice.
    if (!definition.onCopy) run(game, campaign, command, middling)
    const { count, sides, label } = result.request
    const dice = `${count}d${sides}`
    prospects.push({ text: label.includes(dice) ? label : `${label}: ${dice}` })
  }
  return {
    title,
    prospects,
    warnings: lines.filter(({ tone }) => tone === 'warning').map(({ text }) => text),
  }
}
