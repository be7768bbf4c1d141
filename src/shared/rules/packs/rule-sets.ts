import type { Game } from '../../engine/game'
import type { RuleSet } from '../../engine/rule-set'
import type { Campaign } from '../../engine/state'
import { nextDayStart } from '../../engine/time'
import { valueOf } from '../../engine/tracks'
import { attempt } from '../../tables/attempt'
import type { Due } from '../../world/rule-set'
import { buttonVerbs } from './buttons'
import { holds } from './condition'
import { subjectsOfClockRule } from './events'
import { Numbers } from './numbers'
import { rulebookOf, type Rule } from './rulebook'
import { effectText, rulesText, trackText } from './sentences'
import { packsIn, type Pack } from './state'
import { asRuleSets, packRow } from './row'

/** False only where it is certain that, as things stand, the rule would do nothing. */
function mayAct({ condition, rolls, else: otherwise }: Rule, numbers: Numbers): boolean {
  if (!condition || rolls || otherwise.length > 0) return true
  return attempt(() => holds(condition, numbers, () => [])).value ?? false
}

/** Due is listed after every action, and wording a rule means reading it again. */
const titles = new WeakMap<Rule, string>()

/** A rule for dawn waits in Due while any of those whom it is for has left the start of its tracks. */
function dawnsDue(game: Game, campaign: Campaign, pack: Pack): Due[] {
  const book = rulebookOf(game, campaign)
  return (book.on.dawn ?? []).flatMap((rule): Due[] => {
    if (rule.pack !== pack) return []
    const moved = subjectsOfClockRule(campaign, book, rule).some(
      (holder) =>
        mayAct(rule, new Numbers(game, campaign, holder)) &&
        rule.needs.some(
          (track) =>
            valueOf(campaign, track, holder) !== valueOf(campaign, track, { ...holder, tallies: {} }),
        ),
    )
    if (!moved) return []
    const title = titles.get(rule) ?? `${pack.name}: ${effectText(rule.written, book)}`
    titles.set(rule, title)
    return [{ key: rule.key, at: nextDayStart(campaign), title, actions: [] }]
  })
}

/** A pack as a rule set like any other. Its rules are run apart from this, since all packs share one order and one limit. */
function ruleSetOf(game: Game, pack: Pack): RuleSet {
  const { id, name, about, tracks } = pack
  return {
    ...packRow(game, pack),
    verbs: buttonVerbs(pack),
    due: (campaign) => dawnsDue(game, campaign, pack),
    cards(campaign) {
      const texts = [about.trim(), ...tracks.map(trackText), ...rulesText(game, campaign, pack)].filter(
        Boolean,
      )
      return [{ id, title: name, points: texts.map((text) => ({ text, provenance: 'gm' })) }]
    },
  }
}

const wholeRuleSets = asRuleSets(ruleSetOf)

export const ruleSetsOf = (game: Game, campaign: Campaign) => wholeRuleSets(game, packsIn(campaign))
