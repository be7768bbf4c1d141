import { upNow } from '@shared/base/fight/order'
import { GAME } from '@shared/game'
import { readQuickEntry } from '@shared/quick-entry/read'
import { everyGaugeOf } from '@shared/views/gauges'
import { unlessRefused } from './commands'
import { seededRoller } from './game'

/** Every number in play, by name. */
function standing({ campaign }) {
  const gauges = Object.values(campaign.characters).flatMap((one) =>
    everyGaugeOf(GAME, campaign, one).map(({ track, value }) => [`${one.name} ${track.label}`, value]),
  )
  const conditions = Object.values(campaign.conditions).map(({ text, endsAt }) => `${text} ${endsAt}`)
  return {
    ...Object.fromEntries(gauges),
    time: campaign.time,
    up: upNow(GAME, campaign)?.name ?? '',
    conditions: conditions.join(),
  }
}

/** Types each line, and tells what came of it: the command, its dice and the numbers that moved. Wording is left out. */
export function played(game, lines) {
  const roller = seededRoller(1)
  return lines.map((line, at) => {
    const [was, { cursor }] = [standing(game), game.ledger]
    const { command } = readQuickEntry(GAME, game.campaign, line, `new-${at}`)
    if (command) unlessRefused(() => game.do(JSON.parse(JSON.stringify(command)), roller))
    if (game.ledger.cursor === cursor) return `${line} → nothing`
    const dice = game.journal[cursor].rolls.map(({ sides, faces }) => `${faces.length}d${sides}`)
    const moved = Object.entries(standing(game)).flatMap(([name, value]) =>
      was[name] === value ? [] : `${name} ${value}`,
    )
    return `${line} → ${[command.type, ...dice, ...moved].join(', ')}`
  })
}
