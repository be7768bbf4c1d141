import { isSecret } from '@shared/engine/audience'
import { produce } from '@shared/engine/copy'
import { difference } from '@shared/engine/difference'
import { seenBy } from '@shared/engine/filter'
import { record } from '@shared/engine/ledger'
import { isSame } from '@shared/engine/patches'
import { entryIdOf } from '@shared/engine/scene'
import { isAdjustable, setValue, tracksOf, valueOf } from '@shared/engine/tracks'
import { GAME } from '@shared/game'
import { playerCard, playerCards } from '@shared/players/cards'
import { forPlayers } from '@shared/players/told'
import { journalMarkdown, playersRows } from '@shared/players/transcript'
import { viewOf } from '@shared/players/view'
import { Refusal } from '@shared/refusal'
import { fightersOf, upNow } from '@shared/base/fight/order'
import { toldBy } from '@shared/world/showing'
import { expect } from 'vitest'
import { Game, seededRoller } from './game'
import { recapOf } from './secrets'

/** What the known foe and its spells are called in the plain game, and in the secretive one. */
export const FOE_NAMES = ['Alpha', 'Zeta'] as const

/** The commands by which the GM asks for the next turn. */
const PASSING = ['nextTurn', 'delayTurn']

/** Each roll's faces follow from its step and purpose alone, so one that only a secret calls for shifts no other. */
function diceFor(seed) {
  const used = {}
  return (request) => {
    const key = `${request.purpose} ${(used[request.purpose] = (used[request.purpose] ?? 0) + 1)}`
    const hash = [...key].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), seed)
    return seededRoller(hash)(request)
  }
}

