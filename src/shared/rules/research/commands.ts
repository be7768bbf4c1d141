import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import { isSame } from '../../engine/patches'
import type { Scene } from '../../engine/scene'
import { Amount, Id } from '../../fields'
import { Refusal } from '../../refusal'
import { counted, fromTo, percent } from '../../words'
import { spellOf } from '../../world/cast/naming'
import { actorOf, characterOf, find } from '../../world/find'
import type { Character } from '../../world/state'
import { beginAttempt, consultMentor, makeRoll } from './attempt'
import { FULL_TIME } from './duration'
import { listedSpell, settledGoal, sourceOf, traitsOf } from './goal'
import { blankApproach, METHODS } from './inquiry'
import {
  activeProject,
  hoursNeeded,
  isLocked,
  isRollDue,
  isUnderWay,
  lockText,
  projectStatus,
} from './project'
import { chanceAtRoll, projectInquiry } from './chance'
import { CHECKLIST } from './checklist'
import { recordCommands } from './records'
import { Approach, Goal, Hours, type Project } from './schema'
import { openProject, pause, putIn, recordStudy, setPace, takeUp } from './study'
import { researchWarnings } from './warnings'

/** About two for a spell within the caster's means, several for a greater one. */
const usualTestCasts = ({ maxPpe }: Character, { level, cost }: Goal) => (level > 9 || cost > maxPpe ? 4 : 2)

/** Points a project at a goal, with all that follows from it. */
function reaim(scene: Scene, student: Character, project: Project, wanted: Goal): void {
  const { campaign } = scene
  const { approach, goal: before } = project
  const source = sourceOf(campaign, project)
  const goal = settledGoal(campaign, student.discipline, wanted, approach.method, source)
  if (isSame(goal, before)) return
  scene.say(`It is now for ${goal.name}, level ${goal.level}, at ${goal.cost} P.P.E.`)
  for (const warning of researchWarnings(campaign, student, goal, approach, source, project.id))
    scene.warn(warning)
  if (project.testCastsNeeded === usualTestCasts(student, before))
    project.testCastsNeeded = usualTestCasts(student, goal)
  if (source) project.sourceId = source.id
  project.spellId = listedSpell(campaign, goal, source?.id)?.id ?? null
  project.goal = goal
}

function noteExceptions(scene: Scene, now: Approach, before: Approach): void {
  if (now.exempt && !before.exempt) scene.overrule('it is exempt from the rules for another discipline.')
  if (now.unbounded && !before.unbounded) scene.overrule('the modifiers may leave their ranges.')
  if (now.adjustment !== before.adjustment)
    scene.overrule(`adjustment ${fromTo(before.adjustment, now.adjustment)}%.`)
}

const overruled = v.optional(v.boolean())

