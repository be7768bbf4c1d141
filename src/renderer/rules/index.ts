import type { RuleViews } from '../slots/rule-views'
import { addictionViews } from './addiction'
import { attacksViews } from './attacks'
import { concentrationViews } from './concentration'
import { conditionsViews } from './conditions'
import { dyingViews } from './dying'
import { effectsViews } from './effects'
import { fatigueViews } from './fatigue'
import { fightViews } from './fight'
import { gamesViews } from './games'
import { lostSpellsViews } from './lost-spells'
import { packsViews } from './packs'
import { poolsViews } from './pools'
import { powersViews } from './powers'
import { recoveryViews } from './recovery'
import { researchViews } from './research'
import { residueViews } from './residue'
import { savesViews } from './saves'
import { stageViews } from './stage'
import { statsViews } from './stats'

/** The rule sets that have views of their own, in the order that menus, forms and sheets show them. */
export const RULE_VIEWS: RuleViews[] = [
  poolsViews,
  dyingViews,
  attacksViews,
  conditionsViews,
  concentrationViews,
  fightViews,
  stageViews,
  statsViews,
  savesViews,
  effectsViews,
  powersViews,
  addictionViews,
  recoveryViews,
  residueViews,
  fatigueViews,
  researchViews,
  lostSpellsViews,
  gamesViews,
  packsViews,
]
