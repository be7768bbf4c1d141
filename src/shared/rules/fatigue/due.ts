import type { Timer } from '../../engine/clock'
import type { Campaign } from '../../engine/state'
import { characterOf, inPlay } from '../../world/find'
import type { Due } from '../../world/rule-set'
import type { Character } from '../../world/state'
import { wake } from './drain'
import { hasYetToMemorize } from './memory'

const everyone = (campaign: Campaign) => inPlay(campaign).map(({ id }) => id)

export const fatigueTimers: Timer[] = [
  {
    subjects: everyone,
    at: (campaign, id) => characterOf(campaign, id).wakesAt,
    ring: (scene, id) => wake(scene, characterOf(scene.campaign, id)),
    due: (campaign, id) => ({
      title: `${characterOf(campaign, id).name} wakes`,
      actions: [{ label: 'Rouse', command: { type: 'rouse', characterId: id } }],
    }),
  },
  {
    subjects: everyone,
    at(campaign, id) {
      const { swapEndsAt } = characterOf(campaign, id)
      return swapEndsAt > campaign.time ? swapEndsAt : null
    },
    due: (campaign, id) => ({
      title: `${characterOf(campaign, id).name} finishes swapping spells`,
      actions: [],
    }),
  },
]

export const fatigueDue = (campaign: Campaign, party: Character[]): Due[] =>
  party
    .filter((character) => hasYetToMemorize(campaign, character))
    .map(({ id, name, memorized }) => {
      const actions: Due['actions'] = [{ label: 'Choose…', question: { about: 'memorize', id } }]
      if (memorized.length > 0)
        actions.unshift({ label: 'Same as yesterday', command: { type: 'memorize', characterId: id } })
      return { key: `memorize ${id}`, at: campaign.time, title: `${name} memorizes`, actions }
    })
