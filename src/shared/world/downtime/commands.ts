import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import type { EntryText } from '../../engine/entry'
import type { Scene } from '../../engine/scene'
import { MOST_DAYS } from '../../engine/time'
import { whole } from '../../fields'
import { Refusal } from '../../refusal'
import { counted, listed } from '../../words'
import { characterOf, inPlay } from '../find'
import { arrange, daysLeft, live, planLeft } from './plan'
import { reportOn } from './report'
import { downtimeEnded } from './rule'
import { planRows, type Downtime, type Plan } from './schema'
import { watchForStops, type Stop } from './stops'

function running({ campaign }: Scene): Downtime {
  if (!campaign.downtime) throw new Refusal('No downtime is under way.')
  return campaign.downtime
}

function finish(scene: Scene, downtime: Downtime): void {
  const { game, campaign } = scene
  campaign.downtimeReport = reportOn(game, campaign, downtime)
  campaign.downtime = null
  scene.record(downtimeEnded, campaign, {})
}

/** Runs a plan up to the first thing that needs the GM. */
function runStretch(scene: Scene, plan: Plan): void {
  const { game, campaign } = scene
  const from = campaign.day
  scene.headline('Downtime', ...inPlay(campaign).map(({ id }) => id))
  const downtime = arrange(scene, plan)
  const lookOut = watchForStops(game, campaign, downtime)
  const stops: Stop[] = []
  live(
    scene,
    downtime,
    () => stops.push(...lookOut()) > 0,
    (text) => stops.push({ text }) > 0,
  )

  const left = daysLeft(campaign)
  const title = `${counted(campaign.day - from, 'day')} of downtime`
  scene.announce([], () => title)
  if (left === 0) return finish(scene, downtime)
  // That it stopped short could point the players at a secret.
  scene.headline(`${title}, with ${left} to go`)
  downtime.stoppedFor = stops.map(({ text }) => text)
  for (const { text, stage } of stops) if (!stage) scene.say(`Stopped: ${text}.`)
}

/** The log holds an entry's words without its command. */
export const isOfDowntime = ({ kind, title, voided }: EntryText) =>
  kind === 'time' && !voided && /^(Downtime ends|[\d,]+ days? of downtime)/.test(title)

export const downtimeCommands = {
  downtime: defineCommand(
    'time',
    (game) => ({
      days: whole(1, MOST_DAYS),
      rows: v.optional(planRows(game), []),
      refill: v.optional(v.boolean(), false),
    }),
    (scene, plan) => runStretch(scene, plan),
    { onCopy: true, extent: (_, { days }) => ({ days }) },
  ),

  /** Changes what is left of a plan that has stopped. No time passes, and the rows wait until it resumes. */
  replanDowntime: defineCommand(
    'setup',
    (game) => ({
      days: v.optional(whole(0, MOST_DAYS)),
      rows: v.optional(planRows(game)),
      refill: v.optional(v.boolean()),
    }),
    (scene, { days, rows, refill }) => {
      const { campaign } = scene
      const downtime = running(scene)
      scene.headline('The downtime plan is changed')
      if (days !== undefined) {
        downtime.untilDay = campaign.day + days
        scene.say(`${counted(days, 'day')} to go.`)
      }
      if (refill !== undefined) {
        downtime.refill = refill
        scene.say(`${refill ? 'Everyone regains' : 'Nobody regains'} all that rest restores.`)
      }
      if (!rows) return
      downtime.changes = rows
      const names = rows.map(({ characterId }) => characterOf(campaign, characterId).name)
      scene.say(
        names.length > 0
          ? `On resuming, things change for ${listed(names)}.`
          : 'Everyone carries on as before.',
      )
    },
  ),

  resumeDowntime: defineCommand(
    'time',
    {},
    (scene) => runStretch(scene, planLeft(scene.game, scene.campaign, running(scene))),
    { onCopy: true, extent: (campaign) => ({ days: daysLeft(campaign) }) },
  ),

  endDowntime: defineCommand('time', {}, (scene) => {
    const downtime = running(scene)
    scene.headline(`Downtime ends after ${counted(scene.campaign.day - downtime.fromDay, 'day')}`)
    finish(scene, downtime)
  }),
}
