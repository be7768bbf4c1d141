import { tableOf } from './campaigns'
import { Game, seededRoller } from './game'

const HALO = { name: 'Halo', level: 1, cost: 1, range: 'Self', duration: '1 year', concentration: true }

/** The sample with everything waiting that a random run seldom reaches. */
export function eventful() {
  const [game, roller] = [Game.sample().rule('burstChoice', 'pick'), seededRoller(1)]
  const goal = { name: 'Idea', level: 1, cost: 0, discipline: '', kind: '' }
  const project = (id) => ({
    type: 'startProject',
    id,
    characterId: 'ysolde',
    goal,
    approach: { method: 'new' },
  })
  for (const command of [
    { type: 'addReminder', text: 'Bell', wait: { count: 1, unit: 'rounds' } },
    { type: 'days', count: 60 },
    ...['haze', 'psychic', 'randomSpell', 'echo'].map((rowId) => ({
      type: 'rollResidue',
      holderId: 'camp',
      rowId,
    })),
    ...['camp', 'crypt'].map((id) => ({ type: 'pin', pin: { kind: 'place', id }, pinned: true })),
    project('first'),
    { type: 'researchRoll', projectId: 'first', succeeds: false },
    project('second'),
    { type: 'addExpense', projectId: 'second', money: 5 },
    { type: 'downtime', days: 90 },
    { type: 'destabilize', placeId: 'camp', percent: 100 },
    { type: 'cast', characterId: 'corvin', level: 30, times: 3 },
    { type: 'cast', characterId: 'brann', level: 7, outcome: 'works' },
    { type: 'setRuling', key: 'atZeroHp', value: 'deathSaves' },
    {
      type: 'addCharacter',
      id: 'fenn',
      sheet: { name: 'Fenn', maxHp: 5, pools: [{ name: 'S.D.C.', max: 4 }] },
    },
    { type: 'wound', characterIds: ['fenn'], amount: 9 },
    { type: 'saveConditionRule', rule: { name: 'dazed', aliases: [], noTurn: true, damage: '1' } },
    { type: 'saveSpell', id: 'halo', characterId: 'ysolde', spell: HALO },
    { type: 'cast', characterId: 'ysolde', spellId: 'halo', outcome: 'works' },
    { type: 'addTables', tables: [{ ...tableOf('deck', 9), withoutReplacement: true }] },
  ])
    game.do(command, roller)
  return game.do({ type: 'rollTable', tableId: game.journal.at(-1).about[0] }, roller)
}
