<!-- @component A command that is read from one line of text in a popover. It has the focus at once, and Enter runs it and closes the popover. -->
<script lang="ts">
  import type { Command } from '@shared/engine/command'
  import { orReason } from '../notices/notices.svelte'
  import { act } from '../session/session.svelte'
  import Consequences from './Consequences.svelte'
  import Field from './Field.svelte'

  interface Props {
    label: string
    hint: string
    /** Throws the reason if the text will not do. */
    make: (text: string) => Command
  }

  let { label, hint, make }: Props = $props()
  let text = $state('')
  let error = $state('')
  const made = $derived(orReason(() => make(text.trim())))

  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault()
    if (typeof made === 'string') return void (error = made)
    void act(made)
    event.currentTarget.closest<HTMLElement>('[popover]')?.hidePopover()
  }
</script>

<form class="stack tight" {onsubmit}>
  <Field {label} {hint} {error}>
    {#snippet children(control)}
      <div class="row single">
        <!-- svelte-ignore a11y_autofocus -->
        <input
          {...control}
          type="text"
          autocomplete="off"
          spellcheck="false"
          autofocus
          bind:value={text}
          oninput={() => (error = '')}
        />
        <button type="submit" class="primary">Apply</button>
      </div>
    {/snippet}
  </Field>
  {#if typeof made !== 'string'}<div class="small"><Consequences command={made} /></div>{/if}
</form>

<style>
  form {
    width: 17rem;
  }
  button {
    flex: none;
  }
</style>
