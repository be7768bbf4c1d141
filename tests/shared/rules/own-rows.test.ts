import { GAME } from '@shared/game'
import { playerView } from '@shared/players/view'
import { describe, expect, test } from 'vitest'
import { tableOf } from '../../support/campaigns'
import { Game } from '../../support/game'

const omens = { ...tableOf('omens', 2), name: 'Omens' }
const withRow = (tableId, min, text) =>
  Game.sample()
    .do({ type: 'addTables', tables: [omens] })
    .do({ type: 'editTable', tableId, rows: [{ id: 'own', min, max: min, cells: ['Ghosts', text] }] })
const roll = { type: 'rollResidue', holderId: 'camp' }

describe('a GM’s own row', () => {
  test.each([
    ['rolled', { modifier: 300 }, [1, 3, 2]],
    ['picked', { rowId: 'own' }, [3, 2]],
  ])('%s on the residual table rolls its dice and links, and lasts until cleared', (_, how, faces) => {
    const game = withRow('residue', 301, '[[1d4]] appear. [[Omens]]').do({ ...roll, ...how }, ...faces)
    const text = '3 appear. A cold wind from door 1'
    expect(game.text).toContain(text)
    game.do({ type: 'resetTable', tableId: 'residue' })
    game.do({ type: 'setEffect', holderId: 'camp', key: 'own', revealed: true })
    expect(JSON.stringify(playerView(GAME, game.campaign))).toContain(text)
    expect(game.do({ type: 'move', characterIds: ['dara'], placeId: 'camp' }).text).toContain(
      'In force there: Ghosts.',
    )
    expect(game.do({ type: 'cleanse', holderId: 'camp', effects: ['own'] }).text).toContain('Ghosts ends.')
  })

  test('that asks for two more rolls leaves those, and not itself', () => {
    const game = withRow('residue', 301, 'Roll twice').do({ ...roll, rowId: 'own' }, 25, 35)
    expect(Object.keys(game.campaign.residues.camp.effects)).toEqual(['echo', 'haze'])
  })

  test('of bursts or manifestations rolls its dice and links', () => {
    const cast = { type: 'cast', characterId: 'ysolde', level: 1 }
    const game = withRow('bursts', 11, '[[1d4]] appear. [[Omens]]')
    expect(game.do({ ...cast, burst: 'own' }, 4, 1).text).toContain(
      'Burst: Ghosts. 4 appear. A cold wind from door 0',
    )
    game.do({
      type: 'editTable',
      tableId: 'e0-0',
      rows: [{ id: 'r1', min: 1, max: 1, cells: ['[[1d6]] frogs'] }],
    })
    game.do({ type: 'linkManifestations', tableId: 'e0-0' })
    expect(game.do({ ...cast, burst: 'manifestation' }, 1, 5).text).toContain('5 frogs')
  })
})

test.each(['camp', 'ysolde', 'tide-ring'])(
  'leaving nothing on %s ends the echoes that it queued',
  (holderId) => {
    const game = Game.sample()
      .do({ type: 'move', characterIds: ['corvin'], placeId: 'crypt' })
      .do({ type: 'cast', characterId: 'corvin', level: 1 }, 1, 5)
      .do({ type: 'rollResidue', holderId, rowId: 'echo' })
      .do({ type: 'cast', characterId: 'ysolde', level: 1 }, 5)
    const casters = () => Object.values(game.campaign.echoes).map(({ casterId }) => casterId)
    game.do({ type: 'cleanse', holderId, ppe: 1 })
    expect(casters()).toEqual(['corvin', 'ysolde'])
    game.do({ type: 'cleanse', holderId })
    expect(casters()).toEqual(['corvin'])
  },
)

test('drawing on a haze for hours that have not passed is warned of', () => {
  const game = Game.sample().do({ ...roll, rowId: 'haze' })
  const draw = (hours) => game.do({ type: 'drawHaze', characterId: 'ysolde', hours }).text
  expect(draw(28)).toContain('The clock has moved 0 hours')
  game.do({ type: 'wait', minutes: 240 })
  expect(draw(4)).not.toContain('clock')
  expect(draw(4)).toContain('0 hours since Ysolde last drew')
  game.do({ type: 'days', count: 9 })
  expect(draw(28)).toContain('more than a day')
})
