// The jobs that run the rules.
import { amend, type Correction } from '@shared/engine/amend'
import type { Command, Extent } from '@shared/engine/command'
import type { Entry, Roll } from '@shared/engine/entry'
import { preview } from '@shared/engine/preview'
import { replaying } from '@shared/engine/rolling'
import { run } from '@shared/engine/run'
import type { Campaign } from '@shared/engine/state'
import { defineJob } from '@shared/jobs'
import { isHeavy } from '@shared/weight'
import { keepingNewer, type Seen } from '../merging/merging'
import { extentOf, gameFor, isLongCommand, isLongExtent } from './long-commands'
import { rolled, type Rolling } from './rolled'

interface Previewing {
  campaign: Campaign
  command: Command
}

export const previewCommand = defineJob('previewCommand', {
  isLong: ({ campaign, command }: Previewing) => isLongCommand(campaign, command),
  run: ({ campaign, command }: Previewing, progress) =>
    preview(
      gameFor(progress, () => extentOf(campaign, command)),
      campaign,
      command,
    ),
})

interface Running extends Rolling {
  /** The command as JSON. A text goes to a worker at little cost, however much it holds. */
  json: string
  /** What it was filled in against, if another tab has played on since. */
  seen?: Seen
  seq: number
  /** With these, it is run again with the dice that it had. */
  rolls?: Roll[]
}

export const runCommand = defineJob('runCommand', {
  isLong: ({ campaign, json }: Running) => isHeavy(json) || isLongCommand(campaign, JSON.parse(json)),
  run(input: Running, progress) {
    const { campaign, json, seen, seq, rolls } = input
    const command = seen ? keepingNewer(JSON.parse(json), seen, campaign) : JSON.parse(json)
    const game = gameFor(progress, () => extentOf(campaign, command))
    return rolled(input, Boolean(progress), (roller) =>
      run(game, campaign, command, rolls ? replaying(rolls, roller) : roller, seq),
    )
  },
})

interface Amending extends Rolling {
  /** From the entry to amend up to the newest. */
  history: Entry[]
  correction: Correction
}

const commandsOf = ({ history, correction }: Amending) => [
  correction.command,
  ...history.slice(1).map(({ command }) => command),
]

/** The days since the entry all pass again, after those of its correction. */
function extentOfAmendment(input: Amending): Extent {
  const { campaign, history } = input
  const extents = commandsOf(input).map((command) => extentOf(campaign, command))
  const total = (what: keyof Extent) => extents.reduce((sum, extent) => sum + (extent[what] ?? 0), 0)
  const days = campaign.day - (history[0]?.day ?? 0) + (extents[0]?.days ?? 0)
  return { days, rounds: total('rounds'), characters: total('characters') }
}

export const amendEntry = defineJob('amendEntry', {
  isLong: (input: Amending) =>
    commandsOf(input).some((command) => isHeavy(command)) ||
    isLongExtent(input.campaign, extentOfAmendment(input), input.history.length),
  run(input: Amending, progress) {
    const game = gameFor(progress, () => extentOfAmendment(input))
    return rolled(input, Boolean(progress), (roller) =>
      amend(game, input.campaign, input.history, input.correction, roller),
    )
  },
})
