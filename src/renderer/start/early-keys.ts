import { hasModifier, isCharacter, letterOf } from './key-names'

export interface HeldKeys {
  /** It grows until they are let go. */
  held: KeyboardEvent[]
  /** Keys that are pressed again, and so pass. */
  passing: Set<Event>
  letGo(): void
}

/** The browser's own keys, such as those that reload or close the page, are left to it. */
const isOurs = (event: KeyboardEvent) =>
  hasModifier(event)
    ? /^[bkpyz]$/.test(letterOf(event))
    : isCharacter(event) || /^(Enter|Escape|Tab|Backspace|ArrowUp|ArrowDown)$/.test(event.key)

export const isHiding = (event: KeyboardEvent) =>
  hasModifier(event) && letterOf(event) === 'b' && !event.shiftKey

/** Keeps every key from now on. */
export function holdKeys(): HeldKeys {
  const held: KeyboardEvent[] = []
  const passing = new Set<Event>()
  const { style } = document.body

  function hold(event: KeyboardEvent) {
    if (passing.has(event) || !isOurs(event)) return
    event.preventDefault()
    event.stopImmediatePropagation()
    held.push(event)
    // Hiding cannot wait its turn.
    if (isHiding(event) && !event.repeat) style.opacity = style.opacity ? '' : '0'
  }
  addEventListener('keydown', hold, { capture: true })

  return {
    held,
    passing,
    letGo() {
      removeEventListener('keydown', hold, { capture: true })
      style.opacity = ''
    },
  }
}
