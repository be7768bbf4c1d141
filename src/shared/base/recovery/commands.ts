import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import { MINUTE, spanText } from '../../engine/time'
import { Id, titled, whole } from '../../fields'
import { Refusal } from '../../refusal'
import { counted, listedBriefly } from '../../words'
import { tookRest } from '../../world/facts'
import { actorOf } from '../../world/find'
import { regaining } from './regain'
import { hourText, pointsIn, ratesOf, recoverables, ruleTexts } from './rule'
import { Manner, RecoveryRule } from './state'

export const MOST_REST_HOURS = 24

export const recoveryCommands = {
  /** The clock stands still, as it does for study, so that several people can spend the same hours. */
  rest: defineCommand(
    'time',
    {
      characterIds: v.pipe(v.array(Id), v.nonEmpty('Choose who.')),
      minutes: titled('Minutes', whole(1, MOST_REST_HOURS * 60)),
      by: Manner,
    },
    (scene, { characterIds, minutes, by }) => {
      const { game, campaign } = scene
      const rule = campaign.recovery
      if (!rule)
        throw new Refusal('This campaign has no recovery rule. Choose one in House rules, or give points.')
      const resting = [...new Set(characterIds)].map((id) => actorOf(campaign, id))
      const verb = by === 'rest' ? 'rest' : 'meditate'
      scene.announce(
        resting,
        (names) =>
          `${listedBriefly(names)} ${verb}${names.length > 1 ? '' : 's'} for ${spanText(minutes * MINUTE)}`,
      )
      const pools = recoverables(game, campaign).filter((pool) => resting.some(pool.heldBy))
      const { give, report } = regaining(scene, pools)
      for (const character of resting) {
        const share = (by === 'meditation' ? game.inForce(campaign) : []).reduce(
          (left, ruleSet) => left * (ruleSet.meditates?.(scene, character) ?? 1),
          1,
        )
        give(character, (pool) => Math.floor(pointsIn(ratesOf(rule, pool), by, minutes) * share))
      }
      if (report() === 0) scene.say('Nothing is regained.')
      scene.explain(hourText(rule, pools, by))
      for (const character of resting) scene.record(tookRest, character, { by })
    },
  ),

  setRecovery: defineCommand('setup', { rule: v.nullable(RecoveryRule) }, (scene, { rule }) => {
    const { game, campaign, before } = scene
    campaign.recovery = rule
    scene.headline('House rule: Recovery')
    if (!rule) return scene.say('There is no rule. People regain only what you enter.')
    const pools = recoverables(game, campaign)
    const was = before.recovery ? ruleTexts(before.recovery, pools) : []
    if (before.recovery && before.recovery.sleepHours !== rule.sleepHours)
      scene.say(`A night’s sleep counts as ${counted(rule.sleepHours, 'hour')}.`)
    for (const text of ruleTexts(rule, pools)) if (!was.includes(text)) scene.say(text)
  }),
}
