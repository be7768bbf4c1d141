// The conditions that each game starts with. The GM can change them all.
import type { ConditionRule, ConditionSway } from './rules'

const HELPLESS = { noTurn: true, noDefence: true }

const inCombat = (bonus: number): ConditionSway[] => [
  { on: 'attack', bonus },
  { on: 'defence', bonus },
]

export const PALLADIUM_CONDITIONS: ConditionRule[] = [
  { name: 'paralysed', aliases: ['paralyzed'], ...HELPLESS },
  { name: 'unconscious', aliases: ['asleep', 'knocked out'], ...HELPLESS },
  { name: 'horrified', aliases: [], ...HELPLESS },
  { name: 'stunned', aliases: ['dazed'], sways: inCombat(-4) },
  { name: 'blinded', aliases: ['blind'], sways: inCombat(-10) },
  { name: 'entangled', aliases: ['bound'], noDefence: true },
  { name: 'burning', aliases: ['on fire'], damage: '1d6 fire' },
]

const hindered = (on: ConditionSway['on']): ConditionSway => ({ on, edge: 'disadvantage' })
const EXPOSED: ConditionSway = { on: 'attacked', edge: 'advantage' }

export const D20_CONDITIONS: ConditionRule[] = [
  { name: 'paralysed', aliases: ['paralyzed'], ...HELPLESS, sways: [EXPOSED] },
  { name: 'held', aliases: [], ...HELPLESS, sways: [EXPOSED], endSave: { stat: 'wis', target: 13 } },
  { name: 'stunned', aliases: [], ...HELPLESS, sways: [EXPOSED] },
  { name: 'unconscious', aliases: ['asleep'], ...HELPLESS, sways: [EXPOSED] },
  { name: 'incapacitated', aliases: [], noTurn: true },
  { name: 'blinded', aliases: ['blind'], sways: [hindered('attack'), EXPOSED] },
  { name: 'poisoned', aliases: [], sways: [hindered('attack'), hindered('check')] },
  { name: 'frightened', aliases: ['afraid'], sways: [hindered('attack'), hindered('check')] },
  {
    name: 'prone',
    aliases: [],
    sways: [hindered('attack'), { ...EXPOSED, ranged: false }, { ...hindered('attacked'), ranged: true }],
  },
  {
    name: 'restrained',
    aliases: [],
    sways: [hindered('attack'), EXPOSED, { ...hindered('save'), stat: 'dex' }],
  },
  { name: 'invisible', aliases: [], sways: [{ on: 'attack', edge: 'advantage' }, hindered('attacked')] },
  { name: 'burning', aliases: ['on fire'], damage: '1d6 fire' },
]
