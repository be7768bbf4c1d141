import { GAME } from '@shared/game'
import { Table } from './fight'

const NAMES = [
  'Sister Annabelle Grey of the Drowned Chapel',
  'Vask',
  'Bartholomew Featherstonehaugh-Cholmondeley',
  'Rook',
  'Éowyn Þórsdóttir',
  'Old Tam',
  'Александра Нечаева',
  'Mira',
  'Magistrate Quillon',
  'Juno',
  'Kael Stormwright',
  'Pip',
]
const MAKERS = ['Grey', 'Lesser', 'Unforgiving Abbatial', 'Tidal', 'Whispering']
const WORKS = {
  Bolt: { damage: '1D6 per level', range: '100 feet per level' },
  Lance: { damage: '4D6 M.D.', range: '60 feet', duration: 'Instant' },
  Mending: { healing: '1D4 per level', range: 'Touch' },
  'Circle of Salt and Iron': { armour: '10 M.D.C. per level', duration: '4 melees per level', range: 'Self' },
  Agony: { condition: 'in agony', duration: '1 minute', range: '5 feet per level' },
  Lantern: { duration: '30 minutes per level' },
  Veil: { duration: 'Until dawn', range: 'Line of sight' },
  Bell: {},
}

/** Characters `c0`, `c1` and so on, of level 6. The first has 40 spells, and each other caster has five. */
function party(name: string, size: number, on: string[], sheetOf: (seat: number) => object) {
  const table = new Table(GAME.newCampaign('party', name))
  for (const ruleSet of ['addiction', 'fatigue', 'residue'])
    if (!on.includes(ruleSet)) table.do({ type: 'setRuleSet', ruleSet, on: false })
  NAMES.slice(0, size).forEach((name, seat) => table.add(`c${seat}`, { name, level: 6, ...sheetOf(seat) }))
  const casters = Object.values(table.party).flatMap(({ id, casting }) => (casting === 'none' ? [] : id))
  const spells = MAKERS.flatMap((maker) =>
    Object.entries(WORKS).map(([work, does]) => ({ name: `${maker} ${work}`, ...does })),
  )
  spells.forEach(({ name, ...does }, at) =>
    table.spell(name, { level: 1 + (at % 9), cost: 4 + at, ...does }, ...(at < 5 ? casters : ['c0'])),
  )
  return table
}

const isSoldier = (seat: number) => seat % 4 === 3

/** Six pools each. Every fourth is a soldier, with no magic at all. */
export const riftsParty = (size: number) =>
  party('Rifts', size, ['addiction', 'residue'], (seat) => {
    const sizes = isSoldier(seat)
      ? { Ammo: 20, Grenades: 4, 'E-clips': 6, 'S.D.C.': 45, 'M.D.C.': 770 }
      : { Chi: 12, 'I.S.P.': 64, 'S.D.C.': 30, 'M.D.C.': 50 }
    return {
      ...(isSoldier(seat)
        ? { className: 'Glitter Boy', casting: 'none' }
        : { className: 'Ley Line Walker', casting: 'ppe', maxPpe: 180, strength: { spell: 2 } }),
      maxHp: 31,
      saveBonus: 3,
      dodgeBonus: 4,
      pools: Object.entries(sizes).map(([name, max]) => ({ name, max })),
    }
  })

export const d20Party = (size: number) =>
  party('Greywater', size, ['fatigue'], (seat) => ({
    ...(seat % 2 ? { className: 'Fighter', casting: 'none' } : { className: 'Wizard', casting: 'fatigue' }),
    int: 16,
    maxHp: 18 + seat * 5,
    saveBonus: seat % 3,
  }))

/** Addiction is the only rule set that is on, though the casters' sheets still have their P.P.E. */
export const addictedParty = (size: number) =>
  party('The Long Thirst', size, ['addiction'], (seat) => ({
    ...(isSoldier(seat) ? { casting: 'none' } : { casting: 'ppe', maxPpe: 90 }),
    maxHp: 24,
  }))
