import type { Campaign } from '../../engine/state'
import { counted, listed } from '../../words'
import type { Dependent, Gone } from '../../world/dependents'
import { characterOf, holderOf } from '../../world/find'
import { effectName } from './holders'
import type { Echo } from './schema'
import { echoName, randomEffectsOf } from './spells'

function* endingEchoes(campaign: Campaign, ends: (echo: Echo) => boolean): Generator<Dependent> {
  const echoes = Object.values(campaign.echoes).filter(ends)
  if (echoes.length === 0) return
  const spells = listed([...new Set(echoes.map((echo) => echoName(campaign, echo)))])
  yield [
    `${counted(echoes.length, 'waiting echo', 'waiting echoes')} of ${spells} ${echoes.length > 1 ? 'end' : 'ends'}.`,
    () => echoes.forEach(({ id }) => delete campaign.echoes[id]),
  ]
}

function* ofSpell(campaign: Campaign, id: string): Generator<Dependent> {
  const { residues, bursts } = campaign
  yield* endingEchoes(campaign, ({ spellId }) => spellId === id)
  for (const holderId of randomEffectsOf(campaign, id))
    yield [
      `The Random Spell Effect on ${holderOf(campaign, holderId).name} takes whatever else is cast most there.`,
      () => {
        const effect = residues[holderId]?.effects.randomSpell
        delete effect?.spellId
        Object.assign(effect ?? {}, { detail: '' })
      },
    ]
  for (const burst of Object.values(bursts))
    if (burst.spellId === id)
      yield [
        `${characterOf(campaign, burst.casterId).name}’s burst still waits, but no spell comes of it.`,
        () => (burst.spellId = null),
      ]
  for (const { casts } of Object.values(residues)) if (id in casts) yield ['', () => delete casts[id]]
}

function* ofHolder(campaign: Campaign, { id, name }: Gone): Generator<Dependent> {
  const { residues, bursts, releases } = campaign
  const residue = residues[id]
  if (residue) {
    const effects = Object.entries(residue.effects).map(([key, one]) => effectName(campaign, { key, ...one }))
    const parts = [...(residue.ppe > 0 ? [`${residue.ppe} P.P.E.`] : []), ...effects]
    yield [
      parts.length > 0 ? `The residue on ${name} goes too: ${listed(parts).replace(/\.$/, '')}.` : '',
      () => delete residues[id],
    ]
  }
  yield* endingEchoes(campaign, ({ placeId, holderId }) => placeId === id || holderId === id)
  for (const burst of Object.values(bursts))
    if (burst.casterId === id)
      yield [
        `${name}’s waiting burst goes too, with its spell.`,
        () => delete bursts[burst.id] && delete releases[burst.releaseId ?? ''],
      ]
}

export function* residueDependents(campaign: Campaign, gone: Gone): Generator<Dependent> {
  const { from, id } = gone
  if (from === 'spells') yield* ofSpell(campaign, id)
  if (['places', 'characters', 'items'].includes(from)) yield* ofHolder(campaign, gone)
  if (from === 'tables' && campaign.manifestationTableId === id)
    yield ['Manifestations are no longer rolled on any table.', () => (campaign.manifestationTableId = null)]
}
