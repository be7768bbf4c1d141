import { penalty } from '@shared/rules/addiction/stages'
import { signed } from '@shared/words'
import type { Printed } from '../../slots/printed'
import Thresholds from './Thresholds.svelte'

export const printed: Printed = {
  gmSheet: { column: 'wide', view: Thresholds },
  partySheet: {
    key: 'Each Spell Level is 1 Load. Once Load is full, each is also 1 AP.',
    fact: ({ rulings }, { ap }) => ap > 0 && `skills at ${signed(penalty(rulings, ap).value)}`,
  },
}
