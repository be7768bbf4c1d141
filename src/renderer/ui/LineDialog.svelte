<!-- @component A dialog whose command is read from one line of text. What cannot be read is refused beside it. -->
<script lang="ts">
  import type { Command } from '@shared/engine/command'
  import { untrack, type Snippet } from 'svelte'
  import { orReason } from '../notices/notices.svelte'
  import { session } from '../session/session.svelte'
  import Consequences from './Consequences.svelte'
  import Dialog from './Dialog.svelte'
  import TextField from './TextField.svelte'

  interface Props {
    title: string
    submit: string
    label: string
    hint?: string
    start?: string
    placeholder?: string
    suggestions?: string[]
    /** Throws the reason if the text will not do. */
    make: (text: string) => Command
    /** Further fields. */
    children?: Snippet
  }

  let { title, submit, start = '', make, children, ...field }: Props = $props()
  let text = $state(untrack(() => start))
  const made = $derived(orReason(() => make(text.trim())))
</script>

<Dialog
  {title}
  {submit}
  size={children ? 'medium' : 'small'}
  onsubmit={() => session.perform(make(text.trim()))}
>
  <TextField {...field} bind:value={text} required error={text && typeof made === 'string' ? made : ''} />
  {@render children?.()}
  {#snippet summary()}
    {#if text && typeof made !== 'string'}<Consequences command={made} />{:else}<p>&nbsp;</p>{/if}
  {/snippet}
</Dialog>
