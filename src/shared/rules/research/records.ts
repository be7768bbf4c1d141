import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import { Amount, Id, Label, Prose, Stat, titled, whole } from '../../fields'
import { Refusal } from '../../refusal'
import { grouped, listed } from '../../words'
import { spellOf } from '../../world/cast/naming'
import { characterOf } from '../../world/find'
import { PPE } from '../residue/row'
import { CHECKLIST } from './checklist'
import { Answer } from './schema'
import { openProject, recordStudy } from './study'

/** A project's notes, test casts and costs. None bears on its chance or its time. */
export const recordCommands = {
  annotateProject: defineCommand(
    'research',
    {
      projectId: Id,
      notes: v.optional(Prose),
      testCastsNeeded: v.optional(Stat),
      answer: v.optional(
        v.object({ index: titled('', whole(0, CHECKLIST.length - 1)), ...v.partial(Answer).entries }),
      ),
    },
    (scene, { projectId, notes, testCastsNeeded, answer }) => {
      const { project, spell } = openProject(scene, projectId, characterOf)
      scene.headline(`The notes on ${spell} are edited`)
      project.notes = notes ?? project.notes
      project.testCastsNeeded = testCastsNeeded ?? project.testCastsNeeded
      if (!answer) return
      const { index, ...given } = answer
      project.checklist = CHECKLIST.map((_, at) => ({
        checked: false,
        note: '',
        ...project.checklist[at],
        ...(at === index && given),
      }))
    },
  ),

  testCast: defineCommand(
    'research',
    { projectId: Id, works: v.boolean() },
    (scene, { projectId, works }) => {
      const { project, student, spell } = openProject(scene, projectId)
      if (works) project.testCasts += 1
      scene.announce(
        [student],
        ([name], [tested]) => `${name}’s test of ${tested} ${works ? 'works' : 'fails'}`,
        spellOf(student, spell),
      )
      scene.say(`Successful test casts: ${project.testCasts} of ${project.testCastsNeeded}.`)
      recordStudy(scene, student, 0, project)
    },
  ),

  addExpense: defineCommand(
    'research',
    {
      projectId: Id,
      what: v.optional(Label, ''),
      money: v.optional(Amount, 0),
      ppe: v.optional(titled(PPE, Amount), 0),
    },
    (scene, { projectId, what, money, ppe }) => {
      const { project, student, spell } = openProject(scene, projectId)
      const parts = [money && `${grouped(money)} in money`, ppe && `${ppe} P.P.E.`].filter(
        (part) => part !== 0,
      )
      if (parts.length === 0) throw new Refusal('Enter the money or the P.P.E. that was spent.')
      scene.headline(`${student.name} spends ${listed(parts)} on ${spell}`)
      if (what.trim()) scene.say(what)
      project.expenses.push({ id: scene.newId(), day: scene.campaign.day, what, money, ppe })
    },
  ),

  removeExpense: defineCommand(
    'research',
    { projectId: Id, expenseId: Id },
    (scene, { projectId, expenseId }) => {
      const { project, spell } = openProject(scene, projectId, characterOf)
      const index = project.expenses.findIndex(({ id }) => id === expenseId)
      if (index < 0) throw new Refusal('That cost is not on the project.')
      project.expenses.splice(index, 1)
      scene.headline(`A cost of ${spell} is struck out`)
    },
  ),
}
