import { holdStill } from './hold-still'

const CONTROL = 'button, summary, [role=option], label, input:is([type=checkbox], [type=radio])'

const controlOf = ({ target }: Event) => (target instanceof Element ? target.closest(CONTROL) : null)

/** Two presses of Enter this close together were meant as one. */
const BOUNCE_MS = 350

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/**
 * The first press may have moved another row or a dialog under the pointer, so the second is dropped wherever it
 * lands. A control marked `data-repeats` takes every press.
 */
function clickOnce(): void {
  let first: Element | null = null

  function onpress(event: MouseEvent) {
    const control = controlOf(event)
    if (event.detail <= 1) first = control
    else if (first && !(control === first && first.matches('[data-repeats]'))) swallow(event)
  }
  addEventListener('mousedown', onpress, { capture: true })
  addEventListener('click', onpress, { capture: true })
}

/** A dialog that Enter closes gives the focus back to its button, where a second Enter would open it again. */
function enterOnce(): void {
  let last: { dialog: HTMLDialogElement | null; at: number } | null = null

  function onkey(event: KeyboardEvent) {
    const { key, repeat, target, timeStamp } = event
    if (key !== 'Enter' || !(target instanceof Element)) return void (last = null)
    const isHeld = repeat && !target.matches('textarea, [data-repeats]')
    const hasClosed = last?.dialog && !last.dialog.isConnected && timeStamp - last.at < BOUNCE_MS
    if (isHeld || (hasClosed && target.matches('button'))) swallow(event)
    else last = { dialog: target.closest('dialog'), at: timeStamp }
  }
  addEventListener('keydown', onkey, { capture: true })
}

/** Makes a double click, or an Enter that is held or pressed twice, act once, and a click land where it was aimed. */
export function actOnce(): void {
  clickOnce()
  enterOnce()
  holdStill(controlOf)
}
