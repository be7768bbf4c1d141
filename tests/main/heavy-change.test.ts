import { joined } from '@shared/pieces'
import { expect, test } from 'vitest'
import { commitInPieces, pieceGiver } from '../../src/main/heavy-change'
import { times } from '../support/campaigns'

const changeOf = (mark) => ({ mark, entries: times(8, (n) => `${mark} ${n} `.repeat(40_000)) })

test('two heavy changes that are sent at once each arrive whole, in their order', async () => {
  const arrived = []
  const store = {
    async commitPieces() {
      arrived.push(await joined(async () => pieceGiver.nextPiece()))
      return 'saved'
    },
  }
  const changes = [changeOf('left over'), changeOf('own')]
  await Promise.all(changes.map((change) => commitInPieces(change, store)))
  expect(arrived.map(({ mark }) => mark)).toEqual(['left over', 'own'])
  expect(arrived).toEqual(changes)
})

test('one that fails does not hold up the next', async () => {
  const failing = commitInPieces(changeOf('first'), { commitPieces: () => Promise.reject(new Error('Full')) })
  const next = commitInPieces(changeOf('second'), { commitPieces: async () => 'saved' })
  await expect(failing).rejects.toThrow('Full')
  expect(await next).toBe('saved')
})
