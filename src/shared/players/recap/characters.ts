import type { Entry } from '../../engine/entry'
import { staged } from '../../engine/facts'
import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { counted, figure, fromTo, listed } from '../../words'
import { partyOf } from '../../world/find'
import type { Player, PlayerGauge } from '../schema'
import { knownParty, viewOf } from '../view'
import { toldConsequences } from './moments'
import type { PlayedNight } from './night'

/** A long downtime can roll at every dawn. */
const MOST_EVENTS = 12

/** Each text once, where it last came and with how often. Of too many, the newest. */
function tallied(texts: string[]): string[] {
  const counts = new Map<string, number>()
  for (const text of texts.toReversed()) counts.set(text, (counts.get(text) ?? 0) + 1)
  const lines = [...counts]
    .reverse()
    .map(([text, count]) => (count > 1 ? `${text.replace(/\.$/, '')} (×${count})` : text))
  const earlier = lines.length - MOST_EVENTS
  return earlier > 1 ? [`After ${counted(earlier, 'earlier event')}:`, ...lines.slice(earlier)] : lines
}

function gaugeChange({ label, value, full, stage }: PlayerGauge, was: PlayerGauge): string | undefined {
  const numbers =
    value !== null && was.value !== null && value !== was.value
      ? `${fromTo(was.value, value)}${full === null ? '' : ` of ${figure(full)}`}`
      : ''
  const stages =
    stage?.name === was.stage?.name ? '' : stage ? `now ${stage.name}` : `no longer ${was.stage?.name}`
  if (numbers) return `${label} ${numbers}${stages && `, ${stages}`}`
  return stages ? `${label}: ${stages}` : undefined
}

const gaugeChanges = (was: PlayerGauge[], now: PlayerGauge[]) =>
  now
    .flatMap((gauge) => {
      // A track that came during the night is told from where most tracks start.
      const untouched = { ...gauge, value: gauge.pool ? gauge.full : 0, stage: null }
      return gaugeChange(gauge, was.find(({ label }) => label === gauge.label) ?? untouched) ?? []
    })
    .join(' · ')

/** How the players' own view of a character differs at the end of the night. */
function changes(was: Player | undefined, now: Player): string[] {
  if (!was) return ['Joins the party']
  const gained = now.items.flatMap(({ name }) => (was.items.some((item) => item.name === name) ? [] : name))
  return [gained.length > 0 ? `Gains ${listed(gained)}` : '', gaugeChanges(was.gauges, now.gauges)]
}

/** A spell counts only if the players' own title for the cast gives its name, or else its level. */
function casts(night: PlayedNight, entries: Entry[], characterId: string): string {
  const [spells, levels] = [new Set<string>(), new Set<number>()]
  for (const { command, told } of entries) {
    if (command.type !== 'cast' || command.characterId !== characterId) continue
    const name = night.spells[String(command.spellId)]?.name
    if (name && told?.title.includes(name)) spells.add(name)
    else if (told?.title.includes(`level-${String(command.level)} spell`)) levels.add(Number(command.level))
  }
  const unnamed = listed([...levels].sort((one, other) => one - other).map(figure))
  const named = spells.size > 0 ? `Casts ${listed([...spells])}` : ''
  return levels.size > 0 ? `${named ? `${named}, and other` : 'Casts'} magic of level ${unnamed}` : named
}

/** XP, levels, and spells taken up or learned. Hours of study are routine. */
const isMilestone = ({ kind, command }: Entry) =>
  kind === 'advancement' || (kind === 'research' && command.type !== 'study')

/** A new stage is left to the comparison of the gauges. */
const befallen = (entry: Entry, holderId: string) =>
  toldConsequences(entry).flatMap(({ subject, kind, memorable, text }) =>
    subject === holderId && memorable && kind !== staged.kind ? text : [],
  )

/** What happened to the party together and to each character, under their names. */
export function characterSections(game: Game, night: PlayedNight): [heading: string, lines: string[]][] {
  const [before, party] = [knownParty(game, night.before), knownParty(game, night.after)]
  const partyId = partyOf(night.after).id
  const told = night.entries.filter((entry) => entry.told)
  function whose({ about }: Entry): string | undefined {
    const concerned = party.filter(({ id }) => about.includes(id))
    return concerned.length > 1 ? partyId : concerned[0]?.id
  }
  const events = (id: string) =>
    tallied(
      told.flatMap((entry) => [
        ...(isMilestone(entry) && whose(entry) === id && entry.told?.title ? [entry.told.title] : []),
        ...befallen(entry, id),
      ]),
    )
  const shared = (campaign: Campaign) => viewOf(game, campaign).partyGauges
  const sections: [string, string[]][] = [
    ['The party', [...events(partyId), gaugeChanges(shared(night.before), shared(night.after))]],
    ...party.map((player): [string, string[]] => {
      const was = before.find(({ id }) => id === player.id)
      return [player.name, [casts(night, told, player.id), ...events(player.id), ...changes(was, player)]]
    }),
  ]
  return sections.map(([heading, lines]) => [heading, lines.filter(Boolean)])
}