/** The entry that a command makes, or undefined if it is refused. */
function did(game, command, dice) {
  try {
    return game.do(command, dice).journal.at(-1)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

const copyOf = (game) =>
  Object.assign(new Game(game.start), game, { journal: [...game.journal], changes: [] })

/** Records a change with no words, so that both journals stay the same length and make the same ids. */
function silently(game, change = () => {}) {
  const [{ time, day }, campaign] = [game.campaign, produce(game.campaign, (draft) => void change(draft))]
  const blank = { kind: 'setup', title: '', lines: [], about: [], rolls: [], command: { type: 'note' } }
  const entry = { ...blank, seq: game.ledger.cursor, time, day, ...difference(game.campaign, campaign) }
  game.ledger = record(game.ledger, { campaign, entry }).ledger
  game.journal.push(entry)
}

/** How many conditions in the open rest on someone's concentration. */
export const heldSpells = ({ campaign }) =>
  Object.values(campaign.conditions).filter(({ heldBy, hidden }) => heldBy && !hidden).length

export const isHiddenTurn = ({ campaign }) => upNow(GAME, campaign)?.members.every(isSecret)

const turnSeenIn = ({ campaign }) => seenBy('table', GAME, campaign).fight?.turn

const isAnyoneKnownStanding = ({ campaign }) =>
  fightersOf(GAME, campaign).some(({ down, members }) => !down && !members.every(isSecret))

/** A hidden condition can take the id that an open one has in the other game. */
function withOwnIds(command, { plain, secretive }) {
  const keyOf = ({ holderId, hidden, unnamed, sourceId, text }) =>
    [holderId, hidden, unnamed, sourceId, text.replace(...FOE_NAMES)].join()
  const own = (id) =>
    Object.values(secretive.campaign.conditions).find(
      (one) => keyOf(one) === keyOf(plain.campaign.conditions[id]),
    )?.id
  return command.conditionIds ? { ...command, conditionIds: command.conditionIds.map(own) } : command
}

/** The window, and all that one player knows: the same view, and their card. */
function screens({ campaign }, characterId) {
  const { npc, retired } = campaign.characters[characterId]
  return [
    ...['table', { characterId }].map((viewer) => viewOf(GAME, seenBy(viewer, GAME, campaign))),
    npc || retired ? null : playerCard(GAME, campaign, characterId),
  ]
}

const wordsSince = ({ journal }, seq) =>
  journal
    .slice(seq)
    .map(toldBy)
    .flatMap(({ title, lines }) => [title, ...lines].filter(Boolean))

function sameBytes(secretive, plain, after = 'the evening') {
  if (JSON.stringify(secretive) === JSON.stringify(plain)) return
  const [patches, inverse] = Object.values(difference(plain, secretive)).map((all) =>
    JSON.stringify(all.slice(0, 3)),
  )
  throw new Error(`A secret shows after ${after}.\nWith it: ${patches}\nWithout: ${inverse}`)
}

/** Two games that are played alike, but for secrets that only `secretive` has. */
export class Twins {
  /** The entries of turns that a hidden foe split in two. A GM would star one or the other. */
  #split = new Set()

  constructor(plain, secretive) {
    this.plain = copyOf(plain)
    this.secretive = copyOf(secretive)
  }

  get #lately() {
    return this.secretive.journal
      .slice(-4)
      .map(({ title }) => title.slice(0, 80))
      .join('; ')
  }

  #outputs(game, seq, seed) {
    const ids = Object.keys(this.plain.party)
    return { words: wordsSince(game, seq), screens: screens(game, ids[seed % ids.length]) }
  }

  #compare(seq, seed) {
    sameBytes(this.#outputs(this.secretive, seq, seed), this.#outputs(this.plain, seq, seed), this.#lately)
  }

  /** What a secret does to a track that is declared `felt`, or to a pool or armour, happens in both games. */
  #feel = (draft) => {
    const { campaign } = this.secretive
    for (const one of Object.values(draft.characters)) {
      const twin = campaign.characters[one.id]
      for (const track of tracksOf(GAME, campaign, twin).filter(({ felt }) => felt))
        if (isAdjustable(track)) setValue(draft, track, one, valueOf(campaign, track, twin))
      const { spent, tempHp, deathSaves, owesDeathSave, concentrationSaves } = twin
      Object.assign(one, { spent, tempHp, deathSaves, owesDeathSave, concentrationSaves })
    }
    for (const { id, hidden, armour } of Object.values(draft.conditions)) {
      if (!armour || hidden) continue
      const [twinId] = withOwnIds({ conditionIds: [id] }, this).conditionIds
      if (twinId) draft.conditions[id].armour = campaign.conditions[twinId].armour
      else delete draft.conditions[id]
    }
  }

  /** Residue works on everyone, and a row drawn in secret is gone. Once they have left no trace, both games get them. */
  #shareUnseen = (draft) => {
    const { residues, drawn } = this.secretive.campaign
    draft.drawn = drawn
    for (const [id, residue] of Object.entries(residues))
      if (GAME.holder(draft, id)) draft.residues[id] = residue
  }

  /** The GM goes on through the hidden foes' turns, to the next that the players can see. A click that leaves their turn as it is tells them nothing. */
  #passHiddenTurns(seq, dice) {
    const games = [this.plain, this.secretive]
    for (const [at, game] of games.entries())
      while (isHiddenTurn(game) && isAnyoneKnownStanding(game)) {
        const [before, { time }] = [this.#outputs(game, game.ledger.cursor, 0), game.campaign]
        const turn = game.campaign.fight.turnSeen
        game.do({ type: 'nextTurn' }, dice[at])
        if (game.campaign.time === time && isSame(turnSeenIn(game), turn))
          sameBytes(this.#outputs(game, game.ledger.cursor - 1, 0), before, this.#lately)
        this.#split.add(seq).add(game.ledger.cursor - 1)
      }
    const end = Math.max(...games.map(({ ledger }) => ledger.cursor))
    for (const game of games) while (game.ledger.cursor < end) silently(game)
  }

  /** Does something that only the GM knows of. False if it is refused. */
  inSecret(command, seed) {
    const { plain, secretive } = this
    const seq = plain.ledger.cursor
    const before = copyOf(secretive)
    if (!did(secretive, command, diceFor(seed))) return false
    // The players see a spell end, whatever broke its caster's concentration.
    if (heldSpells(secretive) < heldSpells(before)) return !Object.assign(this, { secretive: before })
    silently(plain, this.#feel)
    this.#compare(seq, seed)
    silently(plain, this.#shareUnseen)
    silently(secretive)
    return true
  }

  /**
   * Does a command in both games, in the secretive one as `joined`. False if it is refused, or if `isSwayed` finds
   * that a secret rightly changed the outcome: it is then taken back.
   */
  inTheOpen(command, joined, seed, isSwayed) {
    const before = { plain: copyOf(this.plain), secretive: copyOf(this.secretive) }
    const { plain, secretive } = this
    const seq = plain.ledger.cursor
    const dice = [diceFor(seed), diceFor(seed)]
    if (!did(plain, command, dice[0])) return false
    const entry = did(secretive, withOwnIds(joined, before), dice[1])
    if (isSwayed(command, before, this)) return !Object.assign(this, before)
    expect(entry, `${command.type} was refused after ${this.#lately}`).toBeDefined()
    if (
      isHiddenTurn(secretive) &&
      PASSING.includes(command.type) &&
      entry.time === before.secretive.campaign.time
    )
      sameBytes(this.#outputs(secretive, seq, seed), this.#outputs(before.secretive, seq, seed), this.#lately)
    // Only the GM's click for the next turn may leave the window waiting on a hidden foe.
    if (!PASSING.includes(command.type)) this.#compare(seq, seed)
    this.#passHiddenTurns(seq, dice)
    this.#compare(seq, seed)
    return true
  }

  /** Compares both exports, every card, and the recap with every entry starred. */
  comparePapers(from, to = this.plain.ledger.cursor) {
    const [plain, secretive] = [this.plain, this.secretive].map(copyOf).map((game) => {
      const entries = forPlayers(game.journal.slice(from, to), game.journal)
      const stars = game.journal.flatMap(({ seq }) => (this.#split.has(seq) ? [] : [[entryIdOf(seq), true]]))
      silently(game, (draft) => (draft.stars = Object.fromEntries(stars)))
      const { campaign } = game
      return {
        markdown: journalMarkdown(campaign, entries).split('\n'),
        cards: playerCards(GAME, campaign),
        rows: playersRows(campaign, entries),
        recap: recapOf(game, from, to).split('\n'),
      }
    })
    sameBytes(secretive, plain)
  }
}
