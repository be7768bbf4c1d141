import type { Campaign } from '../../engine/state'
import { counted, listed } from '../../words'
import { characterOf, holderOf } from '../../world/find'
import type { Due } from '../../world/rule-set'
import type { Character } from '../../world/state'
import type { Residue } from './schema'
import { echoName } from './spells'

function echoDue(campaign: Campaign): Due[] {
  const echoes = Object.values(campaign.echoes)
    .filter(({ at }) => at <= campaign.time)
    .sort((one, other) => one.at - other.at)
  const [first] = echoes
  if (!first) return []
  const echoIds = echoes.map(({ id }) => id)
  const title =
    echoes.length > 1
      ? `Echoes: ${listed([...new Set(echoes.map((echo) => echoName(campaign, echo)))])} (${echoes.length})`
      : `Echo: ${echoName(campaign, first)}`
  const actions: Due['actions'] = [
    { label: 'Set off', command: { type: 'resolveEchoes', echoIds } },
    { label: 'Waive', command: { type: 'resolveEchoes', echoIds, waive: true } },
    { label: echoes.length > 1 ? 'Aim the first…' : 'Aim…', question: { about: 'echo', id: first.id } },
  ]
  return [{ key: `echo ${first.id}`, at: first.at, title, actions }]
}

function savesDue({ time: at }: Campaign, party: Character[]): Due[] {
  const owing = party.filter(({ savesOwed }) => savesOwed > 0)
  if (owing.length === 0) return []
  const characterIds = owing.map(({ id }) => id)
  const owed = owing.reduce((total, { savesOwed }) => total + savesOwed, 0)
  const actions: Due['actions'] = [
    { label: 'Roll all', command: { type: 'psychicSaves', characterIds } },
    { label: 'Waive', command: { type: 'psychicSaves', characterIds, waive: true } },
  ]
  return [
    {
      key: 'saves',
      at,
      title: `${counted(owed, 'six-hourly save')}: ${listed(owing.map(({ name }) => name))}`,
      actions,
    },
  ]
}

function holderDue(campaign: Campaign, holderId: string, { effects, rollDue }: Residue): Due[] {
  const { time: at } = campaign
  const due: Due[] = []
  const add = (what: string, ...actions: Due['actions']) =>
    due.push({
      key: `${what} ${holderId}`,
      at,
      title: `${what}: ${holderOf(campaign, holderId).name}`,
      actions,
    })
  if (rollDue) {
    add(
      'Roll residue',
      { label: 'Roll', command: { type: 'rollResidue', holderId } },
      { label: 'Waive', command: { type: 'waiveResidueRoll', holderId } },
    )
  }
  if (effects.weakening?.detail === '')
    add('Name the weakened magic', { label: 'Name…', question: { about: 'weakening', id: holderId } })
  return due
}

export function residueDue(campaign: Campaign, party: Character[]): Due[] {
  return [
    ...Object.values(campaign.bursts).map(({ id, casterId }): Due => ({
      key: `burst ${id}`,
      at: campaign.time,
      title: `${characterOf(campaign, casterId).name}’s spell bursts`,
      actions: [
        { label: 'Pick…', question: { about: 'burst', id } },
        { label: 'Roll', command: { type: 'resolveBurst', burstId: id } },
      ],
    })),
    ...echoDue(campaign),
    ...savesDue(campaign, party),
    ...Object.entries(campaign.residues).flatMap(([holderId, residue]) =>
      holderDue(campaign, holderId, residue),
    ),
  ]
}
