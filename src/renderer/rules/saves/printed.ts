import type { Printed } from '../../slots/printed'
import Targets from './Targets.svelte'

export const printed: Printed = { gmSheet: { column: 'narrow', view: Targets } }
