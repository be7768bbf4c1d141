import type { Words } from '../../engine/entry'
import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { MINUTE, momentText } from '../../engine/time'
import { figure, listed } from '../../words'
import type { KnownEffect } from '../../world/rule-set'
import type { PlayerGauge } from '../schema'
import { knownParty, viewOf } from '../view'
import { escaped } from '../transcript'
import { characterSections } from './characters'
import { momentsOf } from './moments'
import type { PlayedNight } from './night'

const effectText = ({ name, detail }: KnownEffect) => (detail ? `${name} (${detail})` : name)

/** How a track of the party's or of a place stands, unless it stands at nothing. */
const standing = ({ label, value, stage }: PlayerGauge) =>
  value || stage
    ? [label, value !== null && figure(value), stage && `(${stage.name})`].filter(Boolean).join(' ')
    : []

function stillRunning(game: Game, campaign: Campaign): string[] {
  const { fight, places, partyGauges } = viewOf(game, campaign)
  const holders = [
    { name: 'The party', states: partyGauges.flatMap(standing) },
    ...knownParty(game, campaign).map(({ name, gauges, chips, effects, underWay }) => ({
      name,
      states: [
        ...gauges.flatMap(({ stage }) => stage?.name ?? []),
        ...chips.map(({ text }) => text),
        ...effects.map(effectText),
        ...underWay,
      ],
    })),
    ...places.map(({ name, gauges, effects }) => ({
      name,
      states: [...gauges.flatMap(standing), ...effects.map(effectText)],
    })),
  ]
  return [
    ...(fight ? [`A fight, in round ${fight.round}`] : []),
    ...holders.flatMap(({ name, states }) => (states.length > 0 ? `${name}: ${states.join(', ')}` : [])),
  ]
}

function span(game: Game, { before, after }: PlayedNight): string {
  const toTheMinute = (one: Campaign) => momentText({ ...one, time: one.time - (one.time % MINUTE) })
  const [from, to] = [toTheMinute(before), toTheMinute(after)]
  const places = viewOf(game, after).places.map(({ name }) => name)
  const [when, at] = from === to ? [to, 'at'] : [`${from} to ${to}`, 'ending at']
  return places.length > 0 ? `${when}, ${at} ${listed(places)}.` : `${when}.`
}

const bullet = (text: string) => `- ${escaped(text)}`

const MOMENTS = 'Moments'

const momentItem = ({ title, lines }: Words) =>
  [bullet(title), ...lines.map((line) => `  ${bullet(line)}`)].join('\n')

const section = (heading: string, items: string[]) =>
  items.length > 0 ? `## ${escaped(heading)}\n\n${items.join('\n')}` : []

/**
 * The night for the players, in Markdown. It is made of entries' words for the players and of the players' own
 * view, and of nothing else: no sentence of the GM's is ever cut down to fit.
 */
export function draftRecap(game: Game, night: PlayedNight): string {
  const blocks = [
    escaped(span(game, night)),
    section(MOMENTS, momentsOf(night).told.map(momentItem)),
    ...characterSections(game, night).map(([heading, lines]) => section(heading, lines.map(bullet))),
    section('Still running', stillRunning(game, night.after).map(bullet)),
  ]
  return `${blocks.flat().join('\n\n')}\n`
}

/** The text with one more moment, after those that it has. It is unchanged if it has this one. */
export function withMoment(text: string, title: string): string {
  const item = bullet(title)
  if (text.split('\n').includes(item)) return text
  const list = new RegExp(`^## ${MOMENTS}\\n+(?: *- .*(?:\\n|$))+`, 'm')
  if (list.test(text)) return text.replace(list, (items) => `${items.trimEnd()}\n${item}\n`)
  const at = text.search(/^## |(?![^])/m)
  return `${text.slice(0, at).trimEnd()}\n\n${section(MOMENTS, [item])}\n\n${text.slice(at)}`.trimStart()
}

/** The recap under its title, as it is copied or saved. */
export const titledRecap = (title: string, text: string) => `# ${escaped(title)}\n\n${text.trim()}\n`
