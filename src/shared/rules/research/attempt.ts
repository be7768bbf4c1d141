import type { Check } from '../../engine/rolling'
import type { Scene } from '../../engine/scene'
import { percent } from '../../words'
import { spellOf } from '../../world/cast/naming'
import { characterOf } from '../../world/find'
import { learn } from '../../world/spells'
import type { Character } from '../../world/state'
import { chanceAtRoll, projectChance, projectInquiry, retries } from './chance'
import { paysDouble } from './price'
import { yieldSpell } from './goal'
import { activeProject, hoursNeeded, lockText, projectStatus } from './project'
import type { Project } from './schema'
import { takeUp } from './study'

const XP_TO_OPEN = 25_000

function lock(scene: Scene, student: Character, project: Project): void {
  project.stage = 'failed'
  project.stageOn = scene.campaign.day
  project.opensAt = { level: student.level + 1, xp: student.xp + XP_TO_OPEN }
  scene.warn(`${project.goal.name} is locked ${lockText(project)}.`)
}

function passesGate(scene: Scene, student: Character, project: Project, ruled?: boolean): boolean {
  if (!projectInquiry(scene.campaign, project).stranger) return true
  if (ruled !== undefined) {
    scene.overrule(`${ruled ? 'passes' : 'misses'} the gate to another discipline, with no roll.`)
    return ruled
  }
  const { level } = project.goal
  const check: Check = {
    purpose: 'gate',
    label: `${student.name}’s gate to another discipline`,
    outcomes: ['passed', 'missed'],
  }
  const { total, passes, outcome } = scene.check(check, 20, (face) => face + level <= student.iq)
  scene.say(`The gate: ${total} + level ${level} against I.Q. ${student.iq}, ${outcome}.`)
  return passes
}

/** A mentor is rolled once per project, however often they come and go. */
export function consultMentor(scene: Scene, { approach }: Project): void {
  if (!approach.mentor || approach.mentorBonus !== null) return
  approach.mentorBonus = scene.roll('mentor', 'The mentor’s help', 4) + 1
  scene.say(`The mentor adds +${approach.mentorBonus}%.`)
}

/** Starts from no hours: first the gate, if the spell is another discipline's, and then the study. */
export function beginAttempt(scene: Scene, project: Project, gate?: boolean): void {
  const { campaign } = scene
  const { day, time } = campaign
  const student = characterOf(campaign, project.characterId)
  Object.assign(project, { startedOn: day, stageOn: day, activeSince: time, hours: 0, hoursAtFailure: null })
  if (!passesGate(scene, student, project, gate)) return lock(scene, student, project)
  project.stage = 'studying'
  consultMentor(scene, project)
  takeUp(scene, project)
  const chance = percent(chanceAtRoll(campaign, project).value)
  scene.say(
    `${hoursNeeded(campaign, project)} hours at ${project.hoursPerDay} a day: ${projectStatus(campaign, project)}, at ${chance}.`,
  )
}

function succeed(scene: Scene, student: Character, project: Project): void {
  const { campaign } = scene
  const spell = yieldSpell(scene, project)
  const { id } = spell
  project.spellId = id
  learn(scene, student, id, { exempt: project.approach.exempt })
  const develops = project.approach.method !== 'existing' || campaign.rulings.existingDeveloped === 'counts'
  if (develops) student.developed += 1
  else student.hasWorkedOut = true
  project.stage = 'learned'
  project.stageOn = campaign.day
  scene.announce([student], ([name], [learned]) => `${name} learns ${learned}`, spellOf(student, spell.name))
  scene.concerns(id)
  scene.say(`It goes into the book.${develops ? ` Spells developed: ${student.developed}.` : ''}`)
  if (paysDouble(campaign, student, spell)) scene.say('As another discipline’s spell it costs double P.P.E.')
}

export function makeRoll(scene: Scene, project: Project, ruled?: boolean): void {
  const { campaign } = scene
  const student = characterOf(campaign, project.characterId)
  const chance = projectChance(campaign, project).value
  const check = { purpose: 'research', label: `${student.name}’s research, at ${chance}%` }
  const rolled = ruled === undefined ? scene.check(check, 100, (face) => face <= chance) : undefined
  const [roll, success] = [rolled?.total ?? null, rolled?.passes ?? Boolean(ruled)]
  if (roll === null) scene.overrule(`${success ? 'success' : 'failure'}, with no roll at ${chance}%.`)
  else scene.say(`${roll} against ${chance}%: ${success ? 'success' : 'failure'}.`)
  project.rolls.push({ day: campaign.day, chance, roll, success })
  if (success) return succeed(scene, student, project)

  scene.announce(
    [student],
    ([name], [spell]) => `${name} fails to work out ${spell}`,
    spellOf(student, project.goal.name),
  )
  if (!retries(campaign.rulings, project.approach.method)) return lock(scene, student, project)
  const other = activeProject(campaign, student.id)
  Object.assign(project, {
    stage: 'studying',
    stageOn: campaign.day,
    activeSince: campaign.time,
    hoursAtFailure: project.hours,
    paused: other !== undefined && other.id !== project.id,
  })
  scene.say(`A further month of study earns another roll: ${projectStatus(campaign, project)}.`)
}
