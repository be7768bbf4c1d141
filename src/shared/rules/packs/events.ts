import type { Values } from '../../dice/formula'
import { on, type FactData, type FactKind, type Reaction } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Campaign, Holder } from '../../engine/state'
import { setValue, valueOf } from '../../engine/tracks'
import { counted } from '../../words'
import {
  adjusted,
  castMissed,
  castPaid,
  type Concluded,
  roundsCounted,
  rowActed,
  slept,
  sleptNight,
  tookRest,
} from '../../world/facts'
import type { Character } from '../../world/state'
import { castChecked, fainted } from '../fatigue/facts'
import { roundsFought, tookTurn } from '../../base/fight/turns'
import { attacked, wasHit } from '../../base/hitting/facts'
import { saved } from '../../base/saves/roll'
import type { Occasion } from './occasion'
import { wounded } from '../../base/pools/harm'
import { burstOut } from '../residue/bursts'
import { rulebookOf, type Rule, type Rulebook } from './rulebook'
import { runnerOf, runners } from './runner'
import { packsIn } from './state'
import { holdersOf, ownerOf } from './thresholds'
import { EVENTS, type Event } from './when'

const rulesOn = ({ game, campaign }: Scene, event: Event) => rulebookOf(game, campaign).on[event]
const watches = ({ game, campaign }: Scene) => rulebookOf(game, campaign).watching.length > 0

/** Those of a fact's numbers that rules for this event know by name. */
function givenBy({ eventNames }: Rulebook, event: Event, data: FactData): Values {
  const given: Values = {}
  for (const name of EVENTS[event].gives)
    if (name in data && eventNames.includes(name)) given[name] = Number(data[name])
  return given
}

function raise(scene: Scene, event: Event, subject: Holder, data: FactData, occasion?: Occasion): void {
  const book = rulebookOf(scene.game, scene.campaign)
  const rules = book.on[event]
  if (rules) runnerOf(scene).raise(rules, subject, givenBy(book, event, data), occasion)
}

const raising = <Data extends FactData>(event: Event, fact: FactKind<Data>): Reaction =>
  on(fact, (scene, subject, data) => raise(scene, event, subject, data))

export const broughtByCast = (book: Rulebook, data: Concluded, check: FactData = {}) => ({
  given: givenBy(book, 'cast', { ...data, ...check }),
  occasion: { spellIds: data.spellIds.split(' ').filter(Boolean), kind: data.kind },
})

/** The casting check of the cast in hand, kept until that cast ends. */
const checks = new WeakMap<Scene, FactData>()

const raisingCast = (event: Event, fact: typeof castPaid): Reaction =>
  on(fact, (scene, caster, data) => {
    const book = rulebookOf(scene.game, scene.campaign)
    const [rules, check] = [book.on[event], checks.get(scene)]
    checks.delete(scene)
    if (!rules) return
    const { given, occasion } = broughtByCast(book, data, check)
    runnerOf(scene).raise(rules, caster, given, occasion)
  })

const raisingAttack = on(attacked, (scene, attacker: Character, data) => {
  const spell = scene.campaign.spells[data.sourceId ?? '']
  raise(scene, 'attack', attacker, data, spell && { spellIds: [spell.id] })
})

/** A clock rule is about the holders of the tracks that it names. One that names none is about whoever its lines are said of. */
export function subjectsOfClockRule(campaign: Campaign, book: Rulebook, rule: Rule): Holder[] {
  const owners = rule.about
    .filter((word) => word !== 'day' && !book.eventNames.includes(word))
    .map((word) => ownerOf(book, word))
  const actions = [...rule.do, ...rule.else]
  const ofPeople =
    owners.length === 0 && actions.some(({ type, of }) => !of && (type === 'verb' || type === 'move'))
  if (rule.ofConditions && owners.length === 0) return holdersOf(campaign, 'character')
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
  on(castChecked, (scene, _, check) => void checks.set(scene, check)),
  raisingCast('cast', castPaid),
  raisingCast('miss', castMissed),
  raisingAttack,
  raising('hit', wasHit),
  // A victim who is not on the board has no sheet for a rule to read.
  on(saved, (scene, who, data) => !data.dodge && 'level' in who && raise(scene, 'save', who, data)),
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
