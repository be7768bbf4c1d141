<!-- @component Keeps long text that is typed in a dialog, and offers it back if the dialog was left without saving. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { on } from 'svelte/events'
  import { Draft } from './drafts.svelte'
  import { notify } from '../notices/notices.svelte'

  type TextBox = HTMLInputElement | HTMLTextAreaElement

  let { title, form }: { title: string; form: HTMLFormElement } = $props()

  /** A name or a number is quicker typed again than offered back. */
  const WORTH_KEEPING = 30

  let draft: Draft
  let offered = $state<Record<string, string> | null>(null)
  const typed: Record<string, string> = {}
  let keeping = false
  let cancelled = false

  const boxes = () => [...form.querySelectorAll<TextBox>('textarea, input[type=text]')]
  const labelOf = (box: TextBox) => box.ariaLabel ?? box.labels?.[0]?.textContent ?? ''

  function keep({ target }: Event) {
    const box = boxes().find((one) => one === target)
    if (!box) return
    typed[labelOf(box)] = box.value
    keeping ||= box.type === 'textarea' || box.value.length >= WORTH_KEEPING
    if (keeping) draft.text = Object.values(typed).some(Boolean) ? JSON.stringify(typed) : ''
  }

  function putBack() {
    const texts = offered ?? {}
    offered = null
    for (const box of boxes()) {
      const text = texts[labelOf(box)]
      if (text === undefined) continue
      box.value = text
      box.dispatchEvent(new Event('input', { bubbles: true }))
      box.focus()
    }
  }

  function discard() {
    offered = null
    if (!keeping) draft.text = ''
    boxes()[0]?.focus()
  }

  /** Call this when the dialog closes without having done its work. */
  export function leave(): void {
    cancelled = true
    if (keeping && draft.text) notify(`What you typed is not saved. Open “${title}” again to get it back.`)
  }

  onMount(() => {
    // The first field names the record, and so tells one spell's dialog from another's.
    draft = new Draft(`dialog.${title}.${boxes()[0]?.value ?? ''}`)
    offered = draft.text ? JSON.parse(draft.text) : null
    const stop = on(form, 'input', keep)
    return () => {
      stop()
      if (keeping && !cancelled) draft.text = ''
    }
  })
</script>

{#if offered}
  <div class="row single washed" role="group" aria-label="Unsaved text">
    <p class="grow clipped">
      Left unsaved: <i>{Object.values(offered).filter(Boolean).join(' · ').slice(0, 200)}</i>
    </p>
    <button type="button" class="small" onclick={putBack}>Put it back</button>
    <button type="button" class="quiet small" onclick={discard}>Discard</button>
  </div>
{/if}

<style>
  div {
    margin: 0 1.125rem 0.25rem;
  }
</style>
