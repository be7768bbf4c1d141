import { clockText } from '@shared/engine/time'
import { GAME } from '@shared/game'
import { itemLoad } from '@shared/rules/addiction/load'
import { allowance } from '@shared/rules/addiction/allowance'
import { resistChance } from '@shared/rules/addiction/resist'
import { d20Penalty } from '@shared/rules/addiction/stages'
import { memory } from '@shared/rules/fatigue/memory'
import { actionsLeft } from '@shared/base/fight/actions'
import { hpOf } from '@shared/base/pools/health'
import { research } from '@shared/rules/research'
import { retryHours } from '@shared/rules/research/duration'
import { instability } from '@shared/rules/residue/instability'
import { residueModifier } from '@shared/rules/residue/modifier'
import { saveTarget } from '@shared/base/saves/target'
import { dueList } from '@shared/views/due'
import { referenceCards } from '@shared/views/reference'
import { expect, test } from 'vitest'
import { Game } from '../../support/game'

const always =
  (face) =>
  ({ count, sides }) => ({ faces: Array(count).fill(Math.min(face, sides)) })
const cast = (characterId, more) => ({ type: 'cast', characterId, ...more })
const bind = cast('ysolde', { spellId: 'bind' })
const scroll = cast('dara', { scrollId: 'moth-scroll' })
const rated = (rating) => (game) => itemLoad(game.campaign.rulings, { ...GAME.blank('items'), rating }).value
const held = (sheet) => (game) => memory(game.campaign.rulings, { ...game.party.brann, ...sheet }).value
const mindSave = (game) =>
  saveTarget(GAME, game.campaign, { saveKind: 'spell', strength: 2, mindAltering: true }).value
const unstable = (game) => game.do({ type: 'destabilize', placeId: 'camp', percent: 50 })

/** For each setting: another value, something to observe, and what is seen by default and with that value. */
const fighting = (game) => game.do({ type: 'startFight' }, always(3))

/** What Brann's blow of 2 takes from Edda, with every die showing `face`. She parries at −5. */
function blow(game, face, more = {}) {
  const attack = { name: 'Club', bonus: 2, ranged: Boolean(more.ranged), damage: '2' }
  return game
    .do({ type: 'setAttack', characterIds: ['brann'], attack })
    .do({ type: 'editCharacter', characterId: 'edda', sheet: { stats: [{ name: 'Parry', value: -5 }] } })
    .do({ type: 'attack', characterIds: ['brann'], targetIds: ['edda'], ...more }, always(face))
}
const opposed = (face, more) => (game) => blow(game.rule('hitRule', 'opposed'), face, more).party.edda.wounds

const onEdda = (game, ...commands) =>
  commands.reduce(
    (next, command) => next.do({ characterId: 'edda', characterIds: ['edda'], ...command }),
    game,
  )
const suited = { type: 'editCharacter', sheet: { maxHp: 20, pools: [{ name: 'M.D.C.', max: 5 }] } }
const wound = (amount, more) => ({ type: 'wound', amount, ...more })
const unarmoured = { type: 'editCharacter', sheet: { maxHp: 20, resists: ['fire'] } }
const HALO = { name: 'Halo', range: 'Self', duration: '1 hour', concentration: true }

