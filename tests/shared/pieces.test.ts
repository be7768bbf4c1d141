import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { joined, piecesOf } from '../../src/shared/pieces'
import { isHeavy, weightOf } from '../../src/shared/weight'
import { enlarged, times } from '../support/campaigns'
import { Game } from '../support/game'

function handedOver(value) {
  const pieces = piecesOf(value)
  return joined(async () => structuredClone(pieces.next().value))
}

const LONG = 'x'.repeat(300_000)

describe('a value that is handed over in pieces', () => {
  it('comes back the same, in the same order, wherever it is cut', async () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(LONG, LONG + LONG, '', 0, 1.5, null, true),
        fc.array(tie('value'), { maxLength: 4 }),
        fc.dictionary(fc.constantFrom('a', 'b', '0', '7', 'length', 'constructor'), tie('value'), {
          noNullPrototype: true,
        }),
      ),
    }))
    await fc.assert(
      fc.asyncProperty(value, async (one) => JSON.stringify(await handedOver(one)) === JSON.stringify(one)),
    )
  })

  it('keeps what JSON would lose', async () => {
    const odd = {
      bytes: new Uint8Array([1, 2]),
      rows: [{ to: Infinity }, undefined, NaN],
      names: new Map([['mira', 1]]),
    }
    expect(await handedOver(odd)).toStrictEqual(odd)
    expect(await handedOver(undefined)).toBeUndefined()
  })

  it('keeps a member named __proto__ as data', async () => {
    for (const text of ['x', LONG + LONG]) {
      const json = `{"a":"${LONG}","b":"${LONG}","__proto__":{"polluted":"${text}"}}`
      expect(JSON.stringify(await handedOver(JSON.parse(json))) === json).toBe(true)
    }
    expect({}.polluted).toBeUndefined()
  })

  it('refuses a piece that has no place in it', async () => {
    const pieces = [{ path: ['__proto__', 'stray'], value: 1 }]
    await expect(joined(async () => pieces.pop())).rejects.toThrow('no place')
    expect([].stray).toBeUndefined()
  })

  it('has no long piece, even for the largest campaign', async () => {
    const campaign = enlarged(Game.sample().campaign)
    const whole = JSON.stringify(campaign)
    const lengths = [...piecesOf(campaign)].map((piece) => JSON.stringify(piece).length)
    expect(Math.max(...lengths)).toBeLessThan(whole.length / 5)
    expect(JSON.stringify(await handedOver(campaign)) === whole).toBe(true)
  })
})

describe('weight', () => {
  it('makes a long list heavy, and a move in play light', () => {
    expect(isHeavy({ type: 'importSpells', spells: times(5000, (n) => ({ name: `Charm ${n}` })) })).toBe(true)
    expect(isHeavy({ type: 'note', text: 'The bell rings' })).toBe(false)
  })

  it('is not counted past what was asked', () => {
    expect(
      weightOf(
        times(1000, () => LONG),
        100,
      ),
    ).toBeLessThan(2 * LONG.length)
  })
})
