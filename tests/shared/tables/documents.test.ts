import { describe, expect, test } from 'vitest'
import { read } from './support'

const yaml = (row) => `name: Halls\nformula: 1d2\nresults:\n  - range: [1, 1]\n    text: Fog\n  - ${row}\n`
const row = (text) => `range: [2, 2]\n    text: ${text}`

describe('a YAML table', () => {
  test.each([
    ['Go to room #3 and wait', '“#3 and wait”'],
    ['Go to room # 3', '“# 3”'],
    ['Double the # of orcs', '“# of orcs”'],
    ['12 #3 keys', '“#3 keys”'],
    ['#1 fan', '“#1 fan”'],
    ['!Boom it goes', '“!Boom”'],
    ['!!Boom it goes', '“!!Boom”'],
    ['! it goes', '“!”'],
    ['&c. and the rest', '“&c.”'],
  ])('is refused where %s would lose words', (text, lost) =>
    expect(read('a.yml', yaml(row(text)))).rejects.toThrow(
      new RegExp(`^Line 7\\. YAML drops ${lost}.*quotation marks`),
    ),
  )

  test.each([row('*Boom* it goes'), row('Sign: keep out'), '{ range: [2, 2], text: Dagger, +1 }'])(
    'asks for quotation marks around %s',
    (line) => expect(read('a.yml', yaml(line))).rejects.toThrow('quotation marks'),
  )

  test.each([
    ['"Go to room #3"', 'Go to room #3'],
    ['Rain # seldom seen', 'Rain'],
    ['Room#3', 'Room#3'],
    ['!!str 12', '12'],
    ['\u00a0Rain', 'Rain'],
    ['007', '007'],
    ['True', 'True'],
    ['[[1d4]]', '[[1d4]]'],
  ])('reads %s', async (text, words) =>
    expect(await read('a.yml', yaml(row(text)))).toMatchObject([{ rows: ['1 Fog', `2 ${words}`] }]),
  )
})
