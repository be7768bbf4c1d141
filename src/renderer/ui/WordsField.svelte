<!-- @component A few words, parted by commas. What is typed stays as it is, so a comma can wait for its word. -->
<script lang="ts">
  import { wordsListed } from '@shared/words'
  import { untrack } from 'svelte'
  import type { FieldProps } from './Field.svelte'
  import TextField from './TextField.svelte'

  interface Props extends FieldProps {
    value: string[]
    placeholder?: string
  }

  let { value = $bindable(), ...field }: Props = $props()
  let text = $state(untrack(() => value.join(', ')))

  function write(typed: string) {
    text = typed
    value = wordsListed(typed)
  }
</script>

<TextField {...field} bind:value={() => text, write} />
