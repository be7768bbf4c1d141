import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import { settingText } from '../../engine/settings'
import type { Campaign } from '../../engine/state'
import { listOf } from '../../fields'
import { fromTo, listed } from '../../words'
import type { Attempt } from '../../world/cast/steps'
import { presentAt } from '../../world/find'
import type { Character } from '../../world/state'
import type { Diversion } from '../../base/effects/cast'
import { harm } from '../../base/pools/harm'
import { drawRows, rowChoices } from './draw'
import { hasPool } from './row'
import { residueRulings } from './rulings'

/** The burst that only the GM's choice can bring. */
const MANIFESTATION = 'manifestation'

/** The burst after which there is no spell to save against. */
export const FIZZLE = 'fizzle'

/** The bursts that change the spell itself. */
const ON_THE_SPELL = [FIZZLE, 'otherSpell', 'illusion', 'permanent', 'trade', 'spread']

const burstAs = defineFact<{ name: string; text: string }>('burst', {
  weight: 'consequence',
  audience: 'plainToSee',
  warns: () => true,
  words: (_, { text }) => `Burst: ${text}`,
  players: (_, { name }) => `Burst: ${name}`,
})

/** A burst of any kind has happened to the subject's spell. */
export const burstOut = defineFact<{ spell: number }>('burstOut')

export interface Bursting {
  caster: Character
  level: number
  spellId: string | null
  targets: Character[]
  /** The GM narrates it, so it harms nobody by itself. */
  narrated?: boolean
  /** The GM rules that the spell works as its book says, so only what befalls the caster and the place is done. */
  untwisted?: boolean
}

/** One of several, by a die that the GM can roll for real. Their order must not follow their names, which can change. */
export function pickAtRandom<Option extends { name: string }>(
  scene: Scene,
  purpose: string,
  label: string,
  options: Option[],
): Option | undefined {
  if (options.length < 2) return options[0]
  const key = options.length > 12 ? '' : options.map(({ name }, index) => `${index + 1} ${name}`).join(', ')
  return options[scene.roll(purpose, key ? `${label} (${key})` : label, options.length) - 1]
}

function surge(scene: Scene, { caster, level, narrated }: Bursting): void {
  const { campaign } = scene
  const { surgeDamage } = campaign.rulings
  if (level === 0) return scene.say('A spell of level 0 has too little in it to do damage.')
  const points = scene.roll('surge', 'Surge damage', 6, level)
  scene.warn(`${points} ${settingText(residueRulings.surgeDamage, surgeDamage)} to everything in the area.`)
  if (!narrated)
    for (const victim of presentAt(campaign, caster.placeId))
      harm(scene, victim, { points, mega: surgeDamage === 'mdc' })
}

function otherSpell(scene: Scene, { level, spellId }: Bursting): Diversion {
  const peers = listOf(scene.before.spells).filter((spell) => spell.level === level && spell.id !== spellId)
  const other = pickAtRandom(
    scene,
    'otherSpell',
    'Which spell',
    peers.sort((one, next) => (one.id < next.id ? -1 : 1)),
  )
  scene.warn(
    other
      ? `${other.name} hits the target instead.`
      : `The campaign has no other level-${level} spell: name one.`,
  )
  return other ? { spellId: other.id } : { narrated: true }
}

/** A spell at one target strikes everyone else in the place, and one at several strikes just one of them. */
function wrongSpread(scene: Scene, { caster, targets }: Bursting): Diversion {
  if (targets.length === 0) return {}
  const others = presentAt(scene.campaign, caster.placeId).filter(
    ({ id }) => id !== caster.id && id !== targets[0]?.id,
  )
  const struck =
    targets.length === 1
      ? [...targets, ...others]
      : [pickAtRandom(scene, 'spread', 'Who is struck', targets) ?? []].flat()
  scene.say(`It strikes ${listed(struck.map(({ name }) => name))}.`)
  return { targets: struck }
}

/** Does what a kind of burst does at once, and gives what it does to the spell. */
function applyBurst(scene: Scene, rowId: string, bursting: Bursting): Diversion {
  const { caster, spellId } = bursting
  switch (rowId) {
    case 'surge':
      surge(scene, bursting)
      return {}
    case 'otherSpell':
      return otherSpell(scene, bursting)
    case 'illusion':
      return { narrated: !/illusion/i.test(scene.campaign.spells[spellId ?? '']?.kind ?? '') }
    case 'permanent':
      return { permanent: true }
    case 'trade':
      return { damage: 200, range: 50 }
    case 'spread':
      return wrongSpread(scene, bursting)
    case 'emptied':
      if (!hasPool(caster)) return {}
      scene.warn(`${caster.name}: P.P.E. ${fromTo(caster.ppe, 0)}`)
      caster.ppe = 0
  }
  return {}
}

function manifest(scene: Scene, caster: Character): void {
  const tableId = scene.campaign.manifestationTableId
  scene.warn('Burst: a random manifestation of magic.')
  if (!tableId || !scene.campaign.tables[tableId])
    return scene.say('Roll it from Through the Glass Darkly, page 34.')
  for (const { cells } of drawRows(scene, { tableId, characterId: caster.id })) scene.say(cells.join(' · '))
}

/** Rolls the kind of burst, unless the GM has picked `rowId`, and applies it. */
export function burst(
  scene: Scene,
  bursting: Bursting,
  rowId?: string,
): Pick<Attempt, 'fizzled' | 'diversion'> {
  const { caster, level, untwisted } = bursting
  scene.record(burstOut, caster, { spell: level })
  if (rowId === MANIFESTATION) {
    manifest(scene, caster)
    return { fizzled: false }
  }
  const drawn = drawRows(scene, { tableId: 'bursts', characterId: caster.id, rowId })
  const diversion = {}
  for (const { row, cells, secret } of drawn) {
    const [name = ''] = cells
    const waived = untwisted && ON_THE_SPELL.includes(row.id)
    const text = waived ? `${name}, which leaves this spell as it is.` : cells.filter(Boolean).join('. ')
    scene.secretIf(secret, () => scene.record(burstAs, caster, { text, name }))
    if (!waived) Object.assign(diversion, applyBurst(scene, row.id, bursting))
  }
  return { fizzled: !untwisted && drawn.some(({ row }) => row.id === FIZZLE), diversion }
}

/** The bursts that the GM can pick. */
export function burstChoices(campaign: Campaign): { id: string; name: string }[] {
  return [...rowChoices(campaign, 'bursts'), { id: MANIFESTATION, name: 'Random manifestation' }]
}
