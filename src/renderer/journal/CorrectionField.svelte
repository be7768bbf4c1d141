<!-- @component One value of a past command. -->
<script lang="ts">
  import type { Entry } from '@shared/engine/entry'
  import { valueAt } from '@shared/engine/patches'
  import { attempt } from '@shared/tables/attempt'
  import type { Amendable } from '@shared/journal/amendable/fields'
  import type { Phrase } from '@shared/journal/amendable/phrases'
  import { untrack } from 'svelte'
  import CheckField from '../ui/CheckField.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import { optionsOf, optionsOrNone } from '../ui/options'
  import PickSome from '../ui/PickSome.svelte'
  import PickTargets from '../ui/PickTargets.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'

  let { field, command = $bindable() }: { field: Amendable; command: Entry['command'] } = $props()

  const { path, label, optional, blank } = $derived(field)
  const value = $derived(valueAt(command, path))
  const given = untrack(() => value)
  let typed = $state(untrack(() => (field.kind === 'phrase' ? field.phrase.write(command) : '')))
  let error = $state('')

  function set(to: unknown) {
    const holder = valueAt(command, path.slice(0, -1)) as Record<string, unknown>
    // Clearing what was never given leaves the command as it was.
    holder[String(path.at(-1))] =
      given === undefined && (to === false || to === '') ? undefined : (to ?? blank)
  }

  function type(phrase: Phrase, text: string) {
    const { value, refusal } = attempt(() => phrase.read(text))
    ;[typed, error] = [text, refusal?.message ?? '']
    Object.assign(command, value)
  }
</script>

{#if field.kind === 'number'}
  <NumberField
    {label}
    {optional}
    min={field.min}
    max={field.max}
    placeholder={optional ? 'as usual' : undefined}
    bind:value={() => (value ?? null) as number | null, set}
  />
{:else if field.kind === 'phrase'}
  {const { phrase } = $derived(field)}
  <TextField
    class="wide"
    {label}
    {error}
    hint={phrase.hint}
    bind:value={() => typed, (text) => type(phrase, text)}
  />
{:else if field.kind === 'amount'}
  <TextField
    {label}
    required={!optional}
    bind:value={
      () => String(value ?? ''), (text) => set(/^\d+$/.test(text) ? Number(text) : text || undefined)
    }
  />
{:else if field.kind === 'check'}
  <CheckField class="full" {label} bind:checked={() => Boolean(value), set} />
{:else if field.kind === 'one'}
  <SelectField
    {label}
    bind:value={() => (value ?? null) as string | null, set}
    options={optional
      ? optionsOrNone(blank === null ? 'None' : 'As usual', field.choices)
      : optionsOf(field.choices)}
  />
{:else if field.kind === 'some'}
  <div class="full">
    {#if path[0] === 'targetIds'}
      <PickTargets bind:ids={() => (value ?? []) as string[], set} />
    {:else}
      <PickSome {label} from={field.choices} bind:ids={() => (value ?? []) as string[], set} />
    {/if}
  </div>
{:else}
  <TextField
    class={field.kind === 'prose' ? 'full' : 'wide'}
    {label}
    multiline={field.kind === 'prose'}
    bind:value={() => String(value ?? ''), set}
  />
{/if}
