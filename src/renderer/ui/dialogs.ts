import { createContext, mount, unmount, type Component } from 'svelte'
import DialogHost from './DialogHost.svelte'
import { messageOf, notices } from '../notices/notices.svelte'

const [closerOfDialog, provideCloser] = createContext<() => void>()

/** Inside a dialog's component, gives the function that closes it. Call it while the component starts. */
export { closerOfDialog }

/**
 * Shows a component that is built on `Dialog`, above any that are open. Gives the function that closes it. One that
 * fails to draw is closed with a notice, and `onfailed` is told.
 */
export function openDialog<Props extends object>(
  dialog: Component<Props>,
  props: NoInfer<Props>,
  onfailed?: () => void,
): () => void {
  const opener = document.activeElement
  let open = true
  const close = () => {
    if (!open) return
    open = false
    void unmount(instance)
    // A dialog hears of Esc a frame late, by when the GM may be typing elsewhere.
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus()
  }
  function onerror(error: unknown) {
    console.error(error)
    // Nothing may be changed while Svelte is still drawing.
    queueMicrotask(() => {
      close()
      notices.show({ text: `That dialog cannot be shown. ${messageOf(error)}`, failed: true })
      onfailed?.()
    })
  }
  const withCloser: Component = (internals) => {
    provideCloser(close)
    return DialogHost(internals, { dialog, props, onerror })
  }
  const instance = mount(withCloser, { target: document.body })
  return close
}

/** Opens a dialog that stays out of the start-up script. */
export async function openLazyDialog<Props extends object>(
  loading: Promise<{ default: Component<Props> }>,
  props: NoInfer<Props>,
  onfailed?: () => void,
) {
  return openDialog((await loading).default, props, onfailed)
}

export const isDialogOpen = () => document.querySelector('dialog[open]') !== null
