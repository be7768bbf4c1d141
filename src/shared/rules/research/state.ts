import * as v from 'valibot'
import { OWNER, TABLE, type RecordDisclosure } from '../../engine/audience'
import type { Reference } from '../../engine/rule-set'
import { field, type Campaign, type ValuesOf } from '../../engine/state'
import { byId, Count, Label, titled } from '../../fields'
import { Hours, Project } from './schema'

const no = field(v.boolean(), false)

const sheet = { mystic: no, needsTutor: no, picksSpecialized: no, picksCommon: no }

/** The GM has waived the rules for another discipline's magic. */
const book = { exempt: field(titled('Exempt from the rules for another discipline', v.boolean()), false) }

const character = {
  xp: field(Count, 0, OWNER),
  /** Spells developed by research. */
  developed: field(Count, 0, OWNER),
  /** They have worked out an existing spell, which is a success even where it is not counted as developed. */
  hasWorkedOut: no,
  /** Other specialities in whose class they have taken a level. */
  otherClasses: field(v.array(Label), [], OWNER),
  hoursStudied: field(Count, 0, OWNER),
  /** Hours entered by hand today, which the day's routine then leaves out. */
  studiedToday: field(Count, 0),
}

const projectDisclosure: RecordDisclosure = {
  owner: ({ characterId }: Project) => characterId,
  fields: { characterId: TABLE, goal: TABLE, stage: TABLE, hours: TABLE },
}

const campaign = {
  projects: field(byId(Project), {}, { records: true, ...TABLE, each: projectDisclosure }),
  /** Daily study toward no project, for as long as a downtime lasts. */
  reading: field(byId(v.object({ hours: Hours, since: Count })), {}),
}

declare module '../../engine/state' {
  interface Campaign extends ValuesOf<typeof campaign> {}
}
declare module '../../world/state' {
  interface Sheet extends ValuesOf<typeof sheet> {}
  interface BookEntry extends ValuesOf<typeof book> {}
  interface Character extends ValuesOf<typeof character> {}
}

export const researchDetails = { characters: sheet, book }
export const researchState = { campaign, characters: character }

export const projectsIn = ({ projects }: Campaign) => Object.values(projects)

/** A project's spell may have been deleted. */
export function* researchReferences({ projects, reading, characters }: Campaign): Generator<Reference> {
  for (const { goal, characterId } of Object.values(projects)) yield [goal.name, characterId, characters]
  for (const id in reading) yield ['The downtime', id, characters]
}
