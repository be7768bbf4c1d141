<script lang="ts">
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { session } from '../../session/session.svelte'
  import { unitLabel } from '../../spells/unit'

  let { projectId }: { projectId: string } = $props()
  let expense = $state({ what: '', money: 0, ppe: 0 })
</script>

<CommandDialog
  title="A cost of research"
  size="small"
  submit="Add"
  command={{ type: 'addExpense', projectId, ...expense }}
>
  <div class="fields">
    <TextField class="full" label="For" bind:value={expense.what} />
    <NumberField label="Money" bind:value={expense.money} />
    <NumberField label={unitLabel(session.campaign)} bind:value={expense.ppe} />
  </div>
</CommandDialog>
