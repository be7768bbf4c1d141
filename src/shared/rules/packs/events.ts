import type { Values } from '../../dice/formula'
import { on, type FactKind, type Reaction } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Campaign, Holder } from '../../engine/state'
import { setValue, valueOf } from '../../engine/tracks'
import { counted } from '../../words'
import {
  adjusted,
  castMissed,
  castPaid,
  roundsCounted,
  rowActed,
  slept,
  sleptNight,
  tookRest,
} from '../../world/facts'
import type { Character } from '../../world/state'
import { fainted } from '../fatigue/facts'
import { roundsFought, tookTurn } from '../../base/fight/turns'
import { wounded } from '../../base/pools/harm'
import { burstOut } from '../residue/bursts'
import { rulebookOf, type Rule, type Rulebook } from './rulebook'
import { runnerOf, runners } from './runner'
import { packsIn } from './state'
import { holdersOf, ownerOf } from './thresholds'
import { EVENT_NAMES, EVENTS, type Event } from './when'

const rulesOn = ({ game, campaign }: Scene, event: Event) => rulebookOf(game, campaign).on[event]
const watches = ({ game, campaign }: Scene) => rulebookOf(game, campaign).watching.length > 0

/** The event brings those of the fact's numbers that rules know by name. */
const raising = <Data extends Record<string, string | number | boolean>>(
  event: Event,
  fact: FactKind<Data>,
): Reaction =>
  on(fact, (scene, subject, data) => {
    const rules = rulesOn(scene, event)
    const given: Values = {}
    for (const name of EVENTS[event].gives) given[name] = Number(data[name])
    if (rules) runnerOf(scene).raise(rules, subject, given)
  })

/** A clock rule is about the holders of the tracks that it names. One that names none is about whoever its lines are said of. */
export function subjectsOfClockRule(campaign: Campaign, book: Rulebook, rule: Rule): Holder[] {
  const owners = rule.about
    .filter((word) => word !== 'day' && !EVENT_NAMES.includes(word))
    .map((word) => ownerOf(book, word))
  const actions = [...rule.do, ...rule.else]
  const ofPeople =
    owners.length === 0 && actions.some(({ type, of }) => !of && (type === 'verb' || type === 'move'))
  const narrowest = (['character', 'holder'] as const).find((of) => owners.includes(of)) ?? 'party'
  return holdersOf(campaign, ofPeople ? 'character' : narrowest)
}

export function tick(scene: Scene, event: 'dawn' | 'round'): void {
  const book = rulebookOf(scene.game, scene.campaign)
  for (const rule of book.on[event] ?? [])
    for (const subject of subjectsOfClockRule(scene.campaign, book, rule))
      runnerOf(scene).raise([rule], subject)
}

/** A fight that is left on while hours pass would otherwise run its rules for thousands of rounds. */
const MOST_ROUNDS = 1000

function passRounds(scene: Scene, count: number): void {
  if (!rulesOn(scene, 'round')) return
  if (count === 1) return tick(scene, 'round')
  if (count > MOST_ROUNDS) scene.warn(`Your own rules ran for ${counted(MOST_ROUNDS, 'round')} of these.`)
  const { unasked } = scene
  scene.unasked = true
  scene.summarize(() => {
    for (let round = 0; round < Math.min(count, MOST_ROUNDS); round++) {
      tick(scene, 'round')
      scene.settle()
    }
  })
  scene.unasked = unasked
}

/** Whoever casts is a caster, with or without a book. */
function enrol(scene: Scene, caster: Character): void {
  const { game, campaign } = scene
  for (const track of rulebookOf(game, campaign).forCasters)
    scene.affect(caster, (one) => {
      if (track.heldBy?.(one) === false) setValue(campaign, track, one, valueOf(campaign, track, one))
    })
}

export const packEvents: Reaction[] = [
  on(castPaid, enrol),
  on(castMissed, enrol),
  raising('cast', castPaid),
  raising('miss', castMissed),
  raising('burst', burstOut),
  raising('faint', fainted),
  raising('wound', wounded),
  raising('turn', tookTurn),
  raising('rest', tookRest),
  raising('sleep', slept),
  raising('sleep', sleptNight),
  on(roundsFought, (scene, _, { count }) => passRounds(scene, count)),
  on(roundsCounted, (scene, _, { count }) => void (scene.campaign.fight ?? passRounds(scene, count))),
  on(rowActed, (scene, subject, { line }) => runnerOf(scene).raiseRow(line, subject)),
  on(adjusted, (scene, holder) => watches(scene) && runnerOf(scene).overlook(holder)),
]

export function settle(scene: Scene): void {
  // A change to the packs themselves can move every number, and is no event in the game.
  const watching = watches(scene) && packsIn(scene.campaign) === packsIn(scene.before)
  ;(watching ? runnerOf(scene) : runners.get(scene))?.settle()
}
