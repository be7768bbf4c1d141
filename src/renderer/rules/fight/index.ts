import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { fight } from '@shared/base/fight'
import { fightersOf } from '@shared/base/fight/order'
import { signed } from '@shared/words'
import { rowIdOf, type BoardRow } from '@shared/world/board'
import { initiativeCommand } from '../../party/initiative'
import { askingLine, doing } from '../../slots/actions'
import type { Offered, RuleViews } from '../../slots/rule-views'
import { fields } from './fields'
import { turnActions } from './turn-actions'

function turnItems(campaign: Campaign, { id, members: [{ id: characterId }] }: BoardRow): Offered {
  const fighters = fightersOf(GAME, campaign)
  const at = fighters.findIndex((fighter) => fighter.id === id)
  if (at < 0) return [doing('Join the fight', { type: 'sitOut', characterId, out: false })]
  return [
    !fighters[at]?.down &&
      campaign.fight?.turn.rowId !== id &&
      doing('Jump to this turn', { type: 'nextTurn', characterId }),
    at > 0 && { ...doing('Go earlier', { type: 'moveInOrder', characterId, earlier: true }), rare: true },
    at < fighters.length - 1 && {
      ...doing('Go later', { type: 'moveInOrder', characterId, earlier: false }),
      rare: true,
    },
    doing('Sit out', { type: 'sitOut', characterId, out: true }),
  ]
}

export const fightViews: RuleViews = {
  ruleSet: fight,
  actions: {
    board: ({ fight }, playing) => [
      !fight && playing.length > 0 && { ...doing('Fight', { type: 'startFight' }), leads: true },
    ],
    clock: ({ fight }) => [fight !== null && doing('+round', { type: 'rounds' })],
    space: ({ fight }) => [Boolean(fight) && doing('Next turn', { type: 'nextTurn' })],
    row(campaign, row) {
      // A group's member has no turn of their own.
      if (row.id !== rowIdOf(row.members[0])) return turnActions(campaign, row)
      return [
        ...turnActions(campaign, row),
        ...(campaign.fight ? turnItems(campaign, row) : []),
        {
          ...askingLine('Set initiative…', {
            title: `${row.name}: initiative`,
            submit: 'Set',
            label: 'Initiative',
            hint: 'With their bonus added.',
            make: (text) => initiativeCommand(row, text),
          }),
          rare: true,
        },
      ]
    },
  },
  card: (_, { initiativeBonus, actions }) => ({
    stats: [
      initiativeBonus !== 0 && { label: 'Initiative', text: signed(initiativeBonus) },
      actions !== null && { label: 'Actions', text: `${actions}` },
    ],
  }),
  fields,
}
