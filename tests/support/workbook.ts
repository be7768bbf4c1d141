import { writeXlsx } from 'hucre/xlsx'

/** An xlsx file with these rows in the sheets of these names. */
export const workbook = async (sheets) =>
  Buffer.from(await writeXlsx({ sheets: Object.entries(sheets).map(([name, rows]) => ({ name, rows })) }))
