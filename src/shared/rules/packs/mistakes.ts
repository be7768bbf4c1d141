import { FormulaError } from '../../dice/formula'
import { Refusal } from '../../refusal'
import { attempt } from '../../tables/attempt'

/** Someone lacks a pool that others have. */
export class Lacking extends Refusal {}

/** `path` leads to it through the pack: "rules", 2, "do", 0. */
export interface Mistake {
  path: (string | number)[]
  text: string
}

/** What `check` refuses, if anything. */
export function mistakeIn(path: Mistake['path'], check: () => unknown): Mistake[] {
  const { refusal } = attempt(check)
  // A formula is read with its names respelled, so a count of characters would mislead.
  return refusal
    ? [{ path, text: refusal instanceof FormulaError ? `${refusal.reason}.` : refusal.message }]
    : []
}

const PARTS: Record<string, string> = { rules: 'Rule', tracks: 'Track', tables: 'Table' }

export function mistakeText({ path: [part = '', at, key], text }: Mistake): string {
  const place =
    typeof at === 'number' ? `${PARTS[part]} ${at + 1}${key ? `, “${key}”` : ''}` : part && `“${part}”`
  return place ? `${place}: ${text}` : text
}

/** Refuses a pack for its first mistake. The editor shows them all, each in its place. */
export class Mistakes extends Refusal {
  constructor(readonly all: [Mistake, ...Mistake[]]) {
    super(mistakeText(all[0]))
  }
}

export const wrongAt = (path: Mistake['path'], text: string) => new Mistakes([{ path, text }])
