import { GAME } from '@shared/game'
import { MINUTE } from '@shared/engine/time'
import { mentalEndurance } from '@shared/rules/residue/effects'
import { effectsOn } from '@shared/rules/residue/holders'
import { instability } from '@shared/rules/residue/instability'
import { residueModifier } from '@shared/rules/residue/modifier'
import { dueList } from '@shared/views/due'
import { inPlay } from '@shared/world/find'
import { describe, expect, test } from 'vitest'
import { Game } from '../../support/game'

/** The sample party at a camp whose residue roll came to `total`. Edda is elsewhere. */
function campWith(total, ...faces) {
  const game = Game.sample().do({ type: 'move', characterIds: ['edda'], placeId: null })
  return game.do({ type: 'rollResidue', holderId: 'camp', modifier: total - 1 }, 1, ...faces)
}

const bind = { type: 'cast', characterId: 'ysolde', spellId: 'bind' }
const effectsAt = (game) => Object.keys(game.campaign.residues.camp?.effects ?? {})
const dueTitles = (game) => dueList(GAME, game.campaign).map(({ title }) => title)

describe('the rows of the residual-effect table', () => {
  test('No effect leaves nothing', () => {
    const game = campWith(20)
    expect(game.text).toContain('No effect')
    expect(effectsAt(game)).toEqual([])
  })

  test('Spell Echo repeats each cast there after 1d20 minutes, at a random target', () => {
    const game = campWith(21).do({ type: 'cast', characterId: 'edda', level: 1 }).do(bind, 7)
    const [bound, echo, ...others] = dueList(GAME, game.campaign)
    expect([bound.title, others]).toEqual(['Ysolde: Bind ends', []])
    expect(echo).toMatchObject({ title: 'Echo: Bind', at: game.campaign.time + 7 * MINUTE, actions: [] })
    game.do({ type: 'wait', minutes: 7 })
    game.do(dueList(GAME, game.campaign)[0].actions[0].command, 3, 20)
    expect(game.text).toContain('It strikes Brann')
    expect(dueList(GAME, game.campaign)).toEqual([])
  })

  test('Magical Haze gives P.P.E., and grows in each week without a draw', () => {
    const game = campWith(40)
      .do({ type: 'setRecovery', rule: null })
      .do({ ...bind, feeds: 'ysolde' })
      .do({ type: 'days', count: 14 })
    expect(residueModifier(game.campaign, 'camp').value).toBe(6)
    game.do({ type: 'drawHaze', characterId: 'ysolde', hours: 2 })
    expect(game.party.ysolde.ppe).toBe(90 - 8 + 6)
    expect(residueModifier(game.do({ type: 'days', count: 7 }).campaign, 'camp').value).toBe(6)
    expect(residueModifier(game.do({ type: 'days', count: 7 }).campaign, 'camp').value).toBe(9)
    expect(() => game.do({ type: 'drawHaze', characterId: 'edda', hours: 1 })).toThrow('no haze')
  })

  test('Law Weakening takes 3 strength from the named kind only', () => {
    const game = campWith(41)
    expect(dueTitles(game)).toEqual(['Name the weakened magic: The Camp'])
    game.do({ type: 'setEffect', holderId: 'camp', key: 'weakening', detail: 'Barriers' })
    expect(game.do(bind).text).toContain('Save 11')
    expect(game.do({ ...bind, spellId: 'undertow' }).text).toContain('Save 14')
    expect(game.do({ ...bind, saveKind: 'herbal' }).text).toMatch(/10% off duration or range\.\nSave 14/)
  })

  test('Stray Thoughts cost 5% on a skill when the save against insanity fails', () => {
    const attempt = { type: 'skill', characterId: 'ysolde', skill: 50 }
    expect(campWith(51).do(attempt, 12, 50).text).toContain('succeeds')
    expect(campWith(51).do(attempt, 11, 46).text).toMatch(/46 against 45%\nThe attempt fails/)
  })

  test('Mystic Drain wastes 1d4, which builds up, and passes over those with no pool', () => {
    const game = campWith(61).do(bind, 3)
    expect(game.party.ysolde.ppe).toBe(79)
    expect(game.campaign.residues.camp.ppe).toBe(11)
    expect(game.do({ type: 'cast', characterId: 'ysolde', itemId: 'tide-ring' }, 2).party.ysolde.ppe).toBe(77)
    expect(game.do({ type: 'cast', characterId: 'brann', level: 1 }, 20).campaign.residues.camp.ppe).toBe(13)
  })

  test('Random Spell Effect offers the spell cast there most', () => {
    const game = Game.sample()
      .do({ ...bind, spellId: 'undertow' })
      .do({ ...bind, times: 2 })
    game.do({ type: 'rollResidue', holderId: 'camp' }, 70)
    expect(game.do({ type: 'releaseRandomSpell', holderId: 'camp' }, 5, 20).text).toMatch(
      /^Bind goes off.*\nIt strikes Edda/,
    )
  })

  test('a minor creature has 1 to 50 P.P.E.', () => {
    expect(campWith(90, 50).campaign.residues.camp.effects.minorCreature.amount).toBe(50)
  })

  test('Law Breaking needs Principles of Magic, and a miss goes wild at full cost', () => {
    const game = campWith(91)
    expect(game.do(bind, 67).text).not.toContain('wild')
    game.do({ type: 'setEffect', holderId: 'camp', key: 'lawBreaking', amount: 10 })
    expect(game.do(bind, 58).text).toContain('Ysolde casts Bind: it goes wild')
    expect(game.party.ysolde.ppe).toBe(74)
    expect(game.do({ type: 'cast', characterId: 'brann', level: 1 }, 20).text).toContain(
      'Brann has no Principles of Magic',
    )
  })

  test('greater Stray Thoughts replace the lesser, cost 10% and 1 M.E., and halve meditation', () => {
    const game = campWith(51).do({ type: 'rollResidue', holderId: 'camp', modifier: 25 }, 100)
    expect(effectsAt(game.do({ type: 'rollResidue', holderId: 'camp' }, 55))).toEqual([
      'greaterStrayThoughts',
    ])
    expect(game.do({ type: 'skill', characterId: 'ysolde', skill: 50 }, 1, 1).text).toContain('against 40%')
    expect(mentalEndurance(game.campaign, game.party.ysolde)).toBe(11)
    game
      .do({ ...bind, times: 5 })
      .do({ type: 'recover', characterId: 'ysolde', amount: 11, by: 'meditation' })
    expect(game.party.ysolde.ppe).toBe(55)
    expect(game.do({ type: 'recover', characterId: 'ysolde', amount: 11, by: 'rest' }).party.ysolde.ppe).toBe(
      66,
    )
  })

  test('Random Psychic Effects owe a save every six hours, to roll in a batch or waive', () => {
    const game = campWith(126).do({ type: 'wait', minutes: 13 * 60 })
    expect(dueTitles(game)).toContain('8 six-hourly saves: Ysolde, Corvin, Brann and Dara')
    expect(game.do({ type: 'psychicSaves', characterIds: ['ysolde', 'edda'] }, 10, 9).text).toContain(
      '1 of 2 missed',
    )
    game.do({ type: 'psychicSaves', characterIds: ['corvin', 'brann', 'dara'], waive: true })
    expect(inPlay(game.campaign).map(({ savesOwed }) => savesOwed)).toEqual([0, 0, 0, 0, 0])
  })

  test('a major creature has 51 to 150 P.P.E.', () => {
    expect(campWith(151, 1).campaign.residues.camp.effects.majorCreature.amount).toBe(51)
  })

  test('Chance of Failure is twice the level, and the cost is still paid', () => {
    const game = campWith(176)
    expect(game.do(bind, 7).text).toContain('Save 14')
    expect(game.do(bind, 6).text).toContain('Bind: it fails')
    expect(game.party.ysolde).toMatchObject({ ppe: 74, load: 6 })
  })

  test('Law Disruption is one of three, rolled or chosen', () => {
    expect(campWith(201, 1).do(bind).text).toContain('Save 12')
    expect(campWith(201, 2).do(bind).text).toMatch(/25% off range\.\nSave 14/)
    expect(campWith(201, 3, 4).do(bind).text).toContain('4 levels off combat and defence')
    const chosen = campWith(201, 2).do({
      type: 'setEffect',
      holderId: 'camp',
      key: 'disruption',
      detail: 'strength',
    })
    expect(chosen.do(bind).text).toContain('Save 12')
  })

  test('Mystic Afterimage also takes totals past the end', () => {
    expect(effectsAt(campWith(400))).toEqual(['afterimage'])
  })
})

