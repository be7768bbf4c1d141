import { termsIn, type Formula } from '../../dice/formula'
import { daysAhead, type Passage } from '../../engine/clock'
import type { Scene } from '../../engine/scene'
import { refuseTooMany } from '../../engine/size'
import type { Campaign } from '../../engine/state'
import { formulasIn } from './condition'
import { subjectsOfClockRule } from './events'
import { rulebookOf, type Rule, type Rulebook } from './rulebook'

/** What a rule rolls whatever comes of it: its first comparison or, with no condition, the amounts that it moves. */
const alwaysRolled = (rule: Rule): Formula[] =>
  rule.condition
    ? formulasIn(rule.condition).slice(0, 2)
    : rule.do.flatMap((action) => (action.type === 'move' && !action.of ? action.amount : []))

const fewestDice = ({ root }: Formula) =>
  termsIn(root).reduce(
    (dice, term) => dice + (term.type === 'pool' && term.count.type === 'number' ? term.count.value : 0),
    0,
  )

function fewestAtDawn(campaign: Campaign, book: Rulebook, rule: Rule): number {
  // It may be skipped for someone who lacks a pool that it names.
  if (rule.flaw || !rule.names.every((word) => word === 'day' || book.names.has(word))) return 0
  const subjects = subjectsOfClockRule(campaign, book, rule).filter(({ id }) => {
    const character = campaign.characters[id]
    return rule.needs.every(({ on, heldBy }) =>
      on.includes('places')
        ? id in campaign.places || character?.placeId
        : !character || (heldBy?.(character) ?? true),
    )
  })
  return subjects.length * alwaysRolled(rule).reduce((dice, formula) => dice + fewestDice(formula), 0)
}

/** Throwing a million dice takes seconds, so days that are sure to need more are refused before the first one passes. */
export function refuseTooManyDawns(scene: Scene, passage: Passage): void {
  const { game, campaign } = scene
  const days = daysAhead(scene, passage)
  if (days <= 0) return
  const book = rulebookOf(game, campaign)
  // A reminder that a rule sets would stop the clock.
  if (book.rules.some((rule) => [...rule.do, ...rule.else].some(({ type }) => type === 'remind'))) return
  const daily = (book.on.dawn ?? []).reduce((dice, rule) => dice + fewestAtDawn(campaign, book, rule), 0)
  refuseTooMany('dice', daily * days)
}
