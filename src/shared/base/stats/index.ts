import type { RuleSet } from '../../engine/rule-set'
import { statsDetails } from './state'

/** Any named numbers on a sheet. */
export const stats: RuleSet = { id: 'stats', name: 'Stats', details: statsDetails }
