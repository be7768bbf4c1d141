import type { Role } from '@shared/engine/tracks'
import type { PlayerGauge } from '@shared/players/schema'
import { capitalized, figure } from '@shared/words'

/** The gauge that a role's column shows. One that is known only by its stage is put in words instead. */
export const figureFor = (gauges: PlayerGauge[], role: Role) =>
  gauges.find((gauge) => gauge.role === role && gauge.leads && gauge.value !== null)

/** A full pool is no news, nor is a layer of health that is gone, nor a track at 0. */
function isNews({ role, leads, pool, value, full }: PlayerGauge): boolean {
  if (leads || value === null) return false
  return pool ? value !== full && (value > 0 || role !== 'health') : value !== 0
}

const amountText = ({ value, full }: PlayerGauge) =>
  value === null ? '' : `${figure(value)}${full === null ? '' : `/${full}`}`

/** What a row's columns do not say: a stage, and any other number that is worth a look. */
export const standing = (gauges: PlayerGauge[]) =>
  gauges.flatMap((gauge) => {
    const { label, full, stage } = gauge
    const number = full === null ? `${amountText(gauge)} ${label}` : `${label} ${amountText(gauge)}`
    const text = [stage && capitalized(stage.name), isNews(gauge) && number].filter(Boolean).join(' · ')
    return text ? { text, warning: Boolean(stage?.alarm) } : []
  })

/** The gauges of a place or of the party, which have no columns. */
export const inWords = (gauges: PlayerGauge[]) =>
  gauges.flatMap((gauge) => {
    const [{ label, stage }, number] = [gauge, amountText(gauge)]
    if (!number && !stage) return []
    const text = `${label}${number && ` ${number}`}${stage ? `: ${stage.name}` : ''}`
    return { text, alarm: Boolean(stage?.alarm) }
  })
