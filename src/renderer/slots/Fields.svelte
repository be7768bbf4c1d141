<!-- @component Fields that are declared as plain data, such as those that rule sets add to a form. -->
<script lang="ts" generics="Of extends object">
  import { valuesIn } from '@shared/engine/state'
  import { untrack } from 'svelte'
  import CheckField from '../ui/CheckField.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'
  import WordsField from '../ui/WordsField.svelte'
  import type { FieldList, FieldView } from './field'

  interface Props {
    fields: FieldList<Of>
    values: Of
    onchange: (change: Partial<Of>) => void
  }

  let { fields, values, onchange }: Props = $props()
  const opened = untrack(() => ({ ...values }))

  function read<Value>({ key, part }: FieldView<Of>, otherwise: Value): Value {
    return ((part ? valuesIn(values[key] as object)[part] : values[key]) ?? otherwise) as Value
  }

  const writer =
    ({ key, part }: FieldView<Of>) =>
    (value: unknown) =>
      onchange({ [key]: part ? { ...values[key], [part]: value } : value } as Partial<Of>)
</script>

{#each fields.filter((field) => field !== false) as field (`${field.key} ${field.label}`)}
  {const labels = $derived({ label: field.label, hint: field.hint, class: field.class })}
  {#if field.kind === 'number'}
    {const { min, max, optional, placeholder, blank } = $derived(field)}
    {const value = $derived(read<number | null>(field, optional ? null : 0))}
    <NumberField
      {...labels}
      {min}
      {max}
      {optional}
      {placeholder}
      bind:value={() => (value === blank ? null : value), (typed) => writer(field)(typed ?? blank ?? null)}
    />
  {:else if field.kind === 'text'}
    <TextField
      {...labels}
      placeholder={field.placeholder}
      suggestions={field.suggestions}
      error={values[field.key] === opened[field.key] ? '' : field.problem?.(read(field, ''))}
      bind:value={() => read<string>(field, ''), writer(field)}
    />
  {:else if field.kind === 'words'}
    <WordsField
      {...labels}
      placeholder={field.placeholder}
      bind:value={() => read<string[]>(field, []), writer(field)}
    />
  {:else if field.kind === 'choice'}
    <SelectField
      {...labels}
      options={field.options}
      bind:value={() => read<string | null>(field, null), writer(field)}
    />
  {:else}
    <CheckField {...labels} bind:checked={() => read<boolean>(field, false), writer(field)} />
  {/if}
{/each}
