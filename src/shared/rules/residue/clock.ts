import type { Timekeeper, Timer } from '../../engine/clock'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { HOUR, WEEK } from '../../engine/time'
import { counted, fromTo } from '../../words'
import { find, holderOf, inPlay } from '../../world/find'
import type { Character } from '../../world/state'
import { effectOn, reachedBy } from './holders'
import { HAZE_PER_WEEK } from './modifier'
import { echoName } from './spells'

const PSYCHIC_INTERVAL = 6 * HOUR

const holders = ({ residues }: Campaign) => Object.keys(residues)
const residueOf = ({ residues }: Campaign, id: string) => find(residues, id, 'residue')
const countdown = (campaign: Campaign, id: string, what: string) => ({
  title: `${what}: ${holderOf(campaign, id).name}`,
  actions: [],
})

/** Who owes saves to each holder. Nobody moves while time passes, so it is worked out once for a passage. */
const haunted = new WeakMap<Scene, Map<string | undefined, Character[]>>()

function hauntedBy(scene: Scene, holderId: string): Character[] {
  let byHolder = haunted.get(scene)
  if (!byHolder) {
    haunted.set(scene, (byHolder = new Map()))
    for (const character of inPlay(scene.campaign)) {
      const source = effectOn(scene.campaign, character, 'psychic')?.holderId
      byHolder.set(source, [...(byHolder.get(source) ?? []), character])
    }
  }
  return byHolder.get(holderId) ?? []
}

/** With the rules off the weeks still turn, so that switching them on brings no backlog. */
export const residueTimers: Timer[] = [
  {
    subjects: holders,
    at: (campaign, id) => residueOf(campaign, id).weekEndsAt,
    ring({ campaign }, id) {
      const residue = residueOf(campaign, id)
      residue.weekEndsAt += WEEK
      if (!campaign.ruleSets.residue) return
      residue.ppe = Math.max(0, residue.ppe - campaign.rulings.weeklyDecay)
      if (campaign.rulings.weeklyReminder === 'on' && residue.ppe > 0) residue.rollDue = true
    },
  },
  {
    subjects: holders,
    at(campaign, id) {
      const { effects, hazeWeekEndsAt } = residueOf(campaign, id)
      return effects.haze ? hazeWeekEndsAt : null
    },
    ring({ campaign }, id) {
      const residue = residueOf(campaign, id)
      if (campaign.ruleSets.residue && !residue.hazeDrawn) residue.hazeWeeks += 1
      residue.hazeWeekEndsAt += WEEK
      residue.hazeDrawn = false
    },
    due: (campaign, id) =>
      residueOf(campaign, id).hazeDrawn
        ? undefined
        : countdown(campaign, id, `Haze grows by +${HAZE_PER_WEEK}`),
  },
  {
    subjects: holders,
    at(campaign, id) {
      const since = residueOf(campaign, id).effects.psychic?.since
      return since === undefined
        ? null
        : campaign.time + PSYCHIC_INTERVAL - ((campaign.time - since) % PSYCHIC_INTERVAL)
    },
    ring(scene, id) {
      for (const character of hauntedBy(scene, id)) character.savesOwed += 1
    },
    due: (campaign, id) =>
      reachedBy(campaign, id).length > 0 ? countdown(campaign, id, 'Six-hourly saves') : undefined,
  },
  {
    // An echo whose time has come waits for the GM, so passing time never raises a dialog.
    subjects: ({ echoes }) => Object.keys(echoes),
    at: ({ echoes, time }, id) => (Number(echoes[id]?.at) > time ? Number(echoes[id]?.at) : null),
    due: (campaign, id) => ({
      title: `Echo: ${echoName(campaign, find(campaign.echoes, id, 'echo'))}`,
      actions: [],
    }),
  },
]

export const residueClock = (scene: Scene): Timekeeper => ({
  report() {
    const { campaign, before } = scene
    for (const [id, { ppe, hazeWeeks }] of Object.entries(before.residues)) {
      const now = campaign.residues[id]
      // Deleting the one who is up can end the round.
      if (!now) continue
      const parts = []
      if (now.hazeWeeks > hazeWeeks) parts.push(`the haze grows to +${now.hazeWeeks * HAZE_PER_WEEK}`)
      if (now.ppe < ppe) parts.push(`residue fades, ${fromTo(ppe, now.ppe)} P.P.E.`)
      if (parts.length === 0) continue
      scene.concerns(id)
      scene.say(`${holderOf(campaign, id).name}: ${parts.join(', ')}`)
    }
    for (const { id, name, savesOwed } of [...(haunted.get(scene)?.values() ?? [])].flat()) {
      if (savesOwed > Number(before.characters[id]?.savesOwed))
        scene.say(`${name} owes ${counted(savesOwed, 'six-hourly save')}.`)
    }
  },
})
