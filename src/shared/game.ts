import { Game } from './engine/game'
import type { RuleSet } from './engine/rule-set'
import { addiction } from './rules/addiction'
import { attacks } from './base/attacks'
import { conditions } from './base/conditions'
import { concentration } from './base/concentration'
import { dying } from './base/dying'
import { effects } from './base/effects'
import { fatigue } from './rules/fatigue'
import { fight } from './base/fight'
import { games } from './base/games'
import { hitting } from './base/hitting'
import { lostSpells } from './base/lost-spells'
import { packs } from './rules/packs'
import { pools } from './base/pools'
import { powers } from './base/powers'
import { recap } from './rules/recap'
import { recovery } from './base/recovery'
import { research } from './rules/research'
import { residue } from './rules/residue'
import { saves } from './base/saves'
import { stage } from './rules/stage'
import { stats } from './base/stats'
import { world } from './world'
import { calendar } from './world/calendar'
import { casts } from './world/cast'
import { downtime } from './world/downtime'
import { halts } from './world/halts'
import { tables } from './world/tables'

/** Every rule set, in the order that they act within a step of a cast or a dawn. */
export const RULE_SETS: RuleSet[] = [
  casts,
  addiction,
  fatigue,
  residue,
  pools,
  powers,
  recovery,
  stats,
  saves,
  hitting,
  effects,
  conditions,
  concentration,
  dying,
  fight,
  attacks,
  stage,
  research,
  recap,
  tables,
  downtime,
  calendar,
  halts,
  world,
  lostSpells,
  games,
  packs,
]

export const GAME = new Game(RULE_SETS)
