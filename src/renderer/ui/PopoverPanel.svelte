<!-- @component The panel of a `Popover`. Its content exists only while it is open. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    button: HTMLButtonElement
    menu?: boolean
    open: boolean
    children: Snippet
  }

  let { button, menu, open = $bindable(), children }: Props = $props()

  function asMenu(panel: HTMLElement) {
    // Closed first, so that a dialog which the button opens gives focus back to the trigger.
    panel.addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('button:not([data-stays])')) panel.hidePopover()
    })
    // This event comes late, and by then a line may have been begun.
    panel.addEventListener('toggle', () => {
      if (document.activeElement?.id !== 'quick-entry') panel.querySelector('button')?.focus()
    })
    panel.addEventListener('keydown', (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
      if (!step) return
      event.preventDefault()
      const buttons = [...panel.querySelectorAll<HTMLElement>('button:enabled')]
      buttons
        .at((buttons.findIndex((item) => item === document.activeElement) + step) % buttons.length)
        ?.focus()
    })
  }
</script>

<span
  class={['floating', { menu }]}
  popover="auto"
  onbeforetoggle={({ newState }) => newState === 'open' && (open = true)}
  ontoggle={({ newState }) => (open = newState === 'open')}
  {@attach (panel) => void (button.popoverTargetElement = panel)}
  {@attach menu && asMenu}
>
  {#if open}{@render children()}{/if}
</span>

<style>
  [popover] {
    max-width: min(28rem, 100vw - 1rem);
    max-height: calc(100vh - 1rem);
    padding: 0.7rem 0.875rem;
    font: 0.9375rem/1.35 var(--sans);
    font-variant-numeric: tabular-nums;
    letter-spacing: normal;
    text-align: start;
    text-transform: none;
    white-space: normal;
  }
  @supports (position-area: bottom) {
    [popover] {
      width: max-content;
      margin: 0.25rem 0;
      inset: auto;
      position-area: bottom span-right;
      position-try-fallbacks:
        flip-inline,
        flip-block,
        flip-block flip-inline,
        left,
        --centred;
    }
  }
  /* For a window too small to have room beside the button. */
  @position-try --centred {
    position-area: none;
    inset: 0;
    margin: auto;
  }
  [popover].menu {
    min-width: 12rem;
    padding: 0.3rem;
  }
  .menu :global(button) {
    display: flex;
    justify-content: start;
    gap: 0.5rem;
    width: 100%;
    min-height: 1.875rem;
    border-color: transparent;
    font-weight: 450;
    text-align: start;
  }
  .menu :global(kbd) {
    margin-inline-start: auto;
    color: var(--ink-soft);
  }
  .menu :global(hr) {
    margin: 0.25rem 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