const READINGS = {
  lastPoint: ['stops', (game) => onEdda(game, suited, wound(6, { mega: true })).party.edda.wounds, 100, 0],
  healsArmour: [
    'repairOnly',
    (game) =>
      onEdda(game, suited, wound(3, { mega: true }), { type: 'heal', amount: 2 }).party.edda.spent[
        'pool-mdc'
      ],
    1,
    3,
  ],
  damageRounding: [
    'up',
    (game) => onEdda(game, unarmoured, wound(5, { damageType: 'fire' })).party.edda.wounds,
    2,
    3,
  ],
  atZeroHp: ['deathSaves', (game) => hpOf(onEdda(game, unarmoured, wound(25)).party.edda), -5, 0],
  deathSaveTarget: [
    12,
    (game) =>
      onEdda(game.rule('atZeroHp', 'deathSaves'), unarmoured, wound(25)).do(
        { type: 'deathSave', characterId: 'edda' },
        11,
      ).party.edda.deathSaves.passed,
    1,
    0,
  ],
  concentrationTarget: [
    15,
    (game) =>
      game
        .do({ type: 'saveSpell', id: 'halo', characterId: 'ysolde', spell: HALO })
        .do(cast('ysolde', { spellId: 'halo' }))
        .do(wound(1, { characterIds: ['ysolde'] })).party.ysolde.concentrationSaves[0],
    10,
    15,
  ],
  hitRule: ['opposed', (game) => blow(game, 10).party.edda.wounds, 0, 2],
  hitMelee: [13, opposed(10), 2, 0],
  hitRanged: [7, opposed(5, { ranged: true }), 0, 2],
  naturalTwenty: ['doubleDamage', opposed(20, { defence: 'none' }), 2, 4],
  naturalOne: ['misses', opposed(1, { bonus: 9 }), 2, 0],
  dodgeCost: [
    'action',
    (game) => {
      const { campaign, party } = blow(
        fighting(game).rule('hitRule', 'opposed').rule('actionsPerRound', 4),
        10,
        { defence: 'dodge' },
      )
      return actionsLeft(campaign, party.edda)
    },
    4,
    3,
  ],
  addictionFactor: [3, (game) => game.do(cast('ysolde', { level: 20 })).party.ysolde.ap, 0, 2],
  ppeLoad: ['spent', (game) => game.do(bind).party.ysolde.load, 3, 8],
  failedLoad: ['always', (game) => game.do(cast('brann', { level: 3 }), 1).party.brann.load, 0, 3],
  scrollLoad: [0, (game) => game.do(scroll).party.dara.load, 1, 0],
  trinketRating: [1, rated('trinket'), 3, 1],
  majorRating: [10, rated('major'), 14, 10],
  artifactRating: [40, rated('artifact'), 25, 40],
  loadReset: [
    'dayStart',
    (game) => game.do(bind).do({ type: 'night', awake: ['ysolde'] }).party.ysolde.load,
    3,
    0,
  ],
  apPerD20Penalty: [10, (game) => d20Penalty(game.campaign.rulings, 47), 9, 4],
  resistFormula: [
    '1d100 + will',
    (game) => Math.round(resistChance(game.campaign.rulings, { will: 10, ap: 50, level: 1 }).value),
    61,
    11,
  ],
  trance: [
    'entered',
    (game) =>
      game
        .do(cast('dara', { level: 9 }))
        .do({ type: 'trance', characterId: 'dara', ap: 1 })
        .text.includes('GM’s ruling'),
    true,
    false,
  ],
  relapse: [
    'keep',
    (game) =>
      game
        .do({ type: 'days', count: 2 })
        .do({ type: 'skill', characterId: 'corvin' })
        .do({ type: 'days', count: 2 }).party.corvin.ap,
    47,
    46,
  ],
  intPerModifier: [3, held({}), 6, 5],
  memoryPerLevel: [2, held({}), 6, 9],
  leastMemory: [0, held({ int: 3, level: 1 }), 1, 0],
  castTarget: ['margin', (game) => game.do(cast('brann', { level: 1 }), 4).party.brann.drain, 0, 2],
  wakeFrom: [
    'negative',
    (game) => hpOf(game.do(cast('brann', { level: 9 }), 20, 1, 1).do({ type: 'rounds' }, 3).party.brann),
    3,
    -1,
  ],
  scrollCheck: ['check', (game) => game.do(scroll, always(1)).text.includes('it misses'), false, true],
  scrollUse: ['kept', (game) => 'moth-scroll' in game.do(scroll).campaign.scrolls, false, true],
  ppePerBuildUp: [0, (game) => residueModifier(game.campaign, 'crypt').value, 6, 0],
  castFeeds: ['caster', (game) => game.do(bind).campaign.residues.ysolde?.ppe, undefined, 8],
  weeklyDecay: [25, (game) => game.do({ type: 'days', count: 14 }).campaign.residues.crypt.ppe, 60, 10],
  weeklyReminder: [
    'on',
    (game) =>
      dueList(GAME, game.do({ type: 'days', count: 7 }).campaign).some(
        ({ title }) => title === 'Roll residue: The Crypt',
      ),
    false,
    true,
  ],
  insanitySave: [
    15,
    (game) =>
      game
        .do({ type: 'rollResidue', holderId: 'camp' }, 55)
        .do({ type: 'skill', characterId: 'ysolde' }, 13)
        .text.includes('−5%'),
    false,
    true,
  ],
  instabilityDecay: [
    5,
    (game) =>
      instability(unstable(game).do({ type: 'rounds', count: 2 }).campaign, game.campaign.places.camp).value,
    30,
    40,
  ],
  burstChoice: [
    'pick',
    (game) =>
      dueList(GAME, unstable(game).do(bind, always(5)).campaign).filter(({ title }) =>
        title.endsWith('bursts'),
      ).length,
    0,
    1,
  ],
  surgeDamage: [
    'mdc',
    (game) => /3 (\S+) to everything/.exec(game.do({ ...bind, burst: 'surge' }, always(1)).text)[1],
    'S.D.C.',
    'M.D.C.',
  ],
  sdcPerMd: [
    10,
    (game) => game.do({ type: 'wound', characterIds: ['dara'], amount: 2, mega: true }).party.dara.wounds,
    200,
    20,
  ],
  sdcOnMdc: [
    'converted',
    (game) =>
      game
        .add('borg', { pools: [{ name: 'M.D.C.', max: 9 }] })
        .do({ type: 'wound', characterIds: ['borg'], amount: 200 })
        .text.split('\n')[1],
    'borg’s M.D.C. is not scratched.',
    'borg: M.D.C. 9 → 7',
  ],
  dodgeTarget: [
    14,
    (game) =>
      /Dodge (\d+)/.exec(game.do({ type: 'cast', characterId: 'corvin', spellId: 'bone-spear' }).text)[1],
    '18',
    '14',
  ],
  initiativeFormula: ['2d6', (game) => fighting(game).campaign.fight.order[0].initiative, 3, 6],
  initiativeKept: [
    'rolled',
    (game) =>
      fighting(game).do({ type: 'nextTurn', characterId: 'ysolde' }, always(5)).campaign.fight.order[0]
        .initiative,
    3,
    5,
  ],
  actionsPerRound: [
    2,
    (game) => fighting(game).do({ type: 'nextTurn', characterId: 'ysolde' }).campaign.fight.round,
    2,
    1,
  ],
  abilityScores: [
    'modifiers',
    (game) =>
      game
        .do({ type: 'setStat', characterIds: ['edda'], name: 'CON', value: 14 })
        .do({ type: 'check', characterIds: ['edda'], kind: 'save', stat: 'con', target: 13 }, 5)
        .text.includes('Edda saves'),
    true,
    false,
  ],
  spellSave: [
    'casterDc',
    (game) =>
      game
        .do({ type: 'setStat', characterIds: ['ysolde'], name: 'DC', value: 19 })
        .do({ ...bind, targetIds: ['edda'] }, always(15))
        .text.includes('against 19'),
    false,
    true,
  ],
  penaltyOnDefence: [
    'applied',
    (game) => {
      game.do({ type: 'adjust', holderId: 'edda', values: { ap: 10 } }).rule('hitRule', 'opposed')
      return blow(game, 15, { defence: 'dodge' }).text.includes('addiction: −2')
    },
    false,
    true,
  ],
  psionicSave: [12, mindSave, 17, 14],
  mindStrength: ['ignored', mindSave, 17, 15],
  roundSeconds: [6, (game) => clockText(game.do({ type: 'rounds' }).campaign.time), '22:00:15', '22:00:06'],
  dayStartHour: [8, (game) => clockText(game.do({ type: 'night' }).campaign.time), '06:00', '08:00'],
  monthDays: [30, ({ campaign }) => retryHours(campaign.rulings), 196, 210],
}

