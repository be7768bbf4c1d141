import type { Fact } from './entry'
import { changed, staged, stated } from './facts'
import type { Game } from './game'
import type { Patch } from './patches'
import type { Scene } from './scene'
import { asKnown } from './veil'
import type { Campaign, Holder } from './state'
import { sightOf, movesText, stageAt, stageChange, tracksOf, valueOf, type Move } from './tracks'

/** What became of one holder's tracks: in truth, and as the players know it. */
interface TrackChange {
  holder: Holder
  moves: Move[]
  known: Move[]
}

/** Compares every track of the holders that these patches touch, so no rule can move one unrecorded. */
export function trackChanges(game: Game, before: Campaign, after: Campaign, patches: Patch[]): TrackChange[] {
  return [...new Set(patches.map(({ path }) => String(path[1])))].flatMap((id) => {
    const [was, holder] = [game.holder(before, id)?.holder, game.holder(after, id)?.holder]
    if (!was || !holder) return []
    const tracks = tracksOf(game, after, holder).filter(({ minor }) => !minor)
    const between = (one: Holder, other: Holder) =>
      tracks
        .map((track) => ({ track, from: valueOf(before, track, one), to: valueOf(after, track, other) }))
        .filter(({ from, to }) => from !== to)
    const moves = between(was, holder)
    // A secret that comes out is no event in the game.
    const known = holder.secrets ? between(asKnown(was), asKnown(holder)) : moves
    return { holder, moves, known }
  })
}

function wordChanges(scene: Scene, holder: Holder, moves: Move[], forPlayers: boolean): void {
  const audience = (move: Move) => (forPlayers ? sightOf(scene.campaign, move.track) : 'number')
  const summed = moves.filter((move) => scene.summed.has(move.track.id) && audience(move) === 'number')
  if (summed.length > 0) scene.record(stated, holder, { text: movesText(holder.name, summed) })
  for (const { track, from, to } of moves.filter(audience)) {
    const becomes = stageChange(track, from, to)
    const alarm = Boolean(stageAt(track, to)?.alarm) && to > from
    if (becomes) scene.record(staged, holder, { track: track.id, becomes, alarm })
  }
}

/** Ends an entry with what it did to each track: any new stage, any summary, and the numbers themselves as facts. */
export function closeEntry(scene: Scene, after: Campaign, patches: Patch[]): Fact[] {
  scene.close(after)
  const changes = trackChanges(scene.game, scene.before, after, patches)
  for (const { holder, moves, known } of changes) {
    scene.for('gm', () => wordChanges(scene, holder, moves, false))
    scene.for('players', () => wordChanges(scene, holder, known, true))
  }
  const moved = changes.flatMap(({ holder, moves }) =>
    moves.map(({ track, from, to }) => ({
      kind: changed.kind,
      subject: holder.id,
      data: { track: track.id, from, to },
    })),
  )
  return [...scene.facts, ...moved]
}
