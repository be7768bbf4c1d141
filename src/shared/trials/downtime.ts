import type { Game } from '../engine/game'
import { middling, type Roller } from '../engine/rolling'
import type { Campaign, Holder } from '../engine/state'
import { datedDay, dayInText } from '../engine/time'
import { arrange } from '../world/downtime/plan'
import { TONES, type Trap } from '../world/downtime/rule'
import type { Plan } from '../world/downtime/schema'
import { inPlay, partyOf } from '../world/find'
import { Firsts, following, indexed } from './milestones'
import { Rehearsal } from './rehearsal'
import { chanceText, type Trial } from './trial'

/** What the dice may make of a plan for one character, a place or the party. The worst comes first. */
export interface Chances {
  id: string
  name: string
  lines: Pick<Trap, 'tone' | 'text'>[]
}

/** A line gives the days by which these shares of all who ever come to it have done so. */
const SHARES = [0.1, 0.5, 1]

/** Such as "78%: dying by day 26 (AP 100+); 100% by day 45". */
function lineOf(what: string, detail: string, byDay: number[], now: Campaign): string {
  const final = byDay.at(-1) ?? 0
  const dawns = new Set(SHARES.map((share) => byDay.findIndex((chance) => chance >= share * final)))
  const [first, ...later] = [...dawns].map((dawn) => [
    chanceText(byDay[dawn] ?? 0),
    dayInText(now, now.day + dawn),
  ])
  return [
    `${first?.[0]}: ${what} by ${first?.[1]}${detail}`,
    ...later.map(([chance, day]) => `${chance} by ${day}`),
  ].join('; ')
}

/** Runs a plan as a GM would: whenever it stops, the rolls that wait are made, and it resumes. */
export function downtimeTrial(rules: Game, present: Campaign, plan: Plan): Trial<Chances[]> {
  const dawn = () => datedDay(rehearsal.campaign) - present.day
  function settled(): void {
    const day = dawn()
    for (const one of followed) one.look(rehearsal.campaign, day)
  }
  const rehearsal: Rehearsal = new Rehearsal(rules, present, {
    moved: (holderId, trackId, to) => find(holderId, trackId)?.saw(to, dawn()),
    settled,
  })
  const { game } = rehearsal
  const holders: Holder[] = [...inPlay(present), ...Object.values(present.places), partyOf(present)]
  const followed = holders
    .flatMap((holder) => following(game, present, holder))
    .filter(({ milestones }) => milestones.length > 0)
  const find = indexed(followed)
  const hopes = rehearsal.rules
    .flatMap((rule) => rule.hopes?.(present) ?? [])
    .map((hope) => ({ ...hope, firsts: new Firsts() }))
  const resume = rehearsal.prepare({ type: 'resumeDowntime' })

  function play(roller: Roller, rolls = true): void {
    const campaign = rehearsal.begin(roller)
    for (const one of followed) one.begin(game, campaign)
    const open = new Set(hopes)
    rehearsal.within((scene) => arrange(scene, plan))
    for (;;) {
      if (rolls) rehearsal.rollOwed()
      for (const hope of open) if (hope.met(campaign) && open.delete(hope)) hope.firsts.note(dawn())
      if (!campaign.downtime) break
      rehearsal.perform(resume)
    }
  }

  // This is how the forecast sees the plan. What the dice never change is left for it to say.
  play(middling, false)
  const foreseen = new Map(
    followed.flatMap(({ milestones }) => milestones.map(({ firsts }) => [firsts, firsts.clear()])),
  )

  function linesOf(id: string, runs: number): Chances['lines'] {
    const lines: Chances['lines'] = []
    function add(tone: Trap['tone'], what: string, detail: string, firsts: Firsts): void {
      const byDay = firsts.byDay(plan.days, runs)
      const first = byDay.findIndex(Boolean)
      if (first < 0 || (byDay[first] === 100 && first === foreseen.get(firsts))) return
      lines.push({ tone, text: lineOf(what, detail, byDay, present) })
    }
    for (const { track, milestones } of followed.filter(({ first }) => first.id === id)) {
      for (const { name, range, alarm, firsts } of milestones.toReversed()) {
        const worst = name === track.stages?.at(-1)?.name
        add(alarm ? (worst ? 'danger' : 'warning') : 'note', name, ` (${track.label} ${range})`, firsts)
      }
    }
    for (const { characterId, text, firsts } of hopes) if (characterId === id) add('good', text, '', firsts)
    return lines.sort((one, other) => TONES.indexOf(one.tone) - TONES.indexOf(other.tone))
  }

  const rank = ({ lines: [worst] }: Chances) => TONES.indexOf(worst?.tone ?? 'good')

  return {
    play,
    findings: (runs) =>
      holders
        .map(({ id, name }) => ({ id, name, lines: linesOf(id, runs) }))
        .filter(({ lines }) => lines.length > 0)
        .sort((one, other) => rank(one) - rank(other)),
  }
}
