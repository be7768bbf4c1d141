<!-- @component The text box of an import. While it is blank, Enter imports the file beside it, and types nothing. -->
<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements'
  import { LONGEST_SHOWN } from './sources'

  interface Props extends HTMLTextareaAttributes {
    value: string
    /** Whether a paste with this HTML must be read before it is shown. */
    needsReading?: (html: string) => boolean
    /** Gets such a paste, or one that is too long for the box, with the ends of the text that it replaces. */
    ontake: (plain: string, html: string, start: number, end: number) => void
  }

  let { value = $bindable(), needsReading, ontake, ...attributes }: Props = $props()
  let box: HTMLTextAreaElement

  function paste(event: ClipboardEvent) {
    const [plain = '', html = ''] = ['text/plain', 'text/html'].map((type) =>
      event.clipboardData?.getData(type),
    )
    if (plain.length <= LONGEST_SHOWN && !needsReading?.(html)) return
    event.preventDefault()
    ontake(plain, html, box.selectionStart, box.selectionEnd)
  }

  function submitIfBlank(event: KeyboardEvent) {
    if (event.key !== 'Enter' || value.trim()) return
    event.preventDefault()
    box.form?.requestSubmit()
  }
</script>

<textarea
  {...attributes}
  spellcheck="false"
  wrap="off"
  bind:this={box}
  bind:value
  onpaste={paste}
  onkeydown={submitIfBlank}></textarea>

<style>
  textarea {
    flex: 1;
    field-sizing: fixed;
    min-height: 0;
    max-height: none;
    font-size: 0.875rem;
    resize: none;
    tab-size: 12;
  }
</style>
