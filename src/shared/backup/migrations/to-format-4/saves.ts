import type { Entry } from '../../../engine/entry'
import { groupedBy, mapValues, remembered } from '../../../records'
import type { Part } from './part'

interface Old {
  id: string
  releases: Record<string, { id: string; aimed?: boolean }>
  bursts: Record<string, { releaseId?: string }>
}

/** The id of the cast whose spell lands in this entry, if any does. */
export function castIdOf({ seq, command: { type, releaseId, burstId } }: Entry): string | undefined {
  if (type === 'saveAgainst') return String(releaseId)
  if (type === 'resolveBurst') return String(burstId).split('-')[0]
  return type === 'cast' ? `e${seq}` : undefined
}

function whoMet({ command, facts = [] }: Entry): string[] {
  if (command.type === 'saveAgainst' && Array.isArray(command.characterIds))
    return command.characterIds.map(String)
  return facts.flatMap(({ kind, subject }) => (kind === 'saved' && subject) || [])
}

const meetingsByCast = remembered((entries: Entry[]) => {
  const meetings = entries.flatMap((entry) => {
    const castId = !entry.voided && castIdOf(entry)
    return castId ? whoMet(entry).map((id) => ({ castId, id, seq: entry.seq })) : []
  })
  return groupedBy(meetings, ({ castId }) => castId)
})

/** A cast keeps who has met it and whether it waits for its burst, which format 3 left to the journal and to Due. */
export const saves: Part<Old> = {
  state(old, { entries, cursor }) {
    const releases = mapValues(old.releases, (release) => {
      if (Object.values(old.bursts).some(({ releaseId }) => releaseId === release.id))
        return { ...release, pending: true }
      const met = (meetingsByCast(entries).get(release.id) ?? []).filter(({ seq }) => seq < cursor)
      const count = release.aimed ? 1 : Number(entries[Number(release.id.slice(1))]?.command.times)
      if (met.length === 0 && !(count > 1)) return release
      const tally = met.map(({ id }) => [id, met.filter((other) => other.id === id).length])
      return {
        ...release,
        ...(met.length > 0 && { met: Object.fromEntries(met.map(({ id, seq }) => [id, `e${seq}`])) }),
        ...(count > 1 && { repeats: { count, met: Object.fromEntries(tally) } }),
      }
    })
    return { ...old, releases }
  },
}
