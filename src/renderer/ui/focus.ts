import { tick } from 'svelte'

/** Gives the focus to a field that was just added, once it is drawn. */
export async function focusLast(within: HTMLElement, selector: string): Promise<void> {
  await tick()
  ;[...within.querySelectorAll<HTMLElement>(selector)].at(-1)?.focus()
}