describe('holders', () => {
  test('an object’s effects go with whoever carries it, and apply once beside the place’s', () => {
    const game = campWith(61).do({ type: 'rollResidue', holderId: 'tide-ring', rowId: 'drain' }).do(bind, 4)
    expect(game.party.ysolde.ppe).toBe(78)
    game.do({
      type: 'saveItem',
      id: 'tide-ring',
      item: { ...GAME.blank('items'), name: 'Ring', ownerId: 'edda' },
    })
    expect(effectsOn(game.campaign, game.party.edda)).toMatchObject([{ key: 'drain', holderId: 'tide-ring' }])
  })

  test('of two Law Breakings, the greater penalty counts', () => {
    const game = campWith(91).do({ type: 'rollResidue', holderId: 'ysolde', rowId: 'lawBreaking' })
    expect(
      game.do({ type: 'setEffect', holderId: 'ysolde', key: 'lawBreaking', amount: 40 }).do(bind, 1).text,
    ).toContain('against 27%')
  })

  test('what an NPC spends builds up, though it has no pool', () => {
    const lich = { type: 'cast', characterId: 'lich', newcomer: { name: 'Lich', placeId: 'camp' } }
    const game = Game.sample()
      .do({ ...lich, level: 7, cost: 40 })
      .do({ ...lich, spellId: 'undertow' })
    expect(game.campaign.residues.camp.ppe).toBe(60)
  })

  test('only someone with a pool can draw on a haze', () => {
    expect(() => campWith(40).do({ type: 'drawHaze', characterId: 'brann', hours: 2 })).toThrow(
      'no P.P.E. pool',
    )
  })

  test('cleansing takes part or all', () => {
    const game = Game.sample().do({ type: 'cleanse', holderId: 'crypt', ppe: 25, effects: ['echo'] })
    expect(game.campaign.residues.crypt.ppe).toBe(35)
    expect(Object.keys(game.campaign.residues.crypt.effects)).toEqual(['drain'])
    expect(game.do({ type: 'cleanse', holderId: 'crypt' }).campaign.residues.crypt).toBeUndefined()
  })
})

