import { defineCommand } from '../../engine/command'
import { defineFact, openFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { sum, term } from '../../engine/working'
import { Id } from '../../fields'
import { Refusal } from '../../refusal'
import { actorOf } from '../../world/find'
import type { Due } from '../../world/rule-set'
import type { Character } from '../../world/state'
import { chanceToReach, d20For, neededOn, rollD20 } from '../d20/test'
import type { Damaged } from '../pools/blow'
import { heal } from '../pools/harm'
import { DEATH_SAVES, fateOf } from '../pools/health'
import { tallyText } from './row'

const counted = defineFact<{ passes: boolean; tally: string; why: string }>('deathSaveCounted', {
  warns: ({ passes }) => !passes,
  words: (name, { passes, tally, why }) => `${name} ${passes ? 'holds on' : 'slips'}, ${why}: ${tally}.`,
  players: (name, { passes, tally }) => `${name} ${passes ? 'holds on' : 'slips'}: ${tally}.`,
})

const settled = openFact<{ dead: boolean }>(
  'fateSettled',
  (name, { dead }) => `${name} ${dead ? 'dies' : 'is stable'}.`,
  {
    weight: 'consequence',
    warns: ({ dead }) => dead,
    memorable: true,
  },
)

/** Someone who was stable is dying again, and starts their count afresh. */
function count(scene: Scene, one: Character, passes: boolean, times: number, why: string): void {
  const wasStable = fateOf(scene.campaign, one) === 'stable'
  const saves = { passed: 0, failed: 0, ...(!wasStable && one.deathSaves) }
  const key = passes ? 'passed' : 'failed'
  one.deathSaves = { ...saves, [key]: Math.min(DEATH_SAVES, saves[key] + times) }
  scene.record(counted, one, { passes, tally: tallyText(one), why })
  if (one.deathSaves[key] === DEATH_SAVES) scene.record(settled, one, { dead: !passes })
}

/** Damage that reaches someone at 0 HP is a failed save, or two for a critical. */
export function failForDamage(scene: Scene, one: Character, { beyond, wasDown, critical }: Damaged): void {
  const fate = fateOf(scene.campaign, one)
  if (!fate || fate === 'dead' || beyond === 0) return
  if (wasDown)
    count(scene, one, false, critical ? 2 : 1, `for ${critical ? 'a critical hit' : 'damage'} at 0 HP`)
  if (beyond >= one.maxHp)
    scene.warn(
      `${beyond} damage is left over, no less than ${one.name}’s full HP. Many tables rule that it kills.`,
    )
}

/** The count lasts only while they lie at 0 HP. */
export function forgetSaves({ campaign }: Scene, { id }: Pick<Character, 'id'>): void {
  const one = campaign.characters[id]
  if (one && !fateOf(campaign, one)) Object.assign(one, { deathSaves: null, owesDeathSave: false })
}

export function askForSave(scene: Scene, one: Character): void {
  if (fateOf(scene.campaign, one) !== 'dying') return
  one.owesDeathSave = true
  scene.say(`${one.name} needs a death save.`)
}

function dyingOne(campaign: Campaign, id: string): Character {
  const one = actorOf(campaign, id)
  const fate = fateOf(campaign, one)
  if (campaign.rulings.atZeroHp !== 'deathSaves')
    throw new Refusal('This campaign has no death saves. House rules has them, under At 0 HP.')
  if (fate !== 'dying') throw new Refusal(`${one.name} is ${fate ?? 'not dying'}.`)
  return one
}

function nextSave({ game, campaign }: Scene, id: string) {
  const who = dyingOne(campaign, id)
  const d20 = d20For(game, campaign, { kind: 'save', who, stat: 'death' }, term('Their bonus', 0))
  const target = campaign.rulings.deathSaveTarget
  // A natural 1 always fails, and a natural 20 always passes.
  return { who, d20, target, needs: Math.max(2, Math.min(20, target - d20.bonus.value)) }
}

const title = (name?: string) => `${name}’s death save`

export const dyingCommands = {
  deathSave: defineCommand(
    'save',
    { characterId: Id },
    (scene, { characterId }) => {
      const { who, d20, target, needs } = nextSave(scene, characterId)
      scene.announce([who], ([name]) => title(name))
      const check = { purpose: `death ${who.id}`, label: `${title(who.name)} (needs ${needs})` }
      const { natural, passes, working } = rollD20(scene, d20, check, (face) => face >= needs)
      who.owesDeathSave = false
      if (!passes || natural < 20)
        return count(
          scene,
          who,
          passes,
          !passes && natural === 1 ? 2 : 1,
          `with ${working} against ${target}`,
        )
      scene.say('A natural 20 gives 1 HP.')
      heal(scene, who, 1)
    },
    {
      preview(scene, { characterId }) {
        const { who, d20, target, needs } = nextSave(scene, characterId)
        const working = neededOn(d20, sum(term('To pass', target, 'default')))
        const chance = { text: `${chanceToReach(d20, needs + d20.bonus.value)}% to pass`, working }
        return {
          title: title(who.name),
          prospects: [chance, { text: `so far ${tallyText(who)}` }],
          warnings: [],
        }
      },
    },
  ),

  stabilise: defineCommand('harm', { characterId: Id }, (scene, { characterId }) => {
    const one = dyingOne(scene.campaign, characterId)
    scene.headline(`${one.name} is stabilised`, one.id)
    Object.assign(one, { deathSaves: { passed: DEATH_SAVES, failed: 0 }, owesDeathSave: false })
    scene.record(settled, one, { dead: false })
  }),
}

/** In a fight it is asked for on their turn, and outside one until they are stable or dead. */
export const dyingDue = (campaign: Campaign, party: Character[]): Due[] =>
  party
    .filter((one) => fateOf(campaign, one) === 'dying' && (one.owesDeathSave || !campaign.fight))
    .map((one) => ({
      key: `death save ${one.id}`,
      at: campaign.time,
      title: `${one.name}: death save`,
      detail: tallyText(one),
      actions: [
        { label: 'Roll', command: { type: 'deathSave', characterId: one.id } },
        { label: 'Stabilise', command: { type: 'stabilise', characterId: one.id } },
      ],
    }))
