import { isSecret } from '../../engine/audience'
import type { EntryText } from '../../engine/entry'
import { entryIdOf, type Cause, type Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { HOUR } from '../../engine/time'
import { listed } from '../../words'
import { inPlay } from '../../world/find'
import type { Character } from '../../world/state'
import { doesSomething, isHeld, isOnSelf, isResisted, measuredParts } from './effect'
import type { Effect, Release } from './state'

/** Only this many of the latest casts can still be saved against. */
const KEPT = 12

/** A bare save is against the latest cast, if that was within this long. */
const FRESH = HOUR

const newestFirst = ({ releases }: Campaign) =>
  Object.values(releases).sort((one, other) => other.number - one.number)

/** The latest cast that can be saved against: with `people`, by one of them. */
export function latestRelease(campaign: Campaign, people?: Character[]): Release | undefined {
  const isOwn = ({ casterId }: Release) => people?.every(({ id }) => id === casterId)
  const staysOnCaster = (release: Release) => measuredParts(release).some(isOnSelf)
  return newestFirst(campaign).find(
    (one) => campaign.time - one.at <= FRESH && isResisted(one) && !staysOnCaster(one) && !isOwn(one),
  )
}

export const hasMet = ({ met, repeats }: Release, { id }: Character) =>
  repeats ? (repeats.met[id] ?? 0) >= repeats.count : id in (met ?? {})

/** Notes who has met a kept release, so that none meets it twice. */
export function meet({ campaign, entryId }: Scene, release: Release, targets: Character[]): void {
  const kept = campaign.releases[release.id]
  if (!kept) return
  for (const { id } of targets) {
    kept.met = { ...kept.met, [id]: entryId }
    if (kept.repeats) kept.repeats.met[id] = (kept.repeats.met[id] ?? 0) + 1
  }
}

export function remember({ campaign }: Scene, release: Release): void {
  const older = newestFirst(campaign)
  campaign.releases[release.id] = { ...release, number: (older[0]?.number ?? 0) + 1 }
  for (const { id } of older.slice(KEPT - 1)) if (id !== release.id) delete campaign.releases[id]
}

export function forgetReleases(campaign: Campaign): void {
  campaign.releases = {}
}

/** Forgets this caster's casts that needed concentration, but for the one that is `spared`. */
export function forgetHeldCasts({ releases, calls }: Campaign, caster: Character, spared?: string): void {
  const isTheirs = (effect: Effect) => effect.casterId === caster.id && isHeld(effect)
  for (const release of Object.values(releases))
    if (release.id !== spared && isTheirs(release)) delete releases[release.id]
  for (const { id, effect } of Object.values(calls)) if (isTheirs(effect)) delete calls[id]
}

export const releaseName = ({ parts, name }: Release) => listed(parts.map((part) => part.name)) || name

/** Whoever cast it. One who has since been deleted may have been a hidden foe. */
const casterOf = ({ characters }: Campaign, casterId: string | null): Partial<Character> =>
  casterId === null ? {} : (characters[casterId] ?? { npc: true })

/** What follows from a cast is secret if the cast was, or if its caster is. */
export const causeOf = (
  campaign: Campaign,
  { id, casterId, secret }: Pick<Release, 'id' | 'casterId' | 'secret'>,
): Cause => ({ id, secret: secret || isSecret(casterOf(campaign, casterId)) })

/** The players never get the name of an NPC's spell. */
export const isUnnamed = (campaign: Campaign, { casterId, unnamed }: Pick<Effect, 'casterId' | 'unnamed'>) =>
  Boolean(unnamed || casterOf(campaign, casterId).npc)

/** The cast that an entry made, if it can still be saved against. */
export const releaseOf = ({ releases }: Campaign, { seq, kind, voided }: EntryText): Release | undefined =>
  kind === 'cast' && !voided ? releases[entryIdOf(seq)] : undefined

/** Whether a cast has yet to be told whom it strikes, and that would come to anything. */
export function awaitsSaves(campaign: Campaign, release: Release): boolean {
  const isOpen = (one: Character) => one.id !== release.casterId && !hasMet(release, one)
  if (release.aimed || release.pending || !inPlay(campaign).some(isOpen)) return false
  const parts = measuredParts(release)
  if (parts.length > 0 && parts.every(isOnSelf)) return false
  return release.defence !== 'none' || parts.some(doesSomething)
}
