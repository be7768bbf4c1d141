import { GAME } from '@shared/game'
import { hpOf } from '@shared/base/pools/health'
import { saveTarget } from '@shared/base/saves/target'
import { Game } from '../support/game'

export const castingKinds = {
  'fatigue.cast': ({ int, hp, level, offList = false, dice }) => {
    const game = new Game().add('mage', { casting: 'fatigue', int, maxHp: hp })
    game.do({ type: 'cast', characterId: 'mage', level, offList }, ({ purpose }) => ({
      faces: [dice[purpose]],
    }))
    const { time, rulings } = game.campaign
    const { drain, wakesAt, sanityLost } = game.party.mage
    return {
      cast: drain > 0,
      hp: hpOf(game.party.mage),
      faintRounds: ((wakesAt ?? time) - time) / rulings.roundSeconds,
      sanityLost,
    }
  },

  'residue.roll': ({ d100, ppeSpent = 0, hazeWeeks = 0, adjustment = 0 }) => {
    const game = new Game().add('mage')

    const values = { buildUp: ppeSpent, hazeWeeks, standingModifier: adjustment }
    if (Object.values(values).some(Boolean)) game.do({ type: 'adjust', holderId: 'mage', values })
    game.do({ type: 'rollResidue', holderId: 'mage' }, ({ purpose }) => ({
      faces: [purpose === 'residue' ? d100 : 1],
    }))
    const { title, lines } = game.journal.at(-1)
    const row = game.campaign.tables.residue.rows.find(
      ({ cells }) => title === `Residue of mage: ${cells[0]}`,
    )
    return { total: Number(lines[0].text.split(' ').at(-1).replace('−', '-')), rowFrom: row.min }
  },

  'save.target': ({ kind, strength = 0, psionicSave = null }) => {
    const magic = { saveKind: kind, strength, mindAltering: psionicSave !== null }
    return { target: saveTarget(GAME, new Game().campaign, magic, { psionicSave }).value }
  },
}
