<script lang="ts" generics="Value extends string | number | null">
  import Field, { type FieldProps } from './Field.svelte'

  interface Props extends FieldProps {
    value: Value
    options: readonly (readonly [value: Value, label: string])[]
    oncommit?: (value: Value) => void
  }

  let { value = $bindable(), options, oncommit, ...field }: Props = $props()
</script>

<Field {...field}>
  {#snippet children(control)}
    <select
      {...control}
      bind:value={
        () => value,
        (chosen) => {
          value = chosen
          oncommit?.(chosen)
        }
      }
    >
      {#each new Map(options) as [option, label] (option)}<option value={option}>{label}</option>{/each}
    </select>
  {/snippet}
</Field>
