import { poolKey, POOLS } from '@shared/base/pools/named'
import type { Gauge } from '@shared/views/gauges'

export const isHp = ({ track }: Gauge) => ['hp', 'damage'].includes(track.id)

export const takesDamage = (gauge: Gauge) =>
  isHp(gauge) ||
  gauge.track.id.startsWith('armour-') ||
  [POOLS.sdc, POOLS.mdc].map(poolKey).includes(gauge.track.id)
