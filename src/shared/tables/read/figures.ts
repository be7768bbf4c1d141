import { unfootnoted } from '../ranges'

/** A number as a spreadsheet may show it, such as "1,200" or "2.5E+01", in plain digits. Other text is left alone. */
export function plainFigure(cell: string): string {
  const text = unfootnoted(cell).normalize('NFKC')
  if (/^[1-9]\d{0,2}(?:,\d{3})+$/.test(text)) return text.replaceAll(',', '')
  return /^\d(?:[.,]\d+)?e[-+]\d\d?$/i.test(text) ? String(Number(text.replace(',', '.'))) : text
}

const RAISED = { digits: '⁰¹²³⁴⁵⁶⁷⁸⁹', letters: 'ᵃᵇᶜᵈᵉᶠᵍʰ' }

/** A footnote's mark or a power in raised characters, so that it cannot run into the number before it. */
export function raised(text: string): string {
  if (/^[a-h]$/.test(text)) return RAISED.letters.charAt(text.charCodeAt(0) - 'a'.charCodeAt(0))
  const [, digits] = /^\(?([\d, ]+)\)?$/.exec(text) ?? []
  return digits?.replace(/\d/g, (digit) => RAISED.digits.charAt(Number(digit))) ?? text
}
