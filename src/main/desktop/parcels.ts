import type { Bytes } from '../storage/layout'

/** A message is copied in one go, and until then the main process passes on no key and the store saves nothing. */
export const PIECE_BYTES = 2 ** 20

/** A file on its way to another process: the whole of a small one, or the ticket by which to fetch a large one. */
export type Parcel = Bytes | { ticket: number; size: number }

/** Holds each large file until the other process has fetched all of it. */
export class Outbox {
  readonly #held = new Map<number, Bytes>()
  #tickets = 0

  wrap(bytes: Bytes): Parcel {
    if (bytes.length <= PIECE_BYTES) return bytes
    this.#held.set(++this.#tickets, bytes)
    return { ticket: this.#tickets, size: bytes.length }
  }

  piece = async (ticket: number, from: number): Promise<Bytes> => {
    const bytes = this.#held.get(ticket)
    if (!bytes) throw new Error('The file is no longer on its way.')
    if (from + PIECE_BYTES >= bytes.length) this.#held.delete(ticket)
    // A copy, as a view would take the whole file with it.
    return new Uint8Array(bytes.subarray(from, from + PIECE_BYTES))
  }
}

export async function unwrap(parcel: Parcel, sender: Pick<Outbox, 'piece'>): Promise<Bytes> {
  if (!('ticket' in parcel)) return parcel
  const bytes = new Uint8Array(parcel.size)
  for (let from = 0; from < parcel.size; from += PIECE_BYTES)
    bytes.set(await sender.piece(parcel.ticket, from), from)
  return bytes
}
