import type { PlayerGauge } from '@shared/players/schema'
import { capitalized, figure } from '@shared/words'

const hasBar = (gauge: PlayerGauge): gauge is PlayerGauge & { value: number; full: number } =>
  gauge.value !== null && gauge.full !== null

/** The gauges that are drawn as bars or boxes, with what there is to spend first. */
export const bars = (gauges: PlayerGauge[]) =>
  gauges.filter(hasBar).sort((one, other) => Number(other.pool) - Number(one.pool))

/** What a bar does not say: the stage, and a figure that has no bar. Empty while there is nothing to tell. */
export function standing(gauge: PlayerGauge): string[] {
  const { label, value, stage } = gauge
  return [
    ...(stage ? [capitalized(stage.name)] : []),
    ...(value && !hasBar(gauge) ? [`${figure(value)} ${label}`] : []),
  ]
}

/** The gauges of a place or of the party, which have no bars. */
export const inWords = (gauges: PlayerGauge[]) =>
  gauges.flatMap(({ label, value, full, stage }) => {
    const number = value === null ? '' : ` ${figure(value)}${full === null ? '' : `/${full}`}`
    if (!number && !stage) return []
    return { text: `${label}${number}${stage ? `: ${stage.name}` : ''}`, alarm: Boolean(stage?.alarm) }
  })
