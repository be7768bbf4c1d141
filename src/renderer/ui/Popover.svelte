<!-- @component A button that opens a panel beside itself. The board has dozens, so a panel is made when it is first wanted. -->
<script lang="ts">
  import { flushSync, type Snippet } from 'svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import PopoverPanel from './PopoverPanel.svelte'

  // Named one by one, since spread attributes are slow to set.
  interface Props extends Pick<HTMLButtonAttributes, 'class' | 'title' | 'disabled' | 'aria-label'> {
    trigger?: Snippet
    children: Snippet
    /** A menu closes when one of its buttons is pressed, and the arrow keys move through them. */
    menu?: boolean
  }

  let { trigger, children, menu, class: kind, title, disabled, 'aria-label': label }: Props = $props()
  let pressed = $state<HTMLButtonElement>()
  let open = $state(false)
</script>

<!-- The browser looks for the button's panel once the click has been heard, so this same click opens it. -->
<button
  type="button"
  class={kind}
  {title}
  {disabled}
  aria-label={label}
  aria-expanded={open}
  onclick={({ currentTarget }) => flushSync(() => (pressed = currentTarget))}
>
  {@render trigger?.()}
</button>{#if pressed}<PopoverPanel button={pressed} {menu} bind:open {children} />{/if}
