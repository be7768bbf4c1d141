<!-- @component A modal dialog; show it with `openDialog`. With `submit` it is a form: Enter submits it, and a failure is shown in it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Snippet } from 'svelte'
  import { closerOfDialog } from './dialogs'
  import { messageOf } from '../notices/notices.svelte'
  import { session } from '../session/session.svelte'
  import Boundary from './Boundary.svelte'
  import { keepFocus } from './focus'
  import Guarded from './Guarded.svelte'
  import LeftText from './LeftText.svelte'

  interface Props {
    title: string
    size?: 'small' | 'medium' | 'large' | 'full'
    /** The label of the main button. */
    submit?: string
    /** The main button cannot be pressed yet. */
    waits?: boolean
    /** The label of the button beside it, where closing discards nothing. */
    dismiss?: string
    /** The dialog closes afterwards unless this throws or gives null or false. */
    onsubmit?: () => unknown
    oncancel?: () => void
    /** Its fields save themselves, so closing it leaves no text behind. */
    savesItself?: boolean
    children: Snippet
    /** Stays in view under the scrolling body, for a preview. */
    summary?: Snippet
    /** Further buttons, at the start of the footer. They need `type="button"`. */
    actions?: Snippet
  }

  let {
    title,
    size = 'medium',
    submit,
    waits,
    dismiss = 'Cancel',
    onsubmit,
    oncancel,
    savesItself,
    children,
    summary,
    actions,
  }: Props = $props()
  const id = $props.id()
  const close = closerOfDialog()
  let error = $state('')
  let busy = false
  const opened = session.ledger
  let element = $state<HTMLFormElement>()
  let leftText = $state<LeftText>()
  let edits = $state(0)

  function oninput() {
    error = ''
    edits += 1
  }

  function cancel() {
    leftText?.leave()
    oncancel?.()
    close()
  }

  function show(dialog: HTMLDialogElement) {
    dialog.showModal()
    const first = ['[data-first]', '.body :is(input, select, textarea)', 'button[type=submit]'].map(
      (selector) => dialog.querySelector<HTMLElement>(selector),
    )
    // Each is tried in turn, as WebKit may call a field invisible until it has drawn the dialog.
    for (const element of first) {
      element?.focus()
      if (element && element === document.activeElement) break
    }
  }

  async function finish(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault()
    const form = event.currentTarget
    if (busy || !onsubmit) return
    if (!form.checkValidity()) {
      const field = form.querySelector<HTMLElement>(':is(input, textarea):invalid')
      field?.closest('details')?.setAttribute('open', '')
      return field?.focus()
    }
    busy = true
    try {
      const texts = [...form.querySelectorAll('textarea')].map(({ value }) => value)
      const result = await session.fromForm(opened, texts, onsubmit)
      if (result !== null && result !== false) close()
    } catch (failure) {
      error = messageOf(failure)
    }
    busy = false
  }
</script>

<dialog class={['floating', size]} aria-labelledby={id} onclose={cancel} {@attach show}>
  <form bind:this={element} novalidate onsubmit={finish} {oninput}>
    <div class="head row single">
      <h2 {id} class="grow">{title}</h2>
      <button type="button" class="quiet icon" aria-label="Close" onclick={cancel}><X size={18} /></button>
    </div>
    {#if element && !savesItself}<LeftText bind:this={leftText} {title} form={element} />{/if}
    <div class="body stack" {@attach keepFocus}><Guarded what="This" {children} /></div>
    {#if summary}
      <div class="summary">
        <Boundary of={edits} children={summary}>
          {#snippet instead(reason)}<p class="warning">The preview cannot be shown. {reason}</p>{/snippet}
        </Boundary>
      </div>
    {/if}
    {#if error}<p class="error warning" role="alert">{error}</p>{/if}
    {#if submit || actions}
      <div class="foot row">
        {@render actions?.()}
        <span class="grow"></span>
        {#if submit}
          <button type="button" class="quiet" onclick={cancel}>{dismiss}</button>
          <button type="submit" class="primary" disabled={waits}>{submit}</button>
        {/if}
      </div>
    {/if}
  </form>
</dialog>

<style>
  dialog {
    width: 38rem;
    max-width: calc(100vw - 1.5rem);
    max-height: none;
    /* Pinned near the top, so that a growing preview never moves what is being clicked. */
    --top: clamp(0.5rem, 100vh - 38rem, 8vh);
    margin: var(--top) auto auto;
    padding: 0;
    font-size: inherit;
  }
  dialog::backdrop {
    background: #0b080580;
  }
  dialog.small {
    width: 26rem;
  }
  dialog.large {
    width: 56rem;
  }
  dialog.full {
    --top: 0.75rem;
    width: 84rem;
  }
  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100vh - var(--top) - 0.875rem);
  }
  .full form {
    height: 100vh;
  }
  .head {
    padding: 0.7rem 0.7rem 0.3rem 1.125rem;
  }
  .body {
    flex: 1 1 auto;
    min-height: 4rem;
    padding: 0.4rem 1.125rem 1rem;
    overflow: auto;
  }
  .summary {
    flex: none;
    max-height: 30vh;
    padding: 0.6rem 1.125rem;
    overflow: auto;
    border-top: 1px solid var(--line);
    background: var(--page);
  }
  /* A preview of the last valid values would be a wrong one. */
  form:has(:global([aria-invalid='true'])) .summary > :global(*) {
    visibility: hidden;
  }
  .error {
    padding: 0.5rem 1.125rem;
    background: var(--danger-wash);
  }
  .foot {
    padding: 0.6rem 1.125rem;
    border-top: 1px solid var(--line);
  }
</style>