export const researchCommands = {
  study: defineCommand('research', { characterId: Id, hours: Hours }, (scene, { characterId, hours }) => {
    const { campaign } = scene
    const student = actorOf(campaign, characterId)
    const project = activeProject(campaign, characterId)
    scene.announce([student], ([name]) => `${name} studies for ${counted(hours, 'hour')}`)
    scene.concerns(project?.id)
    student.studiedToday += hours
    if (!project) return recordStudy(scene, student, hours)
    const needed = hoursNeeded(campaign, project)
    putIn(campaign, project, hours, needed)
    scene.say(
      `${project.goal.name}: ${project.hours} of ${needed} hours; ${projectStatus(campaign, project)}.`,
    )
    const cast = project.stage === 'studied' ? project : undefined
    if (cast) scene.say('The last day includes one cast of the spell.')
    recordStudy(scene, student, hours, cast)
  }),

  startProject: defineCommand(
    'research',
    {
      id: Id,
      characterId: Id,
      goal: Goal,
      /** The campaign's spell that is worked out, varied or specialized. */
      sourceId: v.optional(Id),
      approach: v.optional(v.partial(Approach), {}),
      hoursPerDay: v.optional(Hours, FULL_TIME),
      passesGate: overruled,
    },
    (scene, { id, characterId, sourceId, hoursPerDay, passesGate, ...input }) => {
      const { campaign } = scene
      if (campaign.projects[id] ?? campaign.spells[id]) throw new Refusal('That id is already in use.')
      const student = actorOf(campaign, characterId)
      const source = sourceId ? find(campaign.spells, sourceId, 'spell') : undefined
      const approach = { ...blankApproach(), ...input.approach }
      const goal = settledGoal(campaign, student.discipline, input.goal, approach.method, source)
      scene.announce([student], ([name], [spell]) => `${name} takes up ${spell}`, spellOf(student, goal.name))
      scene.concerns(id, sourceId)
      scene.say(`${METHODS[approach.method].name}, level ${goal.level}.`)
      for (const warning of researchWarnings(campaign, student, goal, approach, source)) scene.warn(warning)
      noteExceptions(scene, approach, blankApproach())
      const project: Project = {
        id,
        characterId,
        spellId: listedSpell(campaign, goal, sourceId)?.id ?? null,
        ...(source && { sourceId }),
        ...(source && approach.method !== 'new' && { traits: traitsOf(source) }),
        goal,
        approach,
        stage: 'studying',
        paused: false,
        hoursPerDay: FULL_TIME,
        startedOn: 0,
        stageOn: 0,
        activeSince: 0,
        hours: 0,
        hoursInLibrary: 0,
        hoursAtFailure: null,
        opensAt: { level: 0, xp: 0 },
        rolls: [],
        testCasts: 0,
        testCastsNeeded: usualTestCasts(student, goal),
        expenses: [],
        checklist: CHECKLIST.map(() => ({ checked: false, note: '' })),
        notes: '',
      }
      campaign.projects[id] = project
      setPace(scene, project, hoursPerDay)
      beginAttempt(scene, project, passesGate)
    },
  ),

  retryProject: defineCommand('research', { projectId: Id, passesGate: overruled }, (scene, input) => {
    const { project, student, spell } = openProject(scene, input.projectId)
    if (project.stage !== 'failed')
      throw new Refusal(`${spell} has not failed, so there is nothing to try again.`)
    scene.headline(`${student.name} tries ${spell} again`)
    if (isLocked(student, project)) scene.overrule(`it was locked ${lockText(project)}.`)
    beginAttempt(scene, project, input.passesGate)
  }),

  researchRoll: defineCommand('research', { projectId: Id, succeeds: overruled }, (scene, input) => {
    const { project, student, spell } = openProject(scene, input.projectId)
    if (!isUnderWay(project)) throw new Refusal(`${spell} is ${projectStatus(scene.campaign, project)}.`)
    scene.headline(`${student.name} rolls for ${spell}`)
    if (!isRollDue(scene.campaign, project)) scene.overrule('the roll comes before it is due.')
    makeRoll(scene, project, input.succeeds)
  }),

  pauseProject: defineCommand('research', { projectId: Id, paused: v.boolean() }, (scene, input) => {
    const { project, student, spell } = openProject(scene, input.projectId)
    if (project.stage !== 'studying') throw new Refusal(`${spell} has no study left to pause or resume.`)
    scene.headline(`${student.name} ${input.paused ? 'pauses' : 'resumes'} work on ${spell}`)
    if (input.paused) pause(scene, project)
    else takeUp(scene, project)
  }),

  editProject: defineCommand(
    'research',
    {
      projectId: Id,
      goal: v.optional(Goal),
      approach: v.optional(v.partial(Approach)),
      hoursPerDay: v.optional(Hours),
      hours: v.optional(Amount),
    },
    (scene, { projectId, goal, approach, hoursPerDay, hours }) => {
      const { campaign } = scene
      const { project, student, spell } = openProject(scene, projectId)
      const before = { ...project.approach }
      const chance = chanceAtRoll(campaign, project).value
      scene.headline(`${student.name}’s work on ${spell} changes`)
      const wasStranger = projectInquiry(campaign, project).stranger !== null
      // A level that is given by itself is meant to be used.
      Object.assign(
        project.approach,
        approach?.similarLevel !== undefined && { similarFromBook: false },
        approach,
      )
      reaim(scene, student, project, goal ?? project.goal)
      if (!wasStranger && isUnderWay(project) && projectInquiry(campaign, project).stranger)
        scene.overrule('it is now another discipline’s spell, with no roll at the gate.')
      project.approach.mentorBonus ??= before.mentorBonus
      noteExceptions(scene, project.approach, before)
      consultMentor(scene, project)
      setPace(scene, project, hoursPerDay ?? project.hoursPerDay)
      if (hours !== undefined && hours !== project.hours) {
        scene.overrule(`hours studied ${fromTo(project.hours, hours)}.`)
        if (project.approach.libraryRate > 0)
          project.hoursInLibrary = Math.max(0, project.hoursInLibrary + hours - project.hours)
        project.hours = hours
      }
      if (!isUnderWay(project)) return
      const done = project.hours >= hoursNeeded(campaign, project)
      if (done !== (project.stage === 'studied')) {
        Object.assign(project, { stage: done ? 'studied' : 'studying', stageOn: campaign.day })
        if (done) recordStudy(scene, student, 0, project)
        else takeUp(scene, project)
      }
      const now = chanceAtRoll(campaign, project).value
      const odds = now === chance ? percent(now) : `${percent(chance)} → ${percent(now)}`
      scene.say(`Chance ${odds}; ${projectStatus(campaign, project)}.`)
    },
  ),

  ...recordCommands,

  removeProject: defineCommand('research', { projectId: Id }, (scene, { projectId }) => {
    const { project, student, spell } = openProject(scene, projectId, characterOf)
    scene.headline(
      `${student.name}’s project on ${spell} is ${isUnderWay(project) ? 'abandoned' : 'deleted'}`,
    )
    if (isLocked(student, project)) scene.overrule('its lock goes with it.')
    delete scene.campaign.projects[projectId]
  }),
}