describe('bursts', () => {
  const unstable = () =>
    Game.sample().do({ type: 'destabilize', placeId: 'camp', percent: 35 }).do({ type: 'rounds' })

  test('instability falls each round, and a cast bursts at or under it', () => {
    const game = unstable()
    expect(game.do(bind, 26).text).not.toContain('Burst:')
    expect(game.do(bind, 25, 5).text).toContain('Burst: Fizzle')
    expect(game.party.ysolde.ppe).toBe(74)
    expect(game.do({ type: 'rounds', count: 3 }).do(bind).text).not.toContain('burst')
  })

  test('a new rate of decay applies only from now', () => {
    const game = unstable().do({
      type: 'savePlace',
      id: 'camp',
      place: { name: 'Camp', notes: '', radius: 0, instabilityDecay: 1 },
    })
    game.do({ type: 'rounds', count: 2 })
    expect(instability(game.campaign, game.campaign.places.camp).value).toBe(23)
  })

  test('a surge deals 1d6 a level', () => {
    expect(unstable().do(bind, 1, 1, 6, 5, 4).text).toContain('15 S.D.C. to everything')
  })

  test('another spell of equal level is drawn from the campaign’s', () => {
    expect(unstable().do(bind, 1, 2, 2).text).toContain('Cinder Hail hits the target instead')
  })

  test('the last empties the pool, after the cost has built up', () => {
    const game = unstable().do(bind, 1, 10)
    expect([game.party.ysolde.ppe, game.campaign.residues.camp.ppe]).toEqual([0, 8])
  })

  test('a manifestation comes only by choice, from the linked table', () => {
    const game = Game.sample()
    expect(game.do({ ...bind, burst: 'manifestation' }).text).toContain('page 34')
    game.do({ type: 'linkManifestations', tableId: 'bursts' })
    expect(game.do({ ...bind, burst: 'manifestation' }, 6).text).toContain('A rift tears open')
  })
})

test('a die among many targets counts them by their seats, which no new name can change', () => {
  const game = campWith(71)
  for (const name of 'ZYXWVUTSA') game.add(name, {}, { placeId: 'camp' })
  expect(game.do({ type: 'releaseRandomSpell', holderId: 'camp' }, 5).text).toContain('It strikes Z.')
  expect(game.journal.at(-1).rolls[0].label).toBe('Who is struck')
})
