<!-- @component The GM's rulings on magic that nobody steers: a burst, an echo or a random spell. -->
<script lang="ts">
  import type { CommandOf } from '@shared/engine/command'
  import { burstChoices } from '@shared/rules/residue/bursts'
  import { boardOf } from '@shared/world/board'
  import { session } from '../../session/session.svelte'
  import CheckField from '../../ui/CheckField.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import { optionsOrNone } from '../../ui/options'
  import SelectField from '../../ui/SelectField.svelte'

  interface Props {
    title: string
    command: CommandOf<'resolveBurst'> | CommandOf<'resolveEchoes'> | CommandOf<'releaseRandomSpell'>
  }
  let { title, command }: Props = $props()

  const bursts = $derived(command.type === 'resolveBurst')
  const ruled = $state<{ rowId?: string; targetId?: string; narrated?: boolean }>({})
</script>

<CommandDialog
  {title}
  submit={bursts ? 'Let it burst' : 'Set it off'}
  size="small"
  command={{ ...command, ...ruled }}
>
  {#if bursts}
    <SelectField
      label="Kind of burst"
      bind:value={() => ruled.rowId ?? null, (id) => (ruled.rowId = id ?? undefined)}
      options={optionsOrNone('By the dice', burstChoices(session.campaign))}
    />
  {/if}
  <SelectField
    label="It strikes"
    bind:value={() => ruled.targetId ?? null, (id) => (ruled.targetId = id ?? undefined)}
    options={optionsOrNone(
      bursts ? 'The cast’s own targets' : 'Someone there, by the dice',
      boardOf(session.campaign).seats,
    )}
  />
  <CheckField
    label="Only narrate its effect"
    bind:checked={() => ruled.narrated ?? false, (on) => (ruled.narrated = on)}
  />
</CommandDialog>
