/** A row's cells, with null where the cell to the left reaches across. */
export type Spanned = (string | null)[]

/**
 * A cell that spans columns is repeated in each that has cells of its own elsewhere.
 * One that starts its row is a title, a subheading or a range, and stands once.
 */
export function filledAcross(rows: Spanned[]): string[][] {
  const own = new Set<number>()
  for (const row of rows) row.forEach((cell, column) => cell && own.add(column))
  return rows.map((row) => {
    const first = row.findIndex((cell) => cell?.trim())
    let reaching = ''
    return row.map((cell, column) => {
      if (cell !== null) reaching = column > first ? cell : ''
      return cell ?? (own.has(column) ? reaching : '')
    })
  })
}
