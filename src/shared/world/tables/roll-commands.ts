import * as v from 'valibot'
import { namesIn, type Values } from '../../dice/formula'
import { parseFormula } from '../../dice/parse'
import { defineCommand } from '../../engine/command'
import { stated } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Campaign, Holder } from '../../engine/state'
import { Id, Label, whole } from '../../fields'
import { Refusal } from '../../refusal'
import { Draw, rowRef } from '../../tables/draw'
import { slipFor, unknownWord } from '../../tables/nearest'
import { rollTotal } from '../../tables/total'
import { counted, figure } from '../../words'
import { rowActed } from '../facts'
import { characterOf, find } from '../find'
import type { Character } from '../state'
import { formulaValues, tableNames, usesNamesOf, type Subject } from '../values'
import { secrecyOf } from './hidden'

const subject = { characterId: v.nullish(Id), holderId: v.nullish(Id) }
const secret = v.optional(v.boolean(), false)

/** A draw on the campaign's tables, with the names in their formulas read from this character or holder. */
export function drawFor(scene: Scene, subject: Subject, given: Values = {}): Draw {
  const { game, campaign } = scene
  return new Draw({
    dice: (purpose, label) => scene.dice(purpose, label),
    tables: scene.before.tables,
    builtIn: game.tables,
    drawn: campaign.drawn,
    values: () => ({ ...formulaValues(game, campaign, subject), ...given }),
  })
}

/** Has what the rows ask for done to whoever they were rolled for. For nobody, it is only shown. */
export function actOn(scene: Scene, { actions }: Draw, who: Holder | undefined): void {
  for (const line of actions) {
    if (who) scene.record(rowActed, who, { line })
    else scene.say(`Not done, since it was rolled for nobody: ${line}`)
  }
}

/** The character whom a draw is for, who may also have been named as its holder. */
export const drawnFor = ({ characters }: Campaign, { characterId, holderId }: Subject) =>
  characters[characterId ?? holderId ?? '']

/** Who it is rolled for, if anyone. */
function rollerOf({ game, campaign }: Scene, formula: string, characterId?: string | null): Character[] {
  if (characterId) return [characterOf(campaign, characterId)]
  if (usesNamesOf(game, campaign, 'character', formula))
    throw new Refusal(`Choose a character for ${formula}.`)
  return []
}

export const rollCommands = {
  rollDice: defineCommand('roll', { formula: Label, ...subject, secret }, (scene, input) => {
    const formula = input.formula.trim()
    const who = rollerOf(scene, formula, input.characterId)
    const title = (names: string[]) => [...names, formula].join(', ')
    scene.headline(title(who.map(({ name }) => name)))
    const values = formulaValues(scene.game, scene.campaign, input)
    for (const name of namesIn(parseFormula(formula))) {
      const known = [...Object.keys(values), ...tableNames(scene.game, scene.campaign)]
      const meant = !known.includes(name) && slipFor(name, known)
      if (meant) throw unknownWord(name, 'a name that dice can use', [meant])
    }
    const { total, working } = rollTotal(formula, scene.dice('dice', formula), values)
    // A total would give away whatever the formula names.
    const secret = input.secret || namesIn(parseFormula(formula)).length > 0
    scene.secretIf(secret, () => scene.announce(who, (names) => `${title(names)} = ${figure(total)}`))
    if (working !== figure(total)) scene.say(working)
  }),

  rollTable: defineCommand(
    'roll',
    { tableId: Id, modifier: v.optional(whole(-1_000_000, 1_000_000), 0), ...subject, secret },
    (scene, input) => {
      const table = find(scene.before.tables, input.tableId, 'table')
      const who = rollerOf(scene, table.formula, input.characterId)
      const draw = drawFor(scene, input)
      const title = (names: string[]) => [table.name, ...names].join(' for ')
      scene.headline(title(who.map(({ name }) => name)))
      const results = draw.results(table, input.modifier)
      const { rows, totals } = secrecyOf(scene, draw, input)
      scene.secretIf(input.secret || rows, () => {
        scene.secretIf(totals, () => {
          scene.announce(who, title)
          for (const text of results) scene.record(stated, who[0] ?? null, { text: text || '(no text)' })
        })
        actOn(scene, draw, drawnFor(scene.campaign, input))
      })
      for (const warning of draw.warnings) scene.warn(warning)
      scene.explain(`Rolled ${draw.workings.map((text) => text.replace(`${table.name}, `, '')).join(' · ')}`)
      scene.concerns(
        table.id,
        input.holderId,
        ...draw.rows.slice(0, 20).map(({ row }) => rowRef(table.id, row.id)),
      )
    },
  ),

  putBack: defineCommand('roll', { tableId: Id, rowId: v.optional(Id) }, (scene, { tableId, rowId }) => {
    const { tables, drawn } = scene.campaign
    const { name } = find(tables, tableId, 'table')
    const out = drawn[tableId] ?? []
    const count = rowId ? Number(out.includes(rowId)) : out.length
    if (count === 0) throw new Refusal(`Nothing is drawn from ${name}.`)
    if (count === out.length) delete drawn[tableId]
    else drawn[tableId] = out.filter((id) => id !== rowId)
    scene.headline(`${counted(count, 'row')} put back in ${name}`, tableId)
  }),
}
