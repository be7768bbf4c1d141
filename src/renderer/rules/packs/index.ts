import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { packs } from '@shared/rules/packs'
import { buttonsOf } from '@shared/rules/packs/buttons'
import { idsOf } from '@shared/world/phrase'
import type { Character } from '@shared/world/state'
import type { BoardRow } from '@shared/world/board'
import { asking, doing } from '../../slots/actions'
import type { Offered, RuleViews } from '../../slots/rule-views'
import TrackPrompt from './TrackPrompt.svelte'

function buttons(campaign: Campaign, row: BoardRow): Offered {
  const characterIds = idsOf(row.members)
  return buttonsOf(GAME, campaign, row.members[0]).map(({ name, asks }) => {
    const command = { type: 'pressButton', characterIds, button: name } as const
    const action = asks
      ? asking(row, name, 'Amount', (amount) => ({ ...command, amount }))
      : doing(name, command)
    return { ...action, leads: true }
  })
}

function chosenTracks(campaign: Campaign, { id, tallies }: Character & { tallies?: object }): Offered {
  return campaign.packs
    .flatMap(({ on, tracks }) =>
      tracks.filter((track) => on && track.on === 'character' && track.for === 'chosen'),
    )
    .map((track) => {
      const held = !(tallies && track.id in tallies)
      const action = doing(`${held ? 'Give' : 'Take away'} ${track.name}`, {
        type: 'giveTrack',
        characterId: id,
        trackId: track.id,
        held,
      })
      return { ...action, rare: true }
    })
}

export const packsViews: RuleViews = {
  ruleSet: packs,
  actions: {
    character: chosenTracks,
    row: buttons,
  },
  prompt: { when: (gauge) => Boolean(gauge?.track.word), View: TrackPrompt },
  parts: {
    switches: () => import('./Packs.svelte'),
    newCampaign: () => import('./PackChoices.svelte'),
  },
  printed: () => import('./printed'),
}
