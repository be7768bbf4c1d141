import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { Outbox, PIECE_BYTES, unwrap } from '../../src/main/desktop/parcels'

test.each([0, PIECE_BYTES, PIECE_BYTES + 1, 3 * PIECE_BYTES, 3 * PIECE_BYTES + 7])(
  'a file of %i bytes arrives whole, in no message larger than a piece',
  async (size) => {
    const [outbox, file] = [new Outbox(), randomBytes(size)]
    const parcel = structuredClone(outbox.wrap(file))
    const sent = [parcel.buffer?.byteLength ?? 0]
    async function piece(ticket, from) {
      const copy = structuredClone(await outbox.piece(ticket, from))
      sent.push(copy.buffer.byteLength)
      return copy
    }
    expect(file.equals(await unwrap(parcel, { piece }))).toBe(true)
    expect(Math.max(...sent)).toBeLessThanOrEqual(PIECE_BYTES)
  },
)

test('two files can be on their way at once, and neither is held once it has arrived', async () => {
  const outbox = new Outbox()
  const files = [randomBytes(2 * PIECE_BYTES), randomBytes(2 * PIECE_BYTES + 1)]
  const parcels = files.map((file) => outbox.wrap(file))
  const arrived = await Promise.all(parcels.map((parcel) => unwrap(parcel, outbox)))
  expect(files.map((file, index) => file.equals(arrived[index]))).toEqual([true, true])
  for (const parcel of parcels) await expect(unwrap(parcel, outbox)).rejects.toThrow('no longer')
})
