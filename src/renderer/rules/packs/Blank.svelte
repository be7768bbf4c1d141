<!-- @component A blank in a sentence of the editor. -->
<script lang="ts">
  interface Props {
    label: string
    value: string
    /** It starts wide, for a name rather than a number. */
    words?: boolean
    optional?: boolean
    placeholder?: string
    list?: string
    inputmode?: 'numeric'
  }

  let { label, value = $bindable(), words, optional, ...attributes }: Props = $props()
</script>

<input
  type="text"
  class={{ words }}
  aria-label={label}
  required={!optional}
  autocomplete="off"
  spellcheck="false"
  {...attributes}
  bind:value
/>
