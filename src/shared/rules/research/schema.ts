import * as v from 'valibot'
import { Amount, Bonus, Count, Id, Label, Level, Name, Prose, Stat, titled, whole } from '../../fields'
import { Does } from '../../base/effects/state'
import { Defence, DodgeTarget, SaveKind } from '../../base/saves/kinds'

export const Method = v.picklist(['existing', 'variant', 'specialized', 'new'])
export type Method = v.InferOutput<typeof Method>

export const Hours = whole(1, 24)

/** How a spell is gone about: the method and every circumstance that bears on the chance. */
export const Approach = v.object({
  method: Method,
  potency: v.picklist(['same', 'weaker', 'stronger']),
  /** The level of the highest similar spell known. */
  similarLevel: titled('Similar spell level', Stat),
  /** That level is read from the researcher's book instead. */
  similarFromBook: v.optional(v.boolean()),
  formula: v.picklist(['none', 'incomplete', 'complete']),
  text: titled('Text bonus %', Bonus),
  /** The percentage per full 10 hours; 0 without a library. */
  libraryRate: titled('Library % per 10 hours', whole(0, 2)),
  /** Null counts the hours of study as they pass. */
  libraryHours: v.nullable(Amount),
  mentor: v.boolean(),
  /** Null until it is rolled. */
  mentorBonus: v.nullable(titled('Mentor %', Bonus)),
  tutor: titled('Tutor %', Bonus),
  difficulty: titled('Difficult kind %', Bonus),
  rushed: v.boolean(),
  adjustment: titled('GM’s own %', Bonus),
  /** The GM lets the modifiers leave their ranges. */
  unbounded: v.boolean(),
  /** The GM waives the rules for another discipline's magic. */
  exempt: v.boolean(),
})
export type Approach = v.InferOutput<typeof Approach>

/** The spell that research will yield. A project keeps its own copy, so it outlives the spell's deletion. */
export const Goal = v.object({ name: Name, level: Level, cost: Amount, discipline: Label, kind: Label })
export type Goal = v.InferOutput<typeof Goal>

/** All of a spell that its goal leaves out. An older project kept only the first three. */
export const Traits = v.object({
  saveKind: SaveKind,
  mindAltering: v.boolean(),
  notes: Prose,
  defence: v.optional(Defence),
  dodgeTarget: v.optional(DodgeTarget),
  saveStat: v.optional(Label),
  pool: v.optional(Label),
  magic: v.optional(v.boolean()),
  ...v.partial(Does).entries,
})
export type Traits = v.InferOutput<typeof Traits>

const Expense = v.object({ id: Id, day: Count, what: Label, money: Amount, ppe: Amount })

export const Answer = v.object({ checked: v.boolean(), note: Prose })

export const Project = v.object({
  id: Id,
  characterId: Id,
  /** The campaign's spell that it works out, if there is one. */
  spellId: v.nullable(Id),
  /** The spell that it started from, and that spell's traits in case it is deleted. */
  sourceId: v.optional(Id),
  traits: v.optional(Traits),
  goal: Goal,
  approach: Approach,
  stage: v.picklist(['studying', 'studied', 'failed', 'learned']),
  paused: v.boolean(),
  hoursPerDay: Hours,
  /** The day on which this attempt began. */
  startedOn: Count,
  /** The day on which it reached its stage. */
  stageOn: Count,
  /** The time at which work last began, so that a late start earns no full day. */
  activeSince: Count,
  hours: Count,
  hoursInLibrary: Count,
  /** The hours at this attempt's last failed roll, from which the further month counts. */
  hoursAtFailure: v.nullable(Count),
  /** A failed project opens at this level or this many XP, whichever comes first. */
  opensAt: v.object({ level: Count, xp: Count }),
  /** A null roll was the GM's ruling. */
  rolls: v.array(v.object({ day: Count, chance: Stat, roll: v.nullable(Count), success: v.boolean() })),
  testCasts: Count,
  testCastsNeeded: Stat,
  expenses: v.array(Expense),
  /** In the order of the checklist's questions. */
  checklist: v.array(Answer),
  notes: Prose,
})
export type Project = v.InferOutput<typeof Project>
