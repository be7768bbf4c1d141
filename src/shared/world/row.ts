import type { RuleSet } from '../engine/rule-set'
import { ownedBy } from './find'

export const worldRow: RuleSet = {
  id: 'world',
  name: 'Scrolls and the clock',
  names: {
    level: { of: 'character', read: ({ level }) => level },
    iq: { of: 'character', read: ({ iq }) => iq },
    me: { of: 'character', read: ({ me }) => me },
  },
  chips: (campaign, { id }) =>
    ownedBy(campaign.items, id).flatMap(({ name, active, secret }) =>
      active ? { text: `${name} on`, secret } : [],
    ),
}
