import type { Entry, EntryText } from '../../../engine/entry'
import { listed } from '../../../words'
import type { Part } from './part'
import { isFoe, partyKnows, type Old as Format3 } from './spells'

/** The states around an entry are already of format 4. */
type Old = Omit<Format3, 'releases'> & {
  releases: Record<string, { casterId: string | null; parts: { sourceId: string }[] }>
}

type Command = Entry['command']

const UNNAMED = 'a spell'

const knownName = ({ characters, places }: Old, id: string) =>
  (characters[id]?.npc && characters[id].knownAs) || (characters[id] ?? places[id])?.name

function castTitle(title: string, { ritual, scrollId, spellId }: Command, { spells, scrolls }: Old): string {
  const ids = (ritual as { spellIds?: string[] } | undefined)?.spellIds ?? [
    scrolls[String(scrollId)]?.spellId ?? String(spellId),
  ]
  const name = listed(ids.flatMap((id) => spells[id]?.name ?? []))
  if (!name) return title
  return title
    .replace(` casts ${name}`, ` casts ${UNNAMED}`)
    .replace(` scroll of ${name}`, ' scroll')
    .replace(` ritual of ${name}`, ' ritual')
    .replace(` for ${name}`, ` for ${UNNAMED}`)
}

function savesTitle(title: string, { releaseId }: Command, before: Old): string {
  const release = before.releases[String(releaseId)]
  if (!release?.casterId) return title
  const { casterId, parts } = release
  const isOwn = !isFoe(before, casterId) && parts.every(({ sourceId }) => partyKnows(before, sourceId))
  return isOwn || parts.length === 0 ? title : `Saves against ${knownName(before, casterId)}’s spell`
}

function researchTitle(title: string, about: string[], before: Old): string {
  const foe = about
    .flatMap((id) => (before.characters[id]?.npc && knownName(before, id)) || [])
    .find((name) => title.startsWith(name))
  if (!foe) return title
  const deed = title
    .slice(foe.length)
    .replace(/^( (?:learns|fails to learn|fails to work out|takes up)) .+/s, `$1 ${UNNAMED}`)
    .replace(/^(’s test of) .+ (works|fails)$/s, `$1 ${UNNAMED} $2`)
  return foe + deed
}

function titleOf(title: string, { kind, about }: EntryText, command: Command, before: Old): string {
  if (command.type === 'saveAgainst') return savesTitle(title, command, before)
  if (command.type === 'cast' && isFoe(before, command.characterId)) return castTitle(title, command, before)
  return kind === 'research' ? researchTitle(title, about, before) : title
}

/** Format 3 told of a running spell as it began, as it ended, and as its armour took a blow. */
function lineOf(line: string, around: Old[]): string {
  for (const state of around)
    for (const { holderId, text, unnamed } of Object.values(state.conditions)) {
      const holder = `${knownName(state, holderId)}: `
      if (!unnamed || !line.startsWith(holder + text)) continue
      const rest = line.slice((holder + text).length)
      if (rest === '' || rest === ' ends.') return holder + UNNAMED + rest
      if (/^ [\d,]+ → [\d,]+$/.test(rest)) return `${holder}Armour${rest}`
    }
  return line
}

/** The players' words lose the names of NPCs' spells. The GM's stay as they were written. */
export const told: Part<Old> = {
  text(old, command, around) {
    const [before] = around
    if (!old.told || !before) return old
    const { title, lines } = old.told
    return {
      ...old,
      told: {
        title: title && titleOf(title, old, command, before),
        lines: lines.map((line) => lineOf(line, around)),
      },
    }
  },
}
