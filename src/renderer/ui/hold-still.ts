import { session } from '../session/session.svelte'

const TYPED_IN = 'textarea, input:not([type=checkbox], [type=radio])'
const PRESS_ENDS = ['mouseup', 'pointerup', 'pointercancel', 'contextmenu', 'blur']

/**
 * Leaving a field saves it, which can bring or take away a warning and move whatever is being pressed.
 * So a press on a control leaves the field only as it is released there, and nothing is saved meanwhile.
 */
export function holdStill(controlOf: (event: Event) => Element | null): void {
  addEventListener('mousedown', (press) => {
    const [field, control] = [document.activeElement, controlOf(press)]
    if (press.button !== 0 || press.defaultPrevented) return
    if (!(field instanceof HTMLElement && field.matches(TYPED_IN) && control instanceof HTMLElement)) return
    if (control.contains(field) || control.closest('[draggable=true]')) return
    // A slider or a box within a label needs the press itself.
    if (press.target instanceof Element && press.target.closest(`select, ${TYPED_IN}`)) return
    press.preventDefault()

    const held = new AbortController()
    const { signal } = held
    const released = new Promise((resolve) => signal.addEventListener('abort', resolve))
    void session.inTurn(() => released)
    const leave = ({ target }: MouseEvent) => {
      if (!(target instanceof Node && control.contains(target))) return
      held.abort()
      field.blur()
      control.focus({ preventScroll: true })
    }
    // By now the click has its target. Any later, the save would redraw a box that was just ticked as it had been.
    addEventListener('mouseup', leave, { capture: true, signal })
    // The mouse's release comes after the pointer's, but before the timer.
    for (const type of PRESS_ENDS) addEventListener(type, () => setTimeout(() => held.abort()), { signal })
  })
}
