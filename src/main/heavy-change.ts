// Sending a large import to the store in one message would hold up the screen, so the store asks for it in pieces.
import type { Bridge } from '@shared/bridge'
import type { Change } from '@shared/engine/ledger'
import type { Piece } from '@shared/pieces'
import { isHeavy } from '@shared/weight'

export interface PieceTaker {
  commitPieces(): ReturnType<Bridge['commit']>
}

let pieces: Iterator<Piece> | undefined
let sending: Promise<unknown> = Promise.resolve()

/** What the screen offers to the store. */
export const pieceGiver = { nextPiece: (): Piece | undefined => pieces?.next().value }

export const isHeavyChange = (change: Change) => isHeavy(change, 2_000_000)

/** One at a time, since what a closed tab left behind is sent beside the screen's own changes. */
export function commitInPieces(change: Change, store: PieceTaker) {
  const outcome = sending.then(async () => {
    pieces = (await import('@shared/pieces')).piecesOf(change)
    return store.commitPieces()
  })
  sending = outcome.catch(() => undefined)
  return outcome
}
