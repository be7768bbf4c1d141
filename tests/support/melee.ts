import { Table } from './fight'

const played = (lines) => lines.reduce((table, line) => table.say(line), new Table())

/** Jax and Mira against six mercenaries, with that order typed in. */
export const riftsMelee = () =>
  played([
    'game is palladium',
    'add Jax hp 60 mdc 450 actions 6 parry 5 dodge 8',
    'add Mira hp 30 mdc 350 actions 4 parry 2 dodge 3',
    'add @Merc x6 hp 20 mdc 300 actions 4 parry 3 dodge 2',
    'jax has rifle +4 4d6 md ranged',
    'jax has vibro-blade +6 2d6 md',
    'mira has pistol +2 2d6 md ranged',
    'merc has carbine +3 2d6 md ranged',
    'jax init 18',
    'mira init 15',
    'merc init 12',
  ])

export const ghoulFight = () =>
  played([
    'game is d20',
    'add Dorn hp 40 ac 16 con 14',
    'add Elric level 5 hp 22 ac 12 dc 14 spell_attack 6',
    'add @Ghoul hp 30 ac 12 dex 15',
    'dorn has axe +5 1d12+3 slashing',
    'ghoul has claws +4 2d4+2 slashing save con 10 or paralysed for 1 minute',
  ])
