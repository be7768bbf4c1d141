import type { Printed } from '../../slots/printed'
import Summary from './Summary.svelte'

export const printed: Printed = { gmSheet: { column: 'narrow', view: Summary } }
