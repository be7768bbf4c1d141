<!-- @component What one condition does. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { ConditionRule } from '@shared/base/conditions/rules'
  import type { Command } from '@shared/engine/command'
  import { untrack } from 'svelte'
  import CheckField from '../../ui/CheckField.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import RemoveButton from '../../ui/RemoveButton.svelte'
  import TextField from '../../ui/TextField.svelte'
  import WordsField from '../../ui/WordsField.svelte'
  import SwayFields from './SwayFields.svelte'

  let { rule, name }: { rule?: ConditionRule; name: string } = $props()

  const form = $state(
    untrack(() => ({
      name: rule?.name ?? name,
      aliases: [...(rule?.aliases ?? [])],
      noTurn: rule?.noTurn ?? false,
      noDefence: rule?.noDefence ?? false,
      sways: (rule?.sways ?? []).map((sway) => ({ ...sway })),
      damage: rule?.damage ?? '',
      stat: rule?.endSave?.stat ?? '',
      target: (rule?.endSave?.target ?? 12) as number | null,
    })),
  )

  const command: Command = $derived.by(() => {
    const { name, aliases, noTurn, noDefence, sways, damage, stat, target } = $state.snapshot(form)
    const edited = {
      name: name.trim(),
      aliases,
      ...(noTurn && { noTurn }),
      ...(noDefence && { noDefence }),
      ...(sways.length > 0 && { sways }),
      ...(damage.trim() && { damage: damage.trim() }),
      ...(stat.trim() && { endSave: { stat: stat.trim(), target: target ?? 0 } }),
    }
    return { type: 'saveConditionRule', rule: edited, ...(rule && { was: rule.name }) }
  })
</script>

<CommandDialog
  title={rule ? `What ${rule.name} does` : 'A condition that acts'}
  submit="Save"
  size="large"
  {command}
>
  <div class="fields">
    <TextField class="wide" label="Name" required bind:value={form.name} />
    <WordsField class="wide" label="Other names and spellings" bind:value={form.aliases} />
  </div>
  <div class="fields">
    <CheckField class="wide" label="Takes no turn" bind:checked={form.noTurn} />
    <CheckField class="wide" label="Cannot parry or dodge" bind:checked={form.noDefence} />
  </div>
  <div class="fields">
    <TextField
      class="wide"
      label="Damage each turn"
      placeholder="such as 1d6 fire"
      bind:value={form.damage}
    />
    <TextField label="A save ends it, by" placeholder="such as con" bind:value={form.stat} />
    {#if form.stat.trim()}<NumberField label="Against" min={1} max={1000} bind:value={form.target} />{/if}
  </div>
  {#each form.sways as sway, at (at)}
    <SwayFields
      {sway}
      number={at + 1}
      onchange={(changed) => (form.sways[at] = changed)}
      onremove={() => form.sways.splice(at, 1)}
    />
  {/each}
  <div class="row">
    <button type="button" class="small" onclick={() => form.sways.push({ on: 'attack', bonus: -2 })}>
      <Plus size={13} />Help or hinder a roll
    </button>
  </div>
  {#snippet actions()}
    {#if rule}<RemoveButton command={{ type: 'removeConditionRule', name: rule.name }} />{/if}
  {/snippet}
</CommandDialog>
