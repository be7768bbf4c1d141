import { isSecret } from '../../engine/audience'
import type { Passage, Timekeeper } from '../../engine/clock'
import { stated } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import { asKnown } from '../../engine/veil'
import type { Campaign } from '../../engine/state'
import { counted, listed } from '../../words'
import { inPlay, isInPlay, itemsByOwner } from '../../world/find'
import type { Character, Item } from '../../world/state'
import { countCleanDay, spoiledBy } from './abstinence'
import { apText, chargeLoad, itemLoad } from './load'
import { dailySpellLevel } from './allowance'

function bearersOf(campaign: Campaign, { sleep, awake }: Passage) {
  const itemsOf = itemsByOwner(campaign)
  return inPlay(campaign).map((character) => ({
    character,
    sleeps: campaign.rulings.loadReset === 'dayStart' || (sleep && !awake.includes(character.id)),
    items: itemsOf(character.id).filter(({ alwaysOn, active }) => alwaysOn && active),
    spoiled: { magic: 0, freedom: 0 },
  }))
}
type Bearer = ReturnType<typeof bearersOf>[number]

function startDay(scene: Scene, { character, sleeps, items, spoiled }: Bearer): void {
  const { campaign } = scene
  const reason = character.ap > 0 && spoiledBy(character)
  if (reason) spoiled[reason] += 1
  scene.affect(character, (one) => {
    if (campaign.ruleSets.addiction) countCleanDay(campaign, one)
    one.usedMagicToday = false
    if (one.recentGains.length > 0) one.recentGains = []
    if (sleeps) one.load = 0
  })
  for (const item of items)
    scene.because(item, () => chargeLoad(scene, character, itemLoad(campaign.rulings, item).value))
}

function loadText(
  { rulings }: Campaign,
  { load, level }: Character,
  sleeps: boolean,
  items: Item[],
): string[] {
  const gauge = `${load}/${dailySpellLevel(rulings, level)}`
  if (items.length > 0) return [`load ${gauge} with ${listed(items.map(({ name }) => name))}`]
  return !sleeps && load > 0 ? [`no sleep, load stays at ${gauge}`] : []
}

function report(scene: Scene, { character, sleeps, items, spoiled }: Bearer, days: number): void {
  const { campaign } = scene
  const was = scene.before.characters[character.id] ?? character
  const tell = (parts: string[]) =>
    parts.length > 0 && scene.record(stated, character, { text: `${character.name}: ${parts.join(', ')}` })
  scene.for('gm', () =>
    tell([
      ...loadText(campaign, character, sleeps, items),
      ...apText({ from: was.ap, to: character.ap }),
      // After a single night nobody needs telling that they cast that day.
      ...(spoiled.magic > 0 && days > 1
        ? [`${counted(spoiled.magic, 'day')} with magic did not count as clean`]
        : []),
      ...(spoiled.freedom > 0
        ? [`${counted(spoiled.freedom, 'day')} without restraint did not count as clean`]
        : []),
    ]),
  )
  const known = asKnown(character)
  scene.for('players', () =>
    tell([
      ...loadText(
        campaign,
        known,
        sleeps,
        items.filter((item) => !isSecret(item)),
      ),
      ...(campaign.exactAp ? apText({ from: asKnown(was).ap, to: known.ap }) : []),
    ]),
  )
}

export function addictionClock(scene: Scene, passage: Passage): Timekeeper {
  const { campaign } = scene
  const firstDay = campaign.day
  // Most passages reach no dawn, and need look at nobody.
  let bearers: Bearer[] | undefined
  return {
    startDay() {
      if (!bearers) {
        for (const retired of Object.values(campaign.characters).filter((one) => !isInPlay(one)))
          scene.affect(retired, (one) => Object.assign(one, { load: 0, usedMagicToday: false }))
      }
      for (const bearer of (bearers ??= bearersOf(campaign, passage))) startDay(scene, bearer)
    },
    report() {
      if (campaign.ruleSets.addiction)
        for (const bearer of bearers ?? []) report(scene, bearer, campaign.day - firstDay)
    },
  }
}
