import { GAME } from '@shared/game'
import { Game, seededRoller } from './game'
import { addingPack } from './packs'

const spell = (name, does) => ({ ...GAME.blank('spells'), name, level: 3, cost: 2, ...does })

/** The sample in mid-fight, with these packs on and with something resting on a record of every kind. */
export function busyCampaign(packs) {
  const [game, roller] = [Game.sample(), seededRoller(3)]
  // Games that start from it count their entries from 0, and must not make its ids again.
  game.ledger = { ...game.ledger, cursor: 9000, length: 9000 }
  const haste = spell('Haste', { duration: '3 hours', damage: '1d4', defence: 'none' })
  const { name, level, cost } = haste
  const scene = { name: 'Ambush', placeId: 'camp', npcIds: ['guard-1'], pins: [], movesParty: false }
  const rates = { rest: 1, meditation: 2, sleep: 'hours' }
  for (const command of [
    { type: 'saveSpell', id: 'haste', characterId: 'corvin', spell: haste },
    { type: 'saveSpell', id: 'mend', spell: spell('Mend', { healing: '2d6', discipline: 'Herblore' }) },
    { type: 'editCharacter', characterId: 'dara', sheet: { pools: [{ name: 'Grit', max: 90 }] } },
    { type: 'editCharacter', characterId: 'brann', sheet: { discipline: 'Herblore' } },
    { type: 'movePool', characterId: 'dara', trackId: 'pool-grit', amount: 80, gains: false },
    { type: 'setRecovery', rule: { sleepHours: 8, pools: { ppe: rates, 'pool-grit': rates } } },
    { type: 'addCharacter', id: 'guard', sheet: { name: 'Guard', npc: true }, count: 10, placeId: 'camp' },
    { type: 'saveScene', id: 'ambush', scene },
    { type: 'addNoteCard', id: 'plot', name: 'Plot', text: 'Haste is the key.' },
    { type: 'rollResidue', holderId: 'camp', rowId: 'echo' },
    { type: 'rollResidue', holderId: 'tide-ring', rowId: 'haze' },
    { type: 'cast', characterId: 'corvin', spellId: 'haste', targetIds: ['dara'], outcome: 'works' },
    { type: 'rollResidue', holderId: 'camp', rowId: 'randomSpell' },
    { type: 'setEffect', holderId: 'camp', key: 'randomSpell', detail: 'Haste' },
    {
      type: 'startProject',
      id: 'first',
      characterId: 'ysolde',
      sourceId: 'haste',
      goal: { name, level, cost, discipline: '', kind: '' },
      passesGate: true,
    },
    { type: 'startFight' },
  ])
    game.do(command, roller)
  for (const pack of packs) game.do(addingPack(game.campaign, pack))
  return game.campaign
}