test.each(Object.entries(READINGS))('%s has another reading', (key, [value, observe, standard, other]) => {
  expect(observe(Game.sample())).toBe(standard)
  expect(observe(Game.sample().rule(key, value))).toBe(other)
})

test('every setting outside research has its other reading tested here', () => {
  const ours = Object.keys(GAME.settings).filter(
    (key) => !(key in research.settings) && key !== 'libraryDieSteps',
  )
  expect(Object.keys(READINGS).sort()).toEqual(ours.sort())
})

test('a changed setting shows as the GM’s own, until it is reset', () => {
  const game = Game.sample().rule('addictionFactor', 12)
  expect(game.text).toMatch(/normally 3 to 10[^]*meant to stay fixed/)
  expect(allowance(game.campaign.rulings, 2).terms[1]).toMatchObject({ value: '× 12', provenance: 'gm' })
  expect(referenceCards(GAME, game.campaign)[0].points[0]).toMatchObject({
    text: expect.stringContaining('× 12'),
    provenance: 'gm',
  })
  expect(allowance(game.rule('addictionFactor', 5).campaign.rulings, 2).terms[1].provenance).toBe('default')
})

test.each([
  ['addictionFactor', 0],
  ['ppeLoad', 'other'],
  ['resistFormula', '1d100 +'],
  ['resistFormula', '1d100 + luck'],
])('%s refuses %s', (key, value) => {
  expect(() => Game.sample().rule(key, value)).toThrow(/./)
})

test('moving dawn later does not start the same day twice', () => {
  const game = Game.sample().do({ type: 'night' }).rule('dayStartHour', 9).do({ type: 'wait', minutes: 300 })
  expect([game.campaign.day, game.party.dara.ap]).toEqual([12, 2])
})
