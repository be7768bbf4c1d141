import { tick } from 'svelte'

/** Gives the focus to a field that was just added, once it is drawn. */
export async function focusLast(within: HTMLElement, selector: string): Promise<void> {
  await tick()
  ;[...within.querySelectorAll<HTMLElement>(selector)].at(-1)?.focus()
}

/** When the control that has the focus is removed, the one that takes its place gets it. */
export function keepFocus(within: HTMLElement): () => void {
  const controls = () => [
    ...within.querySelectorAll<HTMLElement>(':is(button, input, select, textarea):enabled'),
  ]
  let last: { control: HTMLElement; at: number } | undefined
  within.addEventListener('focusin', ({ target }) => {
    last = target instanceof HTMLElement ? { control: target, at: controls().indexOf(target) } : undefined
  })
  const removals = new MutationObserver(() => {
    if (!last || last.control.isConnected || document.activeElement !== document.body) return
    const [all, at] = [controls(), Math.max(last.at, 0)]
    // Those in a fold, or hidden, refuse it.
    for (const control of [...all.slice(at), ...all.slice(0, at).reverse()]) {
      control.focus({ preventScroll: true })
      if (control === document.activeElement) break
    }
  })
  removals.observe(within, { childList: true, subtree: true })
  return () => removals.disconnect()
}
