import type { Passage, Timekeeper } from '../../engine/clock'
import type { InputsOf } from '../../engine/command'
import { isSame } from '../../engine/patches'
import type { RuleSet } from '../../engine/rule-set'
import type { Scene } from '../../engine/scene'
import { counted } from '../../words'
import { ours } from '../../world/cards'
import type { Span, Trap } from '../../world/downtime/rule'
import { eachNight } from '../../world/waiting'
import { recoveryCommands } from './commands'
import { movesBetween, regaining, standingOf } from './regain'
import { pointsInNight, ratesOf, recoverables, ruleTexts } from './rule'
import { recoveryState, STANDARD_RECOVERY } from './state'

declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof recoveryCommands> {}
}

function sleepClock(scene: Scene, passage: Passage): Timekeeper {
  const { game, campaign } = scene
  const rule = campaign.recovery
  if (!rule || !passage.sleep) return {}
  const pools = recoverables(game, campaign).filter(({ track }) => !passage.isEntered?.(track))
  const { give, report } = regaining(scene, pools)
  const nights = eachNight(scene, passage, (sleeper) =>
    give(sleeper, (pool) => pointsInNight(rule, ratesOf(rule, pool))),
  )
  return { ...nights, report }
}

function comingRecovery({ game, now, then, courses }: Span): Trap[] {
  const pools = now.recovery ? recoverables(game, now) : []
  return courses.flatMap(({ character }): Trap[] => {
    const today = now.characters[character.id] ?? character
    const moves = movesBetween(standingOf(pools, today), standingOf(pools, character))
    return moves ? [{ tone: 'good', day: then.day, text: `${character.name} recovers: ${moves}.` }] : []
  })
}

/** One rule for what rest, meditation and sleep give back. Other rule sets say which pools there are. */
export const recovery: RuleSet = {
  id: 'recovery',
  name: 'Recovery',
  state: recoveryState,
  commands: recoveryCommands,
  clock: sleepClock,
  downtime: { traps: comingRecovery },
  cards(campaign, { game }) {
    const rule = campaign.recovery
    if (!rule) return []
    const provenance = isSame(rule, STANDARD_RECOVERY) ? 'default' : 'gm'
    const texts = [
      ...ruleTexts(rule, recoverables(game, campaign)),
      `Every night counts as ${counted(rule.sleepHours, 'hour')}, in Night, skipped days and downtime alike.`,
    ]
    const points = texts.map((text) => ({ text, provenance }) as const)
    return [
      {
        id: 'rest',
        title: 'Recovery',
        points: [...points, ours('Rest and meditation leave the clock alone.')],
      },
    ]
  },
}
