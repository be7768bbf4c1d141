export type Provenance = 'source' | 'ruling' | 'default' | 'ours' | 'gm'

export const PROVENANCE: Record<Provenance, { name: string; meaning: string }> = {
  source: { name: 'Source', meaning: 'The source says so.' },
  ruling: { name: 'Ruling', meaning: 'The source can be read in two ways.' },
  default: { name: 'Default', meaning: 'The source is silent, and the value is Residuum’s.' },
  ours: { name: 'Convention', meaning: 'A convention of Residuum’s.' },
  gm: { name: 'GM’s own', meaning: 'The GM changed or entered this.' },
}

export interface Term {
  label: string
  /** A number is added to the others; text, such as "× 5", is shown as it is. */
  value: number | string
  provenance: Provenance
}

/** A derived number with the terms that explain it. */
export interface Worked {
  value: number
  terms: Term[]
}

export function term<Value extends Term['value']>(
  label: string,
  value: Value,
  provenance: Provenance = 'source',
) {
  return { label, value, provenance }
}

/** Adds the numeric terms. Zeroes after the first explain nothing and are left out. */
export function sum(...terms: Term[]): Worked {
  const worked: Worked = { value: 0, terms: [] }
  for (const one of terms) {
    if (typeof one.value === 'number') worked.value += one.value
    if (one.value !== 0 || worked.terms.length === 0) worked.terms.push(one)
  }
  return worked
}

/** One consequence of an action that has not happened yet. */
export interface Prospect {
  text: string
  working?: Worked
}

export interface Preview {
  title: string
  prospects: Prospect[]
  warnings: string[]
}
