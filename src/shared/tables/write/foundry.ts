import { few } from '../coverage'
import { MARK, marksIn, readMark } from '../markup'
import { inOrder, OPEN_END, resultText } from '../rows'
import type { NewTable } from '../schema'
import { weightOf } from '../weights'
import { foundryFormula, hasOtherOdds } from './foundry-dice'

/** Versions before 12 need this number, and later ones turn it into "text". */
const TEXT_RESULT = 0

const html = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('\n', '<br>')

export function foundryText(cells: string[]): string {
  return html(
    resultText(cells).replace(MARK, (_, inside: string) => {
      const mark = readMark(inside)
      if (mark.type === 'dice') return `[[/r ${foundryFormula(mark.formula.text)}]]`
      if (mark.type === 'again') return inside
      if (mark.type === 'action') return `(${inside})`
      return `${mark.times ? `[[/r ${foundryFormula(mark.times.text)}]] × ` : ''}@RollTable[${mark.name}]`
    }),
  )
}

/** What to tell the GM if Foundry will not roll the table's dice as they are rolled here. */
export function foundryWarning({ formula, rows }: NewTable): string | undefined {
  const inline = marksIn(rows).flatMap((mark) =>
    mark.type === 'dice' ? mark.formula.text : mark.type === 'link' ? (mark.times?.text ?? []) : [],
  )
  const different = [...new Set([formula, ...inline])].filter(hasOtherOdds)
  return different.length > 0
    ? `Foundry will roll ${few(different)} with other odds. Check the table there.`
    : undefined
}

/** A RollTable for Foundry's Import Data. What Foundry has no field for travels in flags. */
export function toFoundry(
  { name, formula, columns, tags, notes, rows, withoutReplacement }: NewTable,
  drawn: string[] = [],
): string {
  const out = new Set(drawn)
  const results = inOrder(rows).map((row) => {
    const words = foundryText(row.cells)
    return {
      type: TEXT_RESULT,
      range: [row.min ?? -OPEN_END, row.max ?? OPEN_END],
      weight: weightOf(row),
      drawn: out.has(row.id),
      // Version 13 reads `description`, and earlier ones `text`.
      description: words,
      text: words,
      flags: { residuum: { cells: row.cells } },
    }
  })
  const table = {
    name,
    description: foundryText([notes]),
    formula: foundryFormula(formula),
    replacement: !withoutReplacement,
    displayRoll: true,
    results,
    flags: { residuum: { formula, columns, tags, notes } },
  }
  return `${JSON.stringify(table, null, 2)}\n`
}
